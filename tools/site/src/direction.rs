//! Keeps sums, positions and values in order inside right-to-left text, with Unicode's isolates,
//! so that no translator has to type an invisible character.

use crate::catalogue::placeholders;

const LEFT_TO_RIGHT: char = '\u{2066}';
const OWN_DIRECTION: char = '\u{2068}';
const RIGHT_TO_LEFT_MARK: char = '\u{200f}';
const END: char = '\u{2069}';

const OPERATORS: [char; 12] = ['+', '−', '=', '⊕', '×', '÷', '<', '>', '≠', '≤', '≥', '→'];
/// These are also punctuation, so they join only what is written out in digits.
const SEPARATORS: [char; 4] = ['-', '–', ',', '/'];

/// A message, whose placeholders each take the direction of what fills them.
pub fn isolate_message(text: &str) -> String {
    let isolate = |text: String, name| text.replace(name, &format!("{OWN_DIRECTION}{name}{END}"));
    let isolated = placeholders(text).into_iter().fold(isolate_sums(text), isolate);
    // With no letter of its own, it would be taken for left-to-right inside another message.
    let has_letter = text.chars().any(|c| c.is_alphabetic() && !c.is_ascii());
    let joins_two = placeholders(text).len() > 1;
    if has_letter || !joins_two { isolated } else { format!("{RIGHT_TO_LEFT_MARK}{isolated}") }
}

/// Makes each run such as `3-4-5` or `{a} ⊕ 2 = 7` read from the left.
pub fn isolate_sums(mut text: &str) -> String {
    let mut isolated = String::new();
    while let Some(next) = text.chars().next() {
        let first = operand(text);
        let mut end = first;
        while let Some(more) = continuation(&text[..end], &text[end..]) {
            end += more;
        }
        let (run, rest) = text.split_at(end.max(next.len_utf8()));
        isolated += &if end > first { format!("{LEFT_TO_RIGHT}{run}{END}") } else { run.into() };
        text = rest;
    }
    isolated
}

/// The length of the placeholder, number or Latin word that the text starts with.
fn operand(text: &str) -> usize {
    match text.find('}') {
        Some(end) if text.starts_with('{') => end + 1,
        _ => text.bytes().take_while(u8::is_ascii_alphanumeric).count(),
    }
}

/// The length of a sign and an operand that carry the run on.
fn continuation(run: &str, rest: &str) -> Option<usize> {
    let (is_digit, spaces) = (|c: char| c.is_ascii_digit(), [' ', '\u{a0}']);
    let signed = rest.trim_start_matches(spaces);
    // Digits with only spaces between them are a number in binary.
    let spaced = (signed.len() < rest.len()).then_some(signed);
    let after = signed.strip_prefix(OPERATORS).or(signed.strip_prefix(SEPARATORS)).or(spaced)?;
    let after = after.trim_start_matches(spaces);
    let joins =
        signed.starts_with(OPERATORS) || run.ends_with(is_digit) && after.starts_with(is_digit);
    (joins && !run.is_empty() && operand(after) > 0)
        .then(|| rest.len() - after.len() + operand(after))
}

#[test]
fn sums_and_values_are_isolated_and_words_are_not() {
    let shown = |text| {
        isolate_message(text)
            .replace(LEFT_TO_RIGHT, "[")
            .replace(OWN_DIRECTION, "(")
            .replace(END, ")")
    };
    assert_eq!(shown("جرّب 3-4-5، ثم 1, 2."), "جرّب [3-4-5)، ثم [1, 2).");
    assert_eq!(shown("إذن {a} ⊕ 2 = {b}!"), "إذن [({a}) ⊕ 2 = ({b}))!");
    assert_eq!(shown("هو 0 1 1."), "هو [0 1 1).");
    assert_eq!(shown("{text} {next}"), "\u{200f}({text}) ({next})");
    assert_eq!(shown("{game} - {name}, 5 + كومة = 3"), "({game}) - ({name}), 5 + كومة = 3");
}
