//! Finds codes in a pile of mail.

use fnv::FnvHashSet;
use nim_core::notation::plain;

use crate::code::{MARK, leading_code};
use crate::{Damage, Work, mail};

/// What stood where a code began.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Found {
    /// The line of the text, counting from 1.
    pub line: usize,
    /// The clean code and its work, or why there is none.
    pub work: Result<(String, Work), Damage>,
}

/// Every code in a text, however its lines were wrapped, quoted and encoded.
pub fn find_codes(text: &str) -> Vec<Found> {
    mail::split(text).into_iter().flat_map(|(line, mail)| codes_in_mail(line, mail)).collect()
}

/// Decoding mends what mail did to a code, but it also drops one that stands in a link. So the
/// better reading says what is damaged, and the other adds any code that it lacks.
fn codes_in_mail(first_line: usize, mail: &str) -> Vec<Found> {
    let written = scan(first_line, mail);
    let Some(decoded) = mail::decoded(mail) else { return written };
    let mut decoded = scan(first_line, &decoded);
    // A mail often says it all twice, as text and as HTML.
    let mut seen = FnvHashSet::default();
    decoded.retain(|found| code_of(found).is_none_or(|code| seen.insert(code.to_owned())));
    let lines = written.iter().map(|found| found.line).chain(std::iter::repeat(first_line));
    decoded.iter_mut().zip(lines).for_each(|(found, line)| found.line = line);
    let rank = |found: &[Found]| {
        (FnvHashSet::from_iter(found.iter().filter_map(code_of)).len(), found.len())
    };
    let (mut better, other) =
        if rank(&decoded) > rank(&written) { (decoded, written) } else { (written, decoded) };
    let known: FnvHashSet<_> = better.iter().filter_map(code_of).map(String::from).collect();
    better.extend(
        other.into_iter().filter(|found| code_of(found).is_some_and(|it| !known.contains(it))),
    );
    better
}

fn code_of(found: &Found) -> Option<&str> {
    Some(&found.work.as_ref().ok()?.0)
}

fn scan(first_line: usize, text: &str) -> Vec<Found> {
    let (mut letters, mut line_ends) = (String::new(), Vec::new());
    for line in text.lines().map(plain) {
        let kept = line.chars().filter(|&c| c.is_ascii_alphanumeric() || c == '-');
        letters.extend(kept.map(|c| c.to_ascii_uppercase()));
        line_ends.push(letters.len());
    }
    let is_code = |at: &usize| letters[at + MARK.len()..].starts_with(|c: char| c.is_ascii_digit());
    let starts: Vec<_> = letters.match_indices(MARK).map(|(at, _)| at).filter(is_code).collect();
    let ends = starts.iter().copied().skip(1).chain([letters.len()]);
    let found = starts.iter().zip(ends).map(|(&start, end)| Found {
        line: first_line + line_ends.partition_point(|&line_end| line_end <= start),
        work: leading_code(&letters[start..end])
            .and_then(|code| Work::read(&code).map(|work| (code, work))),
    });
    found.collect()
}
