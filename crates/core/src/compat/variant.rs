use std::fmt;
use std::str::FromStr;
use std::sync::Arc;

use crate::games::{grundy, kayles, nim_heap, squares, take_set, up_to, wythoff};
use crate::notation::{Quoted, VariantError, join, parse_number, parse_numbers};
use crate::{CountSet, HeapGame, MoveShape, Period, Successor};

/// The game that a heap follows.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Variant {
    /// Take any count.
    #[default]
    Nim,
    /// Take from 1 to this many.
    UpTo(u32),
    /// Take one of these counts.
    Take(CountSet),
    /// Take a square number.
    Squares,
    /// Take one match, or two that touch, from anywhere in a row.
    Kayles,
    /// Split a heap into two of different sizes.
    Grundy,
    /// Nim on two heaps, where a move may also take the same count from both.
    Wythoff,
}

impl Variant {
    /// The rules of one heap on its own. Wythoff's two are Nim heaps.
    pub(super) fn heap_game(&self) -> HeapGame {
        match self {
            Self::Nim | Self::Wythoff => nim_heap(),
            Self::UpTo(most) => HeapGame::new(&up_to::KIND, Arc::new(up_to::UpTo(*most))),
            Self::Take(counts) => HeapGame::new(&take_set::KIND, Arc::new(counts.clone())),
            Self::Squares => HeapGame::new(&squares::KIND, Arc::new(squares::Squares)),
            Self::Kayles => HeapGame::new(&kayles::KIND, Arc::new(kayles::Kayles)),
            Self::Grundy => HeapGame::new(&grundy::KIND, Arc::new(grundy::Grundy)),
        }
    }

    /// What a player chooses once they have chosen a heap.
    pub fn shape(&self) -> MoveShape {
        self.heap_game().shape()
    }

    /// How many moves a heap of this size has, on its own.
    pub fn option_count(&self, size: u32) -> u32 {
        self.heap_game().option_count(size)
    }

    /// Whether a [`Position`](crate::Position) plays it under misère. The registry plays them all.
    pub fn offers_misere(&self) -> bool {
        !matches!(self, Self::Kayles | Self::Grundy)
    }

    /// The heaps that this game starts from when none are given.
    pub fn default_heaps(&self) -> Vec<u32> {
        match self {
            Self::Wythoff => wythoff::DEFAULT_HEAPS.to_vec(),
            _ => self.heap_game().default_heaps(),
        }
    }

    /// The size of the Nim heap that a heap of this game plays like.
    ///
    /// ```
    /// assert_eq!(nim_core::Variant::Kayles.value(5), 4);
    /// ```
    pub fn value(&self, size: u32) -> u32 {
        self.heap_game().value(size)
    }

    /// Does one slice of the work that [`value`](Self::value) needs, of about `effort`
    /// options, and says whether it is all done. Only Grundy's game takes long.
    pub fn prepare(&self, size: u32, effort: u32) -> bool {
        self.heap_game().prepare(size, effort)
    }

    /// The least period of the values, where it is proved and not merely observed.
    pub fn period(&self) -> Option<Period> {
        self.heap_game().period()
    }

    /// Every option of a heap, with mirror images left out. Its value is their [`mex`](crate::mex).
    pub fn successors(&self, size: u32) -> Vec<Successor> {
        self.heap_game().successors(size)
    }

    /// What a move is, in English, as an order: "take 1 to 3 matches".
    pub fn move_in_words(&self) -> String {
        match self {
            Self::Nim => "take any number of matches".into(),
            Self::UpTo(1) => "take 1 match".into(),
            Self::UpTo(2) => "take 1 or 2 matches".into(),
            Self::UpTo(most) => format!("take 1 to {most} matches"),
            Self::Take(set) => match set.counts() {
                [1] | [] => "take 1 match".into(),
                [only] => format!("take {only} matches"),
                [most @ .., last] => format!("take {} or {last} matches", join(most, ", ")),
            },
            Self::Squares => "take a square number of matches (1, 4, 9…)".into(),
            Self::Kayles => "take 1 match, or 2 that touch".into(),
            Self::Grundy => "split a heap into two unequal heaps".into(),
            Self::Wythoff => "take any number from one heap, or the same from both".into(),
        }
    }
}

impl fmt::Display for Variant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Nim => f.write_str("nim"),
            Self::UpTo(most) => write!(f, "upto:{most}"),
            Self::Take(set) => write!(f, "take:{}", join(set.counts(), "-")),
            Self::Squares => f.write_str("squares"),
            Self::Kayles => f.write_str("kayles"),
            Self::Grundy => f.write_str("grundy"),
            Self::Wythoff => f.write_str("wythoff"),
        }
    }
}

impl FromStr for Variant {
    type Err = VariantError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let (name, counts) =
            text.split_once(':').map_or((text, None), |(name, counts)| (name, Some(counts)));
        Ok(match (name.trim_ascii().to_ascii_lowercase().as_str(), counts) {
            ("nim", None) => Self::Nim,
            ("upto", Some(most)) => Self::UpTo(CountSet::check(parse_number(most)?)?),
            ("take", counts) => Self::Take(CountSet::new(&parse_numbers(counts.unwrap_or(""))?)?),
            ("squares", None) => Self::Squares,
            ("kayles", None) => Self::Kayles,
            ("grundy", None) => Self::Grundy,
            ("wythoff", None) => Self::Wythoff,
            _ => return Err(VariantError::Unknown(Quoted::new(text))),
        })
    }
}
