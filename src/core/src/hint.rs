use crate::{HeapId, Move, Position, Reason, bundles};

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
        let analysis = self.analysis();
        let working = |mv: Move| {
            let valued =
                mv.heap().and_then(|id| Some((id, *analysis.values.get(self.index_of(id)?)?)));
            let (from, to) = valued.map_or((0, 0), |(id, from)| (from, analysis.target(id, from)));
            Working { mv, from, to }
        };
        let wins: Vec<Working> = self.winning_moves().into_iter().map(working).collect();
        let best = *wins.iter().find(|win| win.to < win.from).or(wins.first())?;
        let clue = match analysis.reason {
            Reason::NimSum(nim_sum) => {
                let worth = bundles::highest(nim_sum)?;
                let rows = self.heaps().iter().zip(&analysis.values);
                let with_a_one = rows.filter(|&(_, &value)| bundles::has(value, worth));
                Clue::Column { worth, heaps: with_a_one.map(|(heap, _)| heap.id).collect() }
            }
            reason => Clue::Special(reason),
        };
        let raising = wins.iter().copied().find(|win| win.to > win.from && *win != best);
        Some(Hint { clue, best, other_wins: wins.len() - 1, raising })
    }
}
