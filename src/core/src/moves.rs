use crate::{HeapId, Variant};

/// One turn. [`Position::play`](crate::Position::play) decides whether it is legal.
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
    /// Take the same count from both of Wythoff's heaps. Written `A:B2`.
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

/// Why a move was refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum IllegalMove {
    /// No move is left.
    #[error("the game is already over")]
    GameOver,
    /// The board has no heap of that name.
    #[error("there is no heap {0}")]
    NoSuchHeap(HeapId),
    /// A count of 0.
    #[error("a move must take at least 1 match")]
    TakesNothing,
    /// The heap has no matches.
    #[error("heap {0} is empty")]
    EmptyHeap(HeapId),
    /// The move reaches past the end of the heap.
    #[error("heap {0} has only {1} {noun}", noun = if *.1 == 1 { "match" } else { "matches" })]
    TooFew(HeapId, u32),
    /// A place of 0.
    #[error("the matches in a row are counted from 1")]
    NoSuchPlace,
    /// The heap's game has no such move.
    #[error("in heap {0} you must {rule}", rule = .1.move_in_words())]
    AgainstRules(HeapId, Variant),
    /// Both heaps at once, outside Wythoff's game.
    #[error("only Wythoff's game lets you take from two heaps at once")]
    OneHeapOnly,
}
