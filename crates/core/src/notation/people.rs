//! What people are called.

/// The most characters in a name.
pub const MAX_NAME_CHARS: usize = 24;

/// A name as it is shown: on one line, within the limit, and unable to turn the text around it.
///
/// ```
/// assert_eq!(nim_core::notation::tidy_name("  Zoë \n\u{202e}Li "), "Zoë Li");
/// ```
pub fn tidy_name(typed: &str) -> String {
    let is_unseen = |c: char| {
        c.is_control()
            || matches!(c, '\u{200b}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{feff}')
    };
    let words = typed
        .split_whitespace()
        .map(|word| word.chars().filter(|&c| !is_unseen(c)).collect::<String>());
    let line = words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ");
    line.chars().take(MAX_NAME_CHARS).collect::<String>().trim_end().into()
}

/// A name as one word, for a link, a log or a record.
pub fn name_word(name: &str) -> String {
    hex::encode(name)
}

/// Reads what [`name_word`] gave, and tidies it.
pub fn read_name_word(word: &str) -> Option<String> {
    Some(tidy_name(str::from_utf8(&hex::decode(word).ok()?).ok()?))
}
