//! Puzzles that are the same for everybody: a date, a level's number or a seed says which.
//!
//! What each of those means never changes. `docs/puzzles.md` says how they were chosen.

mod daily;
mod dice;
mod journey;
mod mystery;
mod sprint;

use std::fmt;

pub use daily::Tier;
pub use journey::{CHAPTER_LEVELS, LEVELS, level};
pub use mystery::{Family, Mystery};
pub use sprint::Sprint;

use crate::notation::digits;
use crate::teach::Date;

/// Something that a try is kept for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Puzzle {
    /// The journey's level with this number, from 1.
    Level(u32),
    /// One of a day's three.
    Daily(Date, Tier),
    /// The latest game that proves an idea about the mystery of this Monday's week.
    Proof(Date),
    /// The sprint with this seed.
    Sprint(u32),
}

impl Puzzle {
    /// Reads the word that a record holds for it.
    pub fn read(word: &str) -> Option<Self> {
        Some(match word.split_once(':') {
            None => Self::Daily(Date::parse(word)?, Tier::Nim),
            Some(("level", number)) => Self::Level(digits(number)?),
            Some(("proof", monday)) => Self::Proof(Date::parse(monday)?),
            Some(("sprint", seed)) => Self::Sprint(digits(seed)?),
            Some((tier, date)) => Self::Daily(Date::parse(date)?, Tier::from_key(tier)?),
        })
    }
}

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Level(number) => write!(f, "level:{number}"),
            Self::Daily(date, Tier::Nim) => date.fmt(f),
            Self::Daily(date, tier) => write!(f, "{}:{date}", tier.key()),
            Self::Proof(monday) => write!(f, "proof:{monday}"),
            Self::Sprint(seed) => write!(f, "sprint:{seed}"),
        }
    }
}
