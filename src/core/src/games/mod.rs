//! One file of rules for each game.

mod grundy;
mod kayles;
mod nim;
mod squares;
mod take_set;
mod up_to;
pub mod wythoff;

pub(crate) use grundy::Grundy;
pub(crate) use kayles::Kayles;
pub(crate) use nim::Nim;
pub(crate) use squares::Squares;
pub use take_set::CountSet;
pub(crate) use up_to::UpTo;

use crate::period::Proof;
use crate::{HeapId, Move};

/// What a player chooses once they have chosen a heap.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum MoveShape {
    /// How many to take.
    Count,
    /// Which matches to take.
    Place,
    /// Where to split.
    Split,
}

/// A move seen from one heap: `left` matches stay, `taken` go, `right` stay beyond them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Cut {
    pub left: u32,
    pub taken: u32,
    pub right: u32,
}

impl Cut {
    pub fn from_end(size: u32, taken: u32) -> Self {
        Self { left: size - taken, taken, right: 0 }
    }

    pub fn on(self, heap: HeapId) -> Move {
        match self {
            Self { taken: 0, left, .. } => Move::Split { heap, left },
            Self { right: 0, taken, .. } => Move::Take { heap, count: taken },
            Self { left, taken, .. } => Move::TakeAt { heap, count: taken, first: left + 1 },
        }
    }
}

/// The rules of a game that is played on each heap separately.
///
/// Options are numbered so that one can be drawn at random without listing them all.
pub(crate) trait HeapRules {
    fn option_count(&self, size: u32) -> u32;

    /// The option with this index, which is below `option_count(size)`.
    fn option(&self, size: u32, index: u32) -> Cut;

    /// Whether a cut of the right shape that fits the heap is legal.
    fn allows(&self, cut: Cut) -> bool;

    /// The heaps of a link that names none. Links rely on these never changing.
    fn default_heaps(&self) -> Vec<u32>;

    fn shape(&self) -> MoveShape {
        MoveShape::Count
    }

    /// Set where the values count up from 0 and start again at this size, so that
    /// neither a table nor a search is needed.
    fn cycle(&self) -> Option<u32> {
        None
    }

    /// What would prove that the values repeat for ever.
    fn period_proof(&self) -> Option<Proof> {
        None
    }
}
