//! Divides values into rare and common ones, so that two common parts make a rare value.

use super::takes::TakeCounts;

/// A value is common if it has an odd number of these bits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Mask {
    bits: u16,
    /// For even and for odd sizes: whether rare and common change places.
    swapped: [bool; 2],
}

impl Mask {
    pub const FIRST: Self = Self { bits: 1, swapped: [false; 2] };

    pub fn is_rare(self, value: u16, size: usize) -> bool {
        ((value & self.bits).count_ones() % 2 == 1) == self.swapped[size % 2]
    }

    /// The mask under which the fewest of these values are rare. All are below `width`.
    pub fn best(values: &[u16], width: usize, takes: &TakeCounts) -> Self {
        let plain = best_with([false; 2], values, width);
        // A size's parity can join the mask only if every split changes it in the same way.
        let splits_all = |parity| takes.leaving_two.iter().all(|take| take % 2 == parity);
        let alternating = [0, 1]
            .into_iter()
            .find(|&parity| splits_all(parity))
            .map(|parity| best_with([parity == 1, parity == 0], values, width));
        alternating.filter(|other| other.0 < plain.0).unwrap_or(plain).1
    }
}

/// The best mask, and its rare values less its common ones. The Walsh–Hadamard transform of the
/// values' counts gives that difference for every mask at once.
fn best_with(swapped: [bool; 2], values: &[u16], width: usize) -> (i32, Mask) {
    let mut excess = vec![0; width];
    for (size, &value) in values.iter().enumerate().skip(1) {
        excess[usize::from(value)] += if swapped[size % 2] { -1 } else { 1 };
    }
    for half in (0..width.ilog2()).map(|bit| 1 << bit) {
        for pair in excess.chunks_exact_mut(2 * half) {
            let (without, with) = pair.split_at_mut(half);
            for (without, with) in without.iter_mut().zip(with) {
                (*without, *with) = (*without + *with, *without - *with);
            }
        }
    }
    let bits = (1..width).min_by_key(|&bits| excess[bits]).unwrap_or(1);
    (excess[bits], Mask { bits: bits as u16, swapped })
}
