//! Finds a position of several heaps from one multiplication.
//!
//! Each heap stands for a prime and a position for their product, which no other position shares.
//! A move then divides by one prime, and multiplies by those of what it leaves.

use super::arithmetic::next_prime;

/// A product, or 0 if it is too large to hold.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Product(u64);

const MOST_PRIME: u64 = 1 << 16;
const MOST_SLOTS: usize = 1 << 21;

impl Product {
    pub const EMPTY: Self = Self(1);

    /// The prime after this one. They run out, as large ones are slow to find and soon too large.
    pub fn next_prime(self) -> Self {
        Self(if (1..MOST_PRIME).contains(&self.0) { next_prime(self.0 as i64) as u64 } else { 0 })
    }

    #[inline(always)]
    pub fn with(self, other: Self) -> Self {
        let fits = self.0.leading_zeros() + other.0.leading_zeros() >= u64::BITS;
        Self(if fits { self.0 * other.0 } else { 0 })
    }

    pub fn without(self, prime: Self) -> Self {
        Self(self.0.checked_div(prime.0).unwrap_or(0))
    }
}

/// The positions of products that were met lately. It may forget, but is never wrong.
pub struct Shortcuts {
    /// The halves of a product, and its position.
    slots: Vec<[u32; 3]>,
}

impl Shortcuts {
    pub fn new() -> Self {
        Self { slots: vec![[0; 3]; 128] }
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&self.slots[..])
    }

    #[inline(always)]
    fn slot(&self, Product(product): Product) -> usize {
        (product.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 40) as usize & (self.slots.len() - 1)
    }

    #[inline(always)]
    pub fn find(&self, product: Product) -> Option<u32> {
        let [high, low, position] = self.slots[self.slot(product)];
        (product.0 != 0 && product.0 == u64::from(high) << 32 | u64::from(low)).then_some(position)
    }

    pub fn note(&mut self, product: Product, position: u32) {
        if (2 * position as usize) > self.slots.len() && self.slots.len() < MOST_SLOTS {
            self.slots = vec![[0; 3]; 4 * self.slots.len()];
        }
        let slot = self.slot(product);
        self.slots[slot] = [(product.0 >> 32) as u32, product.0 as u32, position];
    }
}
