use std::fmt;

use nim_core::notation::{name_word, read_name_word};

use crate::PublicKey;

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
    /// Withdraws the request of this step.
    Withdraw(u32),
    /// Grants a take-back. Once the asker has ever withdrawn one, it names the step.
    Allow(Option<u32>),
    /// Refuses a take-back, likewise.
    Refuse(Option<u32>),
    /// Gives up the game.
    Resign,
    /// Offers a rematch, or accepts one.
    Again,
    /// Declines a rematch.
    Enough,
    /// Gives up the seat for good.
    Leave,
}

impl Act {
    pub(super) fn read(word: &str) -> Option<Self> {
        Some(match word.split_once('=').unwrap_or((word, "")) {
            ("admit", key) => Self::Admit(PublicKey::read(key)?),
            ("name", name) => Self::Name(read_name_word(name)?),
            ("move", mv) => Self::Move(mv.into()),
            ("back", step) => Self::TakeBack(step.parse().ok()?),
            ("withdraw", step) => Self::Withdraw(step.parse().ok()?),
            ("allow", "") => Self::Allow(None),
            ("allow", step) => Self::Allow(Some(step.parse().ok()?)),
            ("refuse", "") => Self::Refuse(None),
            ("refuse", step) => Self::Refuse(Some(step.parse().ok()?)),
            ("leave", "") => Self::Leave,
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
            Self::Name(name) => write!(f, "name={}", name_word(name)),
            Self::Move(mv) => write!(f, "move={mv}"),
            Self::TakeBack(step) => write!(f, "back={step}"),
            Self::Withdraw(step) => write!(f, "withdraw={step}"),
            Self::Allow(None) => f.write_str("allow"),
            Self::Allow(Some(step)) => write!(f, "allow={step}"),
            Self::Refuse(None) => f.write_str("refuse"),
            Self::Refuse(Some(step)) => write!(f, "refuse={step}"),
            Self::Leave => f.write_str("leave"),
            Self::Resign => f.write_str("resign"),
            Self::Again => f.write_str("again"),
            Self::Enough => f.write_str("enough"),
        }
    }
}
