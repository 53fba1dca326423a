//! Who plays each side, as this device sees it. A link does not say.

use crate::{Game, Level, Opponent, Player};

/// Where one side's moves come from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seat {
    /// A person at this device.
    Here,
    /// The computer, at this level.
    Computer(Level),
    /// A person at another device.
    Remote,
}

/// The seats of [`Player::One`] and [`Player::Two`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Seats(pub [Seat; 2]);

impl Seats {
    /// The seats of a game that is played on this device alone.
    pub fn against(opponent: Opponent) -> Self {
        Self([
            Seat::Here,
            match opponent {
                Opponent::Computer(level) => Seat::Computer(level),
                Opponent::Friend => Seat::Here,
            },
        ])
    }

    /// The seat of a side.
    pub fn of(self, side: Player) -> Seat {
        self.0[side as usize]
    }

    /// Whether a person at this device plays a side.
    pub fn is_here(self, side: Player) -> bool {
        self.of(side) == Seat::Here
    }

    /// The seat that is to move, or `None` when the game is over.
    pub fn to_move(self, game: &Game) -> Option<Seat> {
        game.turn().map(|side| self.of(side))
    }

    fn last_move_from_here(self, game: &Game) -> Option<usize> {
        game.history().iter().rposition(|played| self.is_here(played.player))
    }

    /// Whether someone here has moved.
    pub fn can_undo(self, game: &Game) -> bool {
        self.last_move_from_here(game).is_some()
    }

    /// Goes back to the last turn at which someone here moved.
    pub fn undo(self, game: &mut Game) {
        if let Some(moves) = self.last_move_from_here(game) {
            game.seek(moves);
        }
    }

    /// Replays an undone move, and the answer to it if that did not come from here.
    pub fn redo(self, game: &mut Game) {
        let next = game.history().len() + 1;
        game.seek(next + usize::from(!self.is_here(game.side_after(next))));
    }
}
