//! One step of an attempt, and the word that saves and hand-ins hold for it.

use std::fmt;

use data_encoding::BASE64_NOPAD;

use crate::notation::{digits, join};
use crate::{Move, Player};

/// One bundle on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bundle {
    /// Its heap's row.
    pub row: usize,
    /// Its matches: a power of two.
    pub worth: u32,
}

/// What a learner did, or the computer in reply.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Answer {
    /// Made a move.
    Move(Move),
    /// Gave a number: digits, a column's worth, a row, a value or an option's index. Written `#5`.
    Number(u32),
    /// Gave the sizes of some heaps. Written `#:2,5`.
    Sizes(Vec<u32>),
    /// Chose who starts, which in a game begins a try. Written `*` for first and `**` for second.
    Start(Player),
    /// Paired two bundles. Written `#0,4,1,4`, by row and worth.
    Pair(Bundle, Bundle),
    /// Began again. Written `!`.
    Afresh,
    /// Noted who should begin from the start of this size. Written `?12*`, `?12**`, or `?12` for no idea.
    Guess(u32, Option<Player>),
    /// Wrote something down. Written `&` and its base 64.
    Text(String),
}

impl Answer {
    /// Reads its word.
    pub fn read(word: &str) -> Option<Self> {
        let numbers =
            |list: &str| list.split_terminator(',').map(digits).collect::<Option<Vec<_>>>();
        let bundle = |row, worth| Bundle { row: row as usize, worth };
        if let Some(text) = word.strip_prefix('&') {
            let bytes = BASE64_NOPAD.decode(text.as_bytes()).ok()?;
            return String::from_utf8(bytes).ok().map(Self::Text);
        }
        if let Some(guess) = word.strip_prefix('?') {
            let size = guess.trim_end_matches('*');
            let first = [None, Some(Player::One), Some(Player::Two)].get(guess.len() - size.len());
            return Some(Self::Guess(digits(size)?, *first?));
        }
        Some(match (word, word.strip_prefix("#:"), word.strip_prefix('#')) {
            ("*", ..) => Self::Start(Player::One),
            ("**", ..) => Self::Start(Player::Two),
            ("!", ..) => Self::Afresh,
            (_, Some(sizes), _) => Self::Sizes(numbers(sizes)?),
            (_, _, Some(list)) => match numbers(list)?[..] {
                [number] => Self::Number(number),
                [a, b, c, d] => Self::Pair(bundle(a, b), bundle(c, d)),
                _ => return None,
            },
            _ => Self::Move(word.parse().ok()?),
        })
    }
}

impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Move(mv) => mv.fmt(f),
            Self::Number(number) => write!(f, "#{number}"),
            Self::Sizes(sizes) => write!(f, "#:{}", join(sizes, ",")),
            Self::Start(Player::One) => f.write_str("*"),
            Self::Start(Player::Two) => f.write_str("**"),
            Self::Pair(a, b) => write!(f, "#{},{},{},{}", a.row, a.worth, b.row, b.worth),
            Self::Afresh => f.write_str("!"),
            Self::Guess(size, None) => write!(f, "?{size}"),
            Self::Guess(size, Some(first)) => write!(f, "?{size}{}", Self::Start(*first)),
            Self::Text(text) => write!(f, "&{}", BASE64_NOPAD.encode(text.as_bytes())),
        }
    }
}
