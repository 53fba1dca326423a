use super::boards;
use super::sum::{Remains, Sum, taking};

pub struct Take;

impl Sum for Take {
    fn starts() -> Vec<String> {
        let every_set =
            (1..64).map(|members| (1..=6).filter(move |count| members >> (count - 1) & 1 == 1));
        let name = |counts| format!("take:{}", nim_core::notation::join(counts, "-"));
        every_set.flat_map(|counts| boards(&name(counts), 2, 20)).collect()
    }
}

pub fn remains(counts: &str, size: u32) -> Remains {
    taking(size, |count| counts.split('-').any(|listed| listed.parse() == Ok(count)))
}
