use crate::{Level, Position};

/// A side. Against the computer, `One` is the person and `Two` is the computer.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Player {
    /// You, or Player 1.
    #[default]
    One,
    /// The computer, or Player 2.
    Two,
}

impl Player {
    /// The opposite side.
    #[must_use]
    pub fn other(self) -> Self {
        match self {
            Self::One => Self::Two,
            Self::Two => Self::One,
        }
    }
}

/// Who a link says plays as [`Player::Two`]. [`Seats`](crate::Seats) say who does on this device.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Opponent {
    /// The computer, at this level.
    Computer(Level),
    /// Another person.
    Friend,
}

impl Opponent {
    /// The computer at its best.
    pub const HARD: Self = Self::Computer(Level::Hard);

    /// Every opponent, weakest computer first.
    pub const ALL: [Self; 4] = [
        Self::Computer(Level::Easy),
        Self::Computer(Level::Medium),
        Self::Computer(Level::Hard),
        Self::Friend,
    ];
}

impl Default for Opponent {
    fn default() -> Self {
        Self::Computer(Level::Medium)
    }
}

/// Everything that is settled before the first move.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Setup {
    /// The board, its game and the rule.
    pub start: Position,
    /// Who plays the second side.
    pub opponent: Opponent,
    /// Who moves first.
    pub first: Player,
}

impl Setup {
    /// A game from this start, in which the visitor moves first.
    pub fn against(opponent: Opponent, start: Position) -> Self {
        Self { start, opponent, first: Player::One }
    }
}
