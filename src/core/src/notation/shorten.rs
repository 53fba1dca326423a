//! Fits a long game into a link of limited length.

use super::Link;
use crate::limits::MAX_HEAPS;
use crate::{Game, HeapId, Move, Position, Setup};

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
            .or_else(|| fitting(&self.showing(from_here(&self.game)?), Extent::FromHere))
            .or_else(|| fitting(&self.showing(self.game.at(0)), Extent::StartOnly))
    }
}

/// The game restarted from its position. A finished one keeps its last move, as a start must have one.
fn from_here(game: &Game) -> Option<Game> {
    let last = game.history().last().filter(|_| game.position().is_over());
    let moves = game.history().len() - usize::from(last.is_some());
    let before = game.at(moves);
    let position = before.position();
    let mut heaps = position.heaps().to_vec();
    if heaps.len() > MAX_HEAPS {
        heaps.retain(|&heap| position.can_move(heap));
    }
    let sizes: Vec<_> = heaps.iter().map(|heap| heap.size).collect();
    let variants: Vec<_> = heaps.iter().map(|&heap| position.variant_of(heap).clone()).collect();
    let start = Position::new(&sizes, &variants, position.rule()).ok()?;
    let mut short =
        Game::new(Setup { start, opponent: game.setup().opponent, first: game.side_after(moves) });
    if let Some(mut mv) = last.map(|played| played.mv) {
        if let Move::Take { heap, .. } | Move::TakeAt { heap, .. } | Move::Split { heap, .. } =
            &mut mv
        {
            *heap = HeapId(heaps.iter().position(|kept| kept.id == *heap)?);
        }
        short.play(mv).ok()?;
    }
    Some(short)
}
