use crate::{HeapId, Target};

/// One turn on a board of heaps. [`Rules::play`](crate::Rules::play) decides whether it is legal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Move {
    /// Take matches from a heap; in Kayles, from the right end of the row. Written `A2`.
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
    /// Take the same count from both of two heaps. Written `A:B2`.
    TakeBoth {
        /// How many from each.
        count: u32,
    },
}

impl Move {
    /// The heap that changes, or `None` if both do.
    pub fn heap(self) -> Option<HeapId> {
        match self {
            Self::Take { heap, .. } | Self::TakeAt { heap, .. } | Self::Split { heap, .. } => {
                Some(heap)
            }
            Self::TakeBoth { .. } => None,
        }
    }

    /// What is picked up to make it.
    pub fn target(self) -> Target {
        self.heap().map_or(Target::All, Target::One)
    }

    /// The number that a player chooses: the count, or of a split the left part.
    pub fn number(self) -> u32 {
        if let Self::Split { left, .. } = self { left } else { self.count() }
    }

    /// The move of the same kind and target that has this [`number`](Self::number), and
    /// that takes from the end.
    #[must_use]
    pub fn with_number(self, number: u32) -> Self {
        match self {
            Self::Take { heap, .. } | Self::TakeAt { heap, .. } => {
                Self::Take { heap, count: number }
            }
            Self::Split { heap, .. } => Self::Split { heap, left: number },
            Self::TakeBoth { .. } => Self::TakeBoth { count: number },
        }
    }

    /// Whether the move changes this heap.
    pub fn touches(self, id: HeapId) -> bool {
        self.heap().is_none_or(|heap| heap == id)
    }

    /// The matches that leave each heap it touches.
    pub fn count(self) -> u32 {
        match self {
            Self::Take { count, .. } | Self::TakeAt { count, .. } | Self::TakeBoth { count } => {
                count
            }
            Self::Split { .. } => 0,
        }
    }

    /// How many matches of a heap of `size` stay to the left of the move.
    pub fn left_of(self, size: u32) -> u32 {
        match self {
            Self::Take { count, .. } | Self::TakeBoth { count } => size.saturating_sub(count),
            Self::TakeAt { first, .. } => first.saturating_sub(1),
            Self::Split { left, .. } => left,
        }
    }
}
