use super::boards;
use super::sum::{Remains, Sum};

pub struct Kayles;

impl Sum for Kayles {
    fn starts() -> Vec<String> {
        [boards("kayles", 3, 7), boards("kayles", 1, 24)].concat()
    }
}

pub fn remains(size: u32) -> Remains {
    let kept = (1..=size.min(2)).map(|count| size - count);
    kept.flat_map(|kept| (0..=kept).map(move |left| (left, kept - left))).collect()
}
