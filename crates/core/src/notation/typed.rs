//! Evens out what keyboards, word processors and chat programs do to text.

use std::fmt;

use percent_encoding::percent_decode;

const QUOTED_CHARS: usize = 40;
/// The zero of each script's ten digits (Unicode category Nd). The nine others follow it.
#[rustfmt::skip]
const ZEROS: [u32; 65] = [
    0x660, 0x6f0, 0x7c0, 0x966, 0x9e6, 0xa66, 0xae6, 0xb66, 0xbe6, 0xc66,
    0xce6, 0xd66, 0xde6, 0xe50, 0xed0, 0xf20, 0x1040, 0x1090, 0x17e0, 0x1810,
    0x1946, 0x19d0, 0x1a80, 0x1a90, 0x1b50, 0x1bb0, 0x1c40, 0x1c50, 0xa620, 0xa8d0,
    0xa900, 0xa9d0, 0xa9f0, 0xaa50, 0xabf0, 0xff10, 0x104a0, 0x10d30, 0x11066, 0x110f0,
    0x11136, 0x111d0, 0x112f0, 0x11450, 0x114d0, 0x11650, 0x116c0, 0x11730, 0x118e0, 0x11950,
    0x11c50, 0x11d50, 0x11da0, 0x16a60, 0x16ac0, 0x16b50, 0x1d7ce, 0x1d7d8, 0x1d7e2, 0x1d7ec,
    0x1d7f6, 0x1e140, 0x1e2f0, 0x1e950, 0x1fbf0,
];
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

    /// The text, without quotation marks.
    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl fmt::Display for Quoted {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "“{}”", self.0)
    }
}

/// A fragment as it was before mail, chat and course pages had their way with it.
///
/// ```
/// use nim_core::notation::clean;
/// assert_eq!(clean("/explore/take%3A1-3?utm_source=mail"), "/explore/take:1-3");
/// assert_eq!(clean("heaps=1+2&amp;rule=misere)."), "heaps=1 2&rule=misere");
/// ```
pub fn clean(fragment: &str) -> String {
    let spaced: Vec<u8> =
        fragment.bytes().map(|byte| if byte == b'+' { b' ' } else { byte }).collect();
    let decoded = plain(&percent_decode(&spaced).decode_utf8_lossy());
    let mut text = String::new();
    let mut takes_keys = true;
    for (index, mut field) in without_trailing_litter(&decoded).split(['&', '?']).enumerate() {
        // HTML may have been escaped more than once.
        while let Some(rest) = ["amp;", "AMP;", "#38;"].iter().find_map(|it| field.strip_prefix(it))
        {
            field = rest;
        }
        // A screen's address has keys only if it ends in a link. Any others were added on the way.
        // `str::contains` would add a kilobyte to the first download.
        if index == 0 {
            takes_keys = !field.starts_with('/') || field.bytes().any(|byte| byte == b'=');
        } else if takes_keys {
            text.push('&');
        } else {
            break;
        }
        text.push_str(field);
    }
    text
}

/// The text with the digits, dashes, spaces and punctuation of any script made plain ASCII.
pub fn plain(text: &str) -> String {
    let fold = |c: char| match c {
        '！'..='～' => char::from_u32(c as u32 - ('！' as u32 - '!' as u32)),
        '‐'..='―' | '−' | '֊' | '־' | '〜' | 'ー' | 'ｰ' | '﹘' | '﹣' => Some('-'),
        '、' | '､' | '،' | '٬' | '՝' | '߸' | '፣' | '၊' | '᠂' | '﹐' | '﹑' => {
            Some(',')
        }
        '؛' | '\u{37e}' | '፤' => Some(';'),
        '。' | '٫' | '۔' | '।' => Some('.'),
        '؟' => Some('?'),
        'è' | 'È' => Some('e'),
        // A combining grave accent, and the invisible marks that pasting brings along.
        '\u{300}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{feff}' => None,
        '\u{61c}' | '\u{2066}'..='\u{2069}' => None,
        _ if c.is_whitespace() => Some(' '),
        _ if c.is_ascii() => Some(c),
        _ => ZEROS
            .iter()
            .find_map(|zero| char::from_digit((c as u32).wrapping_sub(*zero), 10))
            .or(Some(c)),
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
