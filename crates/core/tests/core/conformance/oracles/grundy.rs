use super::boards;
use super::sum::{Remains, Sum};

pub struct Grundy;

impl Sum for Grundy {
    fn starts() -> Vec<String> {
        [boards("grundy", 2, 14), boards("grundy", 1, 28)].concat()
    }
}

pub fn remains(size: u32) -> Remains {
    (1..size).map(|left| (left, size - left)).filter(|(left, right)| left != right).collect()
}
