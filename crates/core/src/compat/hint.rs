use crate::{Advice, Column, HeapId, Move, Position, Reason, Step};

/// Advice for a position that can be won, from a nudge to the move itself.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Hint {
    /// Where to look.
    pub clue: Clue,
    /// A winning move that follows from the clue.
    pub best: Working,
    /// How many other moves win too.
    pub other_wins: usize,
    /// One of those others that wins by raising a heap's value, which Nim never allows.
    pub raising: Option<Working>,
}

/// Where to look for the winning move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Clue {
    /// At the highest odd column.
    Column {
        /// What that column is worth.
        worth: u32,
        /// The heaps with a 1 in it.
        heaps: Vec<HeapId>,
    },
    /// At the misère ending or the losing pairs, where the columns do not decide.
    Special(Reason),
}

/// A winning move, and what it does to the value of its heap.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Working {
    /// The move.
    pub mv: Move,
    /// The heap's value before it; 0 in Wythoff's game.
    pub from: u32,
    /// The heap's value after it; 0 in Wythoff's game.
    pub to: u32,
}

impl Position {
    /// Advice for the player to move, or `None` when no move wins.
    pub fn hint(&self) -> Option<Hint> {
        let Advice { column, best, other_wins, raising } = Advice::on(self)?;
        let clue = match column {
            Some(Column { worth, parts }) => Clue::Column { worth, heaps: parts },
            None => Clue::Special(self.analysis().reason),
        };
        let working = |Step { mv, from, to }| Working { mv, from, to };
        Some(Hint { clue, best: working(best), other_wins, raising: raising.map(working) })
    }
}
