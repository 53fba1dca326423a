//! What the two sides are called.

use nim_core::{Game, Link, Player, Seat, Seats};

use super::t;

/// Who plays each side, and any name that they have given.
#[derive(Clone, PartialEq)]
pub struct Sides {
    pub seats: Seats,
    pub names: [String; 2],
}

/// The subject of a sentence. "You" takes another verb, and so a message of its own.
pub enum Mover {
    You,
    Named(String),
}

impl Sides {
    /// The sides of a game that is played on this device alone, without names.
    pub fn of(game: &Game) -> Self {
        Self { seats: Seats::against(game.setup().opponent), names: Default::default() }
    }

    /// The sides as a link gives them.
    pub fn of_link(link: &Link) -> Self {
        Self { seats: link.seats(), names: link.names() }
    }

    /// What a person's side is called by others.
    pub fn name(&self, side: Player) -> String {
        match &self.names[side as usize] {
            name if name.is_empty() => t!("Player {number}", number = side as u32 + 1),
            name => name.clone(),
        }
    }

    pub fn mover(&self, side: Player) -> Mover {
        match self.seats.of(side) {
            Seat::Here if !self.seats.is_here(side.other()) => Mover::You,
            Seat::Computer(_) => Mover::Named(t!(context = "who did something", "The computer")),
            _ => Mover::Named(self.name(side)),
        }
    }
}
