use super::boards;
use super::sum::{Remains, Sum};

pub struct Pyramid;

impl Sum for Pyramid {
    fn starts() -> Vec<String> {
        [boards("pyramid", 3, 5), boards("pyramid", 1, 14)].concat()
    }
}

pub fn remains(size: u32) -> Remains {
    (0..size).flat_map(|kept| (0..=kept).map(move |left| (left, kept - left))).collect()
}
