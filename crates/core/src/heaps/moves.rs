use std::fmt;

use crate::{Gist, HeapId, Target};

/// What a move does to one heap. Its text is a [`Move`](crate::Move) of most games of heaps.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum HeapMove {
    /// Take matches from a heap; in a row, from its right end. Written `A2`.
    Take {
        /// The heap.
        heap: HeapId,
        /// How many.
        count: u32,
    },
    /// Take neighbouring matches from a chosen place in a row. Written `A2@3`.
    TakeAt {
        /// The row.
        heap: HeapId,
        /// How many.
        count: u32,
        /// The leftmost of them, counting from 1.
        first: u32,
    },
    /// Split a heap in two. Written `A/3`.
    Split {
        /// The heap.
        heap: HeapId,
        /// The size of the left part.
        left: u32,
    },
}

impl HeapMove {
    /// The heap that changes.
    pub fn heap(self) -> HeapId {
        let (Self::Take { heap, .. } | Self::TakeAt { heap, .. } | Self::Split { heap, .. }) = self;
        heap
    }

    /// The number that a player chooses: the count, or of a split the left part.
    pub fn number(self) -> u32 {
        if let Self::Split { left, .. } = self { left } else { self.count() }
    }

    /// The move of the same kind and heap that has this [`number`](Self::number), and that takes
    /// from the end.
    #[must_use]
    pub fn with_number(self, number: u32) -> Self {
        match self {
            Self::Split { heap, .. } => Self::Split { heap, left: number },
            _ => Self::Take { heap: self.heap(), count: number },
        }
    }

    /// The matches that leave the heap.
    pub fn count(self) -> u32 {
        match self {
            Self::Take { count, .. } | Self::TakeAt { count, .. } => count,
            Self::Split { .. } => 0,
        }
    }

    /// How many matches of a heap of `size` stay to the left of the move.
    pub fn left_of(self, size: u32) -> u32 {
        match self {
            Self::Take { count, .. } => size.saturating_sub(count),
            Self::TakeAt { first, .. } => first.saturating_sub(1),
            Self::Split { left, .. } => left,
        }
    }

    /// As the whole of a move.
    pub fn gist(self) -> Gist {
        Gist { shares: vec![self], ..Gist::new(&self, Target::One(self.heap())) }
    }
}

impl fmt::Display for HeapMove {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Take { heap, count } => write!(f, "{heap}{count}"),
            Self::TakeAt { heap, count, first } => write!(f, "{heap}{count}@{first}"),
            Self::Split { heap, left } => write!(f, "{heap}/{left}"),
        }
    }
}
