use super::boards;
use super::sum::{Remains, Sum, taking};

pub struct Lasker;

impl Sum for Lasker {
    fn starts() -> Vec<String> {
        [boards("lasker", 3, 6), boards("lasker", 1, 22)].concat()
    }
}

pub fn remains(size: u32) -> Remains {
    let splits = (1..size).map(|left| (left, size - left));
    taking(size, |_| true).into_iter().chain(splits).collect()
}
