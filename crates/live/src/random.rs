use blake2::{Blake2b512, Digest};

/// Up to 64 bytes that depend on a label and on every part. Two labels never share an answer.
pub(crate) fn derive<const N: usize>(label: &str, parts: &[&[u8]]) -> [u8; N] {
    let mut hash = Blake2b512::new();
    for part in [b"nim live 1", label.as_bytes()].iter().chain(parts) {
        hash.update((part.len() as u32).to_be_bytes());
        hash.update(part);
    }
    let hash = hash.finalize();
    std::array::from_fn(|index| hash[index])
}

/// Bytes for keys and nonces, as unpredictable as the seed.
pub struct Random {
    seed: [u8; 32],
    drawn: u64,
}

impl Random {
    /// Outside tests the seed must come from the system, and be used once.
    pub fn from_seed(seed: [u8; 32]) -> Self {
        Self { seed, drawn: 0 }
    }

    /// Up to 64 fresh bytes.
    pub fn bytes<const N: usize>(&mut self) -> [u8; N] {
        self.drawn += 1;
        derive("random", &[&self.seed, &self.drawn.to_be_bytes()])
    }

    /// A source of its own for another user.
    #[must_use]
    pub fn fork(&mut self) -> Self {
        Self::from_seed(self.bytes())
    }
}
