use std::fmt::{Display, Write};

use super::typed::{Quoted, plain, without_brackets, without_trailing_litter};

/// Why text is not a list of whole numbers.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum NumberError {
    /// A dash that touches the next digit but not the previous one.
    #[error("{0} has a minus sign, and a number of matches cannot be negative")]
    Negative(Quoted),
    /// A word, a fraction, or anything else that is not digits.
    #[error("{0} is not a whole number written in digits")]
    NotWhole(Quoted),
    /// `1,000` could be one number or two.
    #[error("{0} could be one number or two; leave the comma out, or put a space after it")]
    Ambiguous(Quoted),
    /// `10 000` could be one number, or two of which the second has leading zeros.
    #[error("{0} could be one number or two; write it without the gap, or without leading zeros")]
    Grouped(Quoted),
    /// Nothing where one number was wanted.
    #[error("a number is needed")]
    Missing,
}

/// Plain ASCII digits as a number. Past `u32::MAX` it stays there, which every limit refuses.
pub fn digits(text: &str) -> Option<u32> {
    let append =
        |number: u32, c: char| Some(number.saturating_mul(10).saturating_add(c.to_digit(10)?));
    text.chars().try_fold(0, append).filter(|_| !text.is_empty())
}

/// Reads one whole number as people type it.
pub fn parse_number(text: &str) -> Result<u32, NumberError> {
    only(&parse_numbers(text)?, text)
}

/// The same in 64 bits.
pub fn parse_large_number(text: &str) -> Result<u64, NumberError> {
    only(&parse_large_numbers(text)?, text)
}

fn only<N: Copy>(numbers: &[N], text: &str) -> Result<N, NumberError> {
    match *numbers {
        [] => Err(NumberError::Missing),
        [number] => Ok(number),
        _ => Err(NumberError::NotWhole(Quoted::new(text.trim()))),
    }
}

/// Reads a list of whole numbers as people type it.
///
/// ```
/// use nim_core::notation::parse_numbers;
/// assert_eq!(parse_numbers(" (3, 4, 5) "), Ok(vec![3, 4, 5]));
/// assert!(parse_numbers("3 -4 5").is_err());
/// ```
pub fn parse_numbers(text: &str) -> Result<Vec<u32>, NumberError> {
    read_list(text, digits)
}

/// The same in 64 bits. Past `u64::MAX` a number stays there.
pub fn parse_large_numbers(text: &str) -> Result<Vec<u64>, NumberError> {
    read_list(text, |word| {
        word.bytes().all(|byte| byte.is_ascii_digit()).then(|| word.parse().unwrap_or(u64::MAX))
    })
}

fn read_list<N>(text: &str, digits: impl Fn(&str) -> Option<N>) -> Result<Vec<N>, NumberError> {
    let is_separator = |c| matches!(c, ' ' | ',' | ';' | '-');
    let text = plain(text);
    let text = without_trailing_litter(text.trim_ascii()).trim_end_matches(is_separator);
    let text = without_brackets(text);
    let mut numbers = Vec::new();
    let (mut start, mut previous) = (0_usize, "");
    for word in text.split(is_separator) {
        let end = start + word.len();
        if !word.is_empty() {
            numbers.push(digits(word).ok_or_else(|| NumberError::NotWhole(Quoted::new(word)))?);
            let with_previous = || Quoted::new(&text[start - 1 - previous.len()..end]);
            let is_group = word.len() == 3 && word.starts_with('0');
            match (previous.len(), text[..start].chars().next_back(), word.len()) {
                (0, Some('-'), _) => return Err(NumberError::Negative(with_previous())),
                (1 | 2, Some(','), 3) => return Err(NumberError::Ambiguous(with_previous())),
                (1.., Some(',' | ' '), _) if is_group => {
                    return Err(NumberError::Grouped(with_previous()));
                }
                _ => {}
            }
        }
        (start, previous) = (end + 1, word);
    }
    Ok(numbers)
}

/// Writes items with a separator between them.
///
/// ```
/// assert_eq!(nim_core::notation::join([3, 4, 5], "-"), "3-4-5");
/// ```
pub fn join(items: impl IntoIterator<Item = impl Display>, separator: &str) -> String {
    let mut text = String::new();
    for (index, item) in items.into_iter().enumerate() {
        let before = if index == 0 { "" } else { separator };
        // Writing to a `String` cannot fail.
        let _ = write!(text, "{before}{item}");
    }
    text
}
