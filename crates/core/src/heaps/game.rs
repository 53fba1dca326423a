//! The game that one heap follows.

use std::fmt;
use std::sync::Arc;

use super::search::search_for;
use super::table::{Table, Tabulated};
use super::{MakeMisere, Proof, Values};
use crate::{HeapId, HeapMove, Kind, OctalCode};

/// What a player chooses once they have chosen a heap.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct MoveShape {
    /// Whether a move may take matches.
    pub takes: bool,
    /// Whether it matters which, as the heap is a row that a take may part.
    pub has_places: bool,
    /// Whether a move may split a heap and take nothing.
    pub splits: bool,
}

impl MoveShape {
    /// How many to take.
    pub const COUNT: Self = Self { takes: true, has_places: false, splits: false };
    /// Which matches to take.
    pub const PLACE: Self = Self { has_places: true, ..Self::COUNT };
    /// Where to split.
    pub const SPLIT: Self = Self { takes: false, has_places: false, splits: true };

    /// That, or else where to split.
    #[must_use]
    pub const fn or_split(self) -> Self {
        Self { splits: true, ..self }
    }

    /// That, in a game that may split too.
    #[must_use]
    pub const fn taking(self) -> Self {
        Self { splits: false, ..self }
    }
}

/// A move seen from one heap: `left` matches stay, `taken` go, `right` stay beyond them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cut {
    /// The matches that stay, or the left part of them.
    pub left: u32,
    /// The matches that go.
    pub taken: u32,
    /// The right part; 0 unless the heap splits.
    pub right: u32,
}

impl Cut {
    /// A take from the right end.
    pub fn from_end(size: u32, taken: u32) -> Self {
        Self { left: size - taken, taken, right: 0 }
    }

    pub(crate) fn on(self, heap: HeapId) -> HeapMove {
        match self {
            Self { taken: 0, left, .. } => HeapMove::Split { heap, left },
            Self { right: 0, taken, .. } => HeapMove::Take { heap, count: taken },
            Self { left, taken, .. } => HeapMove::TakeAt { heap, count: taken, first: left + 1 },
        }
    }
}

/// The rules of a game that is played on each heap separately.
///
/// Options are numbered so that one can be drawn at random without listing them all.
pub trait HeapRules: Send + Sync {
    /// How many moves a heap of this size has.
    fn option_count(&self, size: u32) -> u32;

    /// The option with this index, which is below `option_count(size)`.
    fn option(&self, size: u32, index: u32) -> Cut;

    /// Whether a cut of the right shape that fits the heap is legal.
    fn allows(&self, cut: Cut) -> bool {
        let size = cut.left + cut.taken + cut.right;
        (0..self.option_count(size)).any(|index| self.option(size, index) == cut)
    }

    /// The heaps of a link that names none. Links rely on these never changing.
    fn default_heaps(&self) -> Vec<u32> {
        vec![9, 12]
    }

    /// What a player chooses once they have chosen a heap.
    fn shape(&self) -> MoveShape {
        MoveShape::COUNT
    }

    /// What follows the colon in its name, written in one way only.
    fn parameter(&self) -> String {
        String::new()
    }

    /// Its code, if it is an octal game whose period a [`PeriodHunt`](crate::PeriodHunt) may find.
    fn octal_code(&self) -> Option<OctalCode> {
        None
    }

    /// How it is solved, if there is a better way than a table of values and, under misère, a search.
    fn solving(&self, kind: &'static Kind) -> Solving {
        let values = Table::shared(kind, self.parameter(), Tabulated, None);
        Solving { values, misere: Some(search_for) }
    }
}

/// How a game of heaps is solved.
pub struct Solving {
    pub(crate) values: Box<dyn Values>,
    /// `None` says that Nim's ending, applied to the values, is exact.
    pub(crate) misere: Option<MakeMisere>,
}

impl Solving {
    /// For a game whose moves take certain counts, whatever they leave. Nim's misère ending holds
    /// there. If the counts have a `largest`, a period can be proved.
    pub fn subtraction(kind: &'static Kind, parameter: String, largest: Option<u32>) -> Self {
        let proof = largest.map(|most_taken| Proof::Subtraction { most_taken });
        Self { values: Table::shared(kind, parameter, Tabulated, proof), misere: None }
    }
}

/// The game that one heap follows, such as `upto:3`. Its `Display` is that name.
#[derive(Clone)]
pub struct HeapGame {
    kind: &'static Kind,
    parameter: Arc<str>,
    pub(super) rules: Arc<dyn HeapRules>,
    pub(super) solving: Arc<Solving>,
}

impl HeapGame {
    pub(crate) fn new(kind: &'static Kind, rules: Arc<dyn HeapRules>) -> Self {
        Self {
            kind,
            parameter: rules.parameter().into(),
            solving: rules.solving(kind).into(),
            rules,
        }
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

    /// Whether its values decide misère play too.
    pub(crate) fn has_nims_ending(&self) -> bool {
        self.solving.misere.is_none()
    }

    /// See [`HeapRules::octal_code`].
    pub fn octal_code(&self) -> Option<OctalCode> {
        self.rules.octal_code()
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
