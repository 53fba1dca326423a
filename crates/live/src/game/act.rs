use std::fmt;

use crate::{PublicKey, tidy_name};

/// One thing that a player did, written as one word.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Act {
    /// The host gives the other seat to this person.
    Admit(PublicKey),
    /// Gives a name.
    Name(String),
    /// Makes a move, written as in a link.
    Move(String),
    /// Asks to take back their last move. The request is void once the game has left this step.
    TakeBack(u32),
    /// Grants a take-back.
    Allow,
    /// Refuses a take-back.
    Refuse,
    /// Gives up the game.
    Resign,
    /// Offers a rematch, or accepts one.
    Again,
    /// Declines a rematch.
    Enough,
}

impl Act {
    pub(super) fn read(word: &str) -> Option<Self> {
        Some(match word.split_once('=').unwrap_or((word, "")) {
            ("admit", key) => Self::Admit(PublicKey::read(key)?),
            ("name", name) => Self::Name(tidy_name(str::from_utf8(&hex::decode(name).ok()?).ok()?)),
            ("move", mv) => Self::Move(mv.into()),
            ("back", step) => Self::TakeBack(step.parse().ok()?),
            ("allow", "") => Self::Allow,
            ("refuse", "") => Self::Refuse,
            ("resign", "") => Self::Resign,
            ("again", "") => Self::Again,
            ("enough", "") => Self::Enough,
            _ => return None,
        })
    }
}

impl fmt::Display for Act {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Admit(key) => write!(f, "admit={key}"),
            Self::Name(name) => write!(f, "name={}", hex::encode(name)),
            Self::Move(mv) => write!(f, "move={mv}"),
            Self::TakeBack(step) => write!(f, "back={step}"),
            Self::Allow => f.write_str("allow"),
            Self::Refuse => f.write_str("refuse"),
            Self::Resign => f.write_str("resign"),
            Self::Again => f.write_str("again"),
            Self::Enough => f.write_str("enough"),
        }
    }
}
