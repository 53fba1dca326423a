//! The game that one heap follows.

use std::fmt;
use std::panic::RefUnwindSafe;
use std::sync::Arc;

use super::table::Tabulated;
use super::{Misere, Proof, Values};
use crate::{HeapId, Kind, Move};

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
    /// How many to take, or else where to split.
    CountOrSplit,
}

impl MoveShape {
    /// Whether a move may take matches.
    pub fn takes(self) -> bool {
        self != Self::Split
    }

    /// Whether a move may split a heap and take nothing.
    pub fn splits(self) -> bool {
        matches!(self, Self::Split | Self::CountOrSplit)
    }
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
pub(crate) trait HeapRules: Send + Sync + RefUnwindSafe {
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

    /// What follows the colon in its name, written in one way only.
    fn parameter(&self) -> String {
        String::new()
    }

    /// How its Grundy values are found.
    fn values(&self) -> &dyn Values {
        &Tabulated
    }

    /// How misère play is solved on a board that has such a heap, with or without other games.
    /// `None` says that Nim's ending, applied to the values, is exact.
    fn misere(&self, _is_alone: bool) -> Option<&'static dyn Misere> {
        None
    }

    /// What would prove that the values repeat for ever.
    fn period_proof(&self) -> Option<Proof> {
        None
    }
}

/// The game that one heap follows, such as `upto:3`. Its `Display` is that name.
#[derive(Clone)]
pub struct HeapGame {
    kind: &'static Kind,
    parameter: Arc<str>,
    pub(super) rules: Arc<dyn HeapRules>,
}

impl HeapGame {
    pub(crate) fn new(kind: &'static Kind, rules: Arc<dyn HeapRules>) -> Self {
        Self { kind, parameter: rules.parameter().into(), rules }
    }

    /// Its entry in the registry.
    pub fn kind(&self) -> &'static Kind {
        self.kind
    }

    /// What follows the colon in its name; empty if nothing does.
    pub fn parameter(&self) -> &str {
        &self.parameter
    }

    /// What a player chooses once they have chosen a heap.
    pub fn shape(&self) -> MoveShape {
        self.rules.shape()
    }

    /// How many moves a heap of this size has, on its own.
    pub fn option_count(&self, size: u32) -> u32 {
        self.rules.option_count(size)
    }

    /// The heaps that this game starts from when none are given.
    pub fn default_heaps(&self) -> Vec<u32> {
        self.rules.default_heaps()
    }
}

impl PartialEq for HeapGame {
    fn eq(&self, other: &Self) -> bool {
        self.kind == other.kind && self.parameter == other.parameter
    }
}

impl Eq for HeapGame {}

impl fmt::Display for HeapGame {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let colon = if self.parameter.is_empty() { "" } else { ":" };
        write!(f, "{}{colon}{}", self.kind.key, self.parameter)
    }
}

impl fmt::Debug for HeapGame {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
