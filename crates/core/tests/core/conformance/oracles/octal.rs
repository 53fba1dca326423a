use super::boards;
use super::sum::{Remains, Sum};

pub struct Octal;

impl Sum for Octal {
    /// Every code of one or two digits, and some longer ones.
    fn starts() -> Vec<String> {
        let short = (1..64).map(|digits| boards(&format!("octal:0.{digits:02o}"), 2, 7));
        let long = ["137", "007", "354", "3033", "7777777777777777", "1200000400000006"];
        let long = long.map(|digits| boards(&format!("octal:0.{digits}"), 1, 20));
        let splitting = ["0", "3", "7", "07", "12"].map(|digits| boards(&format!("octal:4.{digits}"), 2, 7));
        short.chain(long).chain(splitting).flatten().collect()
    }
}

pub fn remains(code: &str, size: u32) -> Remains {
    let splits = (1..size).filter(|_| code.starts_with("4."));
    let mut remains = Vec::from_iter(splits.map(|left| (left, size - left)));
    for (count, digit) in (1..=size).zip(code["0.".len()..].chars()) {
        for (left, right) in (0..=size - count).map(|left| (left, size - count - left)) {
            let digits_that_allow_it = match (left, right) {
                (0, 0) => "1357",
                (0, _) | (_, 0) => "2367",
                _ => "4567",
            };
            remains.extend(digits_that_allow_it.contains(digit).then_some((left, right)));
        }
    }
    remains
}
