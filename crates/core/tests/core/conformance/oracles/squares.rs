use super::boards;
use super::sum::{Remains, Sum, taking};

pub struct Squares;

impl Sum for Squares {
    fn starts() -> Vec<String> {
        [boards("squares", 2, 40), boards("squares", 3, 12)].concat()
    }
}

pub fn remains(size: u32) -> Remains {
    taking(size, |count| (1..=count).any(|root| root * root == count))
}
