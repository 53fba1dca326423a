//! For each value, a bit for each recent size that has it.

/// Sizes whose bits are handled at once.
pub(super) const BLOCK: usize = 512;
/// How far before the block in hand the planes go.
pub(super) const REACH: usize = 1 << 15;
const BLOCK_BYTES: usize = BLOCK / 8;
const PLANE_BYTES: usize = REACH / 8 + BLOCK_BYTES;

/// A bit for each size of a block.
pub(super) type Bits = [u64; BLOCK / 64];

/// The planes lie end to end and creep forward together: each writes its newest block over the
/// oldest of the next one. So nothing is moved, and a [`BitPlace`] is the same for every block.
pub(super) struct Planes {
    bytes: Vec<u8>,
    width: usize,
    /// The first size of the block in hand.
    first: usize,
}

/// Where one value's bits lie, for the sizes at one distance before those of the block.
#[derive(Clone, Copy)]
pub(super) struct BitPlace(u32);

impl BitPlace {
    /// `back` is at most [`REACH`].
    pub fn new(value: u16, back: usize) -> Self {
        Self((8 * PLANE_BYTES * usize::from(value) + REACH - back) as u32)
    }
}

impl Planes {
    /// For values below `width`.
    pub fn new(width: usize) -> Self {
        Self { bytes: Vec::new(), width, first: 0 }
    }

    /// Takes in hand the block from `first`. What it holds of sizes below `settled` still stands.
    pub fn advance(&mut self, values: &[u16], first: usize, settled: usize) {
        self.bytes.resize(self.width * PLANE_BYTES + first / 8 + 1, 0);
        let oldest = (settled / BLOCK * BLOCK).max(first.saturating_sub(REACH));
        for block in (oldest..=first).step_by(BLOCK) {
            let bytes = &mut self.bytes[(REACH + block) / 8..];
            for plane in 0..self.width {
                bytes[plane * PLANE_BYTES..][..BLOCK_BYTES].fill(0);
            }
            // Size 0 is no part, so it has no bit.
            let sizes =
                values[block..].iter().take(BLOCK).enumerate().skip(usize::from(block == 0));
            for (bit, &value) in sizes {
                bytes[usize::from(value) * PLANE_BYTES + bit / 8] |= 1 << (bit % 8);
            }
        }
        self.first = first;
    }

    #[inline(always)]
    pub fn bits(&self, BitPlace(bit): BitPlace) -> Bits {
        let bytes = &self.bytes[self.first / 8 + bit as usize / 8..][..=BLOCK_BYTES];
        let word =
            |from: usize, index: usize| u64::from_le_bytes(bytes[from..].as_chunks().0[index]);
        std::array::from_fn(|index| word(0, index) >> (bit % 8) | word(1, index) << (8 - bit % 8))
    }
}
