//! Finds codes in a pile of mail.

use nim_core::notation::plain;

use crate::code::MARK;
use crate::{Damage, Work};

/// What stood where a code began.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Found {
    /// The line of the text, counting from 1.
    pub line: usize,
    /// The work, or why there is none.
    pub work: Result<Work, Damage>,
}

/// Every code in a text, however its lines were wrapped and quoted.
pub fn find_codes(text: &str) -> Vec<Found> {
    let (mut letters, mut line_ends) = (String::new(), Vec::new());
    for line in text.lines() {
        let line = plain(line).replace("&gt;", "").replace("<br>", "");
        let kept = line.chars().filter(|&c| c.is_ascii_alphanumeric() || c == '-');
        letters.extend(kept.map(|c| c.to_ascii_uppercase()));
        line_ends.push(letters.len());
    }
    let is_code = |at: &usize| letters[at + MARK.len()..].starts_with(|c: char| c.is_ascii_digit());
    let starts: Vec<_> = letters.match_indices(MARK).map(|(at, _)| at).filter(is_code).collect();
    let ends = starts.iter().copied().skip(1).chain([letters.len()]);
    let found = starts.iter().zip(ends).map(|(&start, end)| Found {
        line: line_ends.partition_point(|&line_end| line_end <= start) + 1,
        work: Work::read_after_mark(&letters[start + MARK.len()..end]),
    });
    found.collect()
}
