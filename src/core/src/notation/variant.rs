use std::fmt;
use std::str::FromStr;

use super::typed::Quoted;
use super::{NumberError, join, parse_number, parse_numbers};
use crate::{CountSet, SetupError, Variant};

/// Why text does not name a game.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum VariantError {
    /// No game has that name.
    #[error("{0} is not a game; try nim, upto:3, take:1-3-4, squares, kayles, grundy or wythoff")]
    Unknown(Quoted),
    /// Its counts are not numbers.
    #[error(transparent)]
    Number(#[from] NumberError),
    /// Its counts are not allowed.
    #[error(transparent)]
    Counts(#[from] SetupError),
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
            ("upto", Some(most)) => {
                let most = parse_number(most)?;
                CountSet::check(most)?;
                Self::UpTo(most)
            }
            ("take", counts) => Self::Take(CountSet::new(&parse_numbers(counts.unwrap_or(""))?)?),
            ("squares", None) => Self::Squares,
            ("kayles", None) => Self::Kayles,
            ("grundy", None) => Self::Grundy,
            ("wythoff", None) => Self::Wythoff,
            _ => return Err(VariantError::Unknown(Quoted::new(text))),
        })
    }
}

impl Variant {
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
