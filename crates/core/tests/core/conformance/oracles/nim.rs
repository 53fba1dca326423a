use super::boards;
use super::sum::{Remains, Sum, taking};

pub struct Nim;

impl Sum for Nim {
    fn starts() -> Vec<String> {
        (1..=5).flat_map(|heaps| boards("nim", heaps, 7)).collect()
    }
}

pub fn remains(size: u32) -> Remains {
    taking(size, |_| true)
}
