//! Fits a long game into a link of limited length.

use super::Link;
use crate::{Game, Move, Setup};

/// How much of a game a link holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Extent {
    /// Every move.
    Whole,
    /// The position as it stands, without the moves that led there.
    FromHere,
    /// Only the start, because the heaps have split into more than a link can name.
    StartOnly,
}

impl Link {
    /// The fullest fragment of at most `room` bytes, or `None` if even the start is longer.
    pub fn fragment_within(&self, room: usize) -> Option<(String, Extent)> {
        let fitting = |link: &Self, extent| {
            Some((link.to_string(), extent)).filter(|(text, _)| text.len() <= room)
        };
        fitting(self, Extent::Whole)
            .or_else(|| fitting(&self.showing(self.game.restarted_here()?), Extent::FromHere))
            .or_else(|| fitting(&self.showing(self.game.at(0)), Extent::StartOnly))
    }
}

impl Game {
    /// The game restarted from its position, if a link can hold that.
    /// A finished one keeps a last move, as a start must have one.
    pub fn restarted_here(&self) -> Option<Self> {
        let last = self.history().last().filter(|_| self.position().is_over());
        let moves = self.history().len() - usize::from(last.is_some());
        let start = self.at(moves).position().afresh()?;
        let (opponent, first) = (self.setup().opponent, self.side_after(moves));
        let mut short = Self::new(Setup { start: start.clone(), opponent, first });
        if let Some(last) = last {
            // The pieces may have new letters, and then the move has a new text.
            let ends = |mv: &Move| start.after(mv).is_ok_and(|end| end.is_over());
            let same = Some(last.mv.clone()).filter(ends);
            short.play(same.or_else(|| start.moves().find(ends))?).ok()?;
        }
        Some(short)
    }
}
