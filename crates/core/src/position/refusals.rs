//! Why a start or a move is refused. `Display` is for programs: players get words from the data.

use std::error::Error;
use std::sync::Arc;

use crate::limits::{MAX_COUNTS, MAX_HEAPS};
use crate::{HeapGame, HeapId, Kind};

/// A refusal that only one game has, in that game's own error type.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{0}")]
pub struct Cause(Arc<dyn Error + Send + Sync>);

impl Cause {
    /// Wraps a game's own error.
    pub fn new(error: impl Error + Send + Sync + 'static) -> Self {
        Self(Arc::new(error))
    }

    /// The error, if it is of this type.
    pub fn downcast<E: Error + 'static>(&self) -> Option<&E> {
        (&*self.0 as &dyn Error).downcast_ref()
    }
}

impl PartialEq for Cause {
    fn eq(&self, other: &Self) -> bool {
        self.to_string() == other.to_string()
    }
}

impl Eq for Cause {}

/// Why a game cannot start.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SetupError {
    /// An empty list of heaps.
    #[error("there are no heaps; give their sizes, such as 3 4 5")]
    NoHeaps,
    /// More heaps than letters.
    #[error("that is {0} heaps, and the most is {MAX_HEAPS}")]
    TooManyHeaps(usize),
    /// A heap past the limit.
    #[error("heap {0} is too large; the most is 10,000 matches")]
    HeapTooLarge(HeapId),
    /// The game would be over before it began.
    #[error("these heaps leave no legal move, so there is nothing to play")]
    NoMove,
    /// A list of games that is neither one game nor one for each heap.
    #[error("there are {games} games for {heaps} {noun}; name one game, or one for each heap",
        noun = if *.heaps == 1 { "heap" } else { "heaps" })]
    GameListLength {
        /// Games named.
        games: usize,
        /// Heaps given.
        heaps: usize,
    },
    /// A game that needs a certain number of heaps was given another.
    #[error("this game needs a different number of heaps: {wanted}, not {given}")]
    HeapCount {
        /// Heaps needed.
        wanted: usize,
        /// Heaps given.
        given: usize,
    },
    /// A game that is not a sum of heaps, beside another.
    #[error("{} cannot be mixed with other games", .0.key)]
    Unmixable(&'static Kind),
    /// Misère in a game that does not offer it.
    #[error("misère is not offered in this game, as it cannot be played exactly")]
    MisereUnsolved,
    /// Misère that has no theory, on a board too large to search.
    #[error("misère is searched in this game, for up to {most} matches; this board has {given}")]
    MisereTooLarge {
        /// The most matches that are searched.
        most: u32,
        /// The matches given.
        given: u32,
    },
    /// An empty set of counts.
    #[error("the set of counts is empty; give at least one, such as 1 3 4")]
    NoCounts,
    /// A count of 0.
    #[error("a count of 0 would take nothing; each count must be at least 1")]
    ZeroCount,
    /// A count past the limit.
    #[error("a count is too large; the most is 10,000")]
    CountTooLarge,
    /// A set past the limit.
    #[error("the set has too many counts; the most is {MAX_COUNTS}")]
    TooManyCounts,
    /// A board that cannot exist in its game.
    #[error(transparent)]
    Own(Cause),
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
    /// Text that the game does not read as a move.
    #[error("this game has no such move")]
    NoSuchMove,
    /// The heap's game has no such move.
    #[error("heap {0} follows the rules of {1}, which do not allow it")]
    NotAllowed(HeapId, HeapGame),
    /// Against a rule that only this game has.
    #[error(transparent)]
    Own(Cause),
}
