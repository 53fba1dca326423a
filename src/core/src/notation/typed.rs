//! Evens out what keyboards, word processors and chat programs do to text.

use std::fmt;

const QUOTED_CHARS: usize = 40;
const BRACKETS: [(char, char); 4] = [('(', ')'), ('[', ']'), ('{', '}'), ('<', '>')];

/// A piece of refused input, cut short enough to repeat in a message.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Quoted(String);

impl Quoted {
    /// Keeps the start of the text.
    pub fn new(text: &str) -> Self {
        let mut quoted: String = text.chars().take(QUOTED_CHARS).collect();
        if quoted.len() < text.len() {
            quoted.push('…');
        }
        Self(quoted)
    }
}

impl fmt::Display for Quoted {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "“{}”", self.0)
    }
}

/// The text with look-alikes of digits, dashes, spaces and punctuation made plain ASCII.
pub(super) fn plain(text: &str) -> String {
    let fold = |c: char| match c {
        '！'..='～' => char::from_u32(c as u32 - ('！' as u32 - '!' as u32)),
        '‐'..='―' | '−' => Some('-'),
        '、' => Some(','),
        '。' => Some('.'),
        'è' | 'È' => Some('e'),
        // A combining grave accent, and the invisible marks that pasting brings along.
        '\u{300}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{feff}' => None,
        _ if c.is_whitespace() => Some(' '),
        _ => Some(c),
    };
    text.chars().filter_map(fold).collect()
}

/// Drops the sentence punctuation and unmatched closing brackets that end a pasted text.
pub(super) fn without_trailing_litter(mut text: &str) -> &str {
    let count = |bracket: char| text.bytes().filter(|&byte| byte == bracket as u8).count();
    let mut unmatched = BRACKETS.map(|(open, close)| count(close).saturating_sub(count(open)));
    while let Some(last) = text.chars().next_back() {
        match BRACKETS.iter().position(|&(_, close)| close == last) {
            Some(kind) if unmatched[kind] > 0 => unmatched[kind] -= 1,
            None if matches!(last, ' ' | '.' | ',' | ';' | '!' | '?') => {}
            _ => break,
        }
        text = &text[..text.len() - 1];
    }
    text
}

/// The inside of `(…)`, `[…]` or `{…}`, or else the text itself.
pub(super) fn without_brackets(text: &str) -> &str {
    let inside = |&(open, close): &(char, char)| text.strip_prefix(open)?.strip_suffix(close);
    BRACKETS[..3].iter().find_map(inside).unwrap_or(text)
}
