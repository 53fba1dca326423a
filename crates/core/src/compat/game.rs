use crate::{
    AnyGame, AnyMove, AnySetup, GameOf, Level, Move, PlayedOf, Player, Position, Seat, Seats,
    SetupOf,
};

/// A game on a [`Position`].
pub type Game = GameOf<Position>;
/// A move in the record of a [`Game`].
pub type Played = PlayedOf<Move>;
/// The setup of a [`Game`].
pub type Setup = SetupOf<Position>;

/// These take the [`Seats`] from the setup's opponent.
impl Game {
    fn seats(&self) -> Seats {
        Seats::against(self.setup().opponent)
    }

    /// The computer's level, if it is the computer's turn.
    pub fn computer_to_move(&self) -> Option<Level> {
        if let Seat::Computer(level) = self.seats().to_move(self)? { Some(level) } else { None }
    }

    /// Whether the game is waiting for a person's move.
    pub fn person_to_move(&self) -> bool {
        self.seats().to_move(self) == Some(Seat::Here)
    }

    /// Whether a person, not the computer, plays this side.
    pub fn is_person(&self, player: Player) -> bool {
        self.seats().is_here(player)
    }

    /// Whether a person has moved.
    pub fn can_undo(&self) -> bool {
        self.seats().can_undo(self)
    }

    /// Goes back to the last turn at which a person moved.
    pub fn undo(&mut self) {
        self.seats().undo(self);
    }

    /// Replays an undone move, and the computer's answer to it if there was one.
    pub fn redo(&mut self) {
        self.seats().redo(self);
    }
}

impl From<&Game> for AnyGame {
    fn from(game: &Game) -> Self {
        let Setup { start, opponent, first } = game.setup();
        let mut any =
            Self::new(AnySetup { start: start.into(), opponent: *opponent, first: *first });
        for played in game.history().iter().chain(game.undone()) {
            let replayed = any.play(AnyMove::of(&played.mv));
            debug_assert!(replayed.is_ok(), "the record holds only legal moves");
        }
        any.seek(game.history().len());
        any
    }
}
