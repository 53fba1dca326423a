use super::boards;
use super::sum::{Remains, Sum, taking};

pub struct UpTo;

impl Sum for UpTo {
    fn starts() -> Vec<String> {
        (1..=5).flat_map(|most| boards(&format!("upto:{most}"), 3, 11)).collect()
    }
}

pub fn remains(most: &str, size: u32) -> Remains {
    taking(size, |count| count <= most.parse().unwrap())
}
