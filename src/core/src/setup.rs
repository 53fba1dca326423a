use crate::limits::{MAX_COUNTS, MAX_HEAPS};
use crate::{HeapId, Level, Position, Rng};

/// A side. Against the computer, `One` is the person and `Two` is the computer.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Player {
    /// You, or Player 1.
    #[default]
    One,
    /// The computer, or Player 2.
    Two,
}

impl Player {
    /// The opposite side.
    #[must_use]
    pub fn other(self) -> Self {
        match self {
            Self::One => Self::Two,
            Self::Two => Self::One,
        }
    }
}

/// Who plays as [`Player::Two`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Opponent {
    /// The computer, at this level.
    Computer(Level),
    /// Another person.
    Friend,
}

impl Opponent {
    /// Every opponent, weakest computer first.
    pub const ALL: [Self; 4] = [
        Self::Computer(Level::Easy),
        Self::Computer(Level::Medium),
        Self::Computer(Level::Hard),
        Self::Friend,
    ];
}

impl Default for Opponent {
    fn default() -> Self {
        Self::Computer(Level::Medium)
    }
}

/// Everything that is settled before the first move.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Setup {
    /// The heaps, their games and the rule.
    pub start: Position,
    /// Who plays the second side.
    pub opponent: Opponent,
    /// Who moves first.
    pub first: Player,
}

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
    /// Wythoff's game on other than two heaps.
    #[error("Wythoff's game needs exactly two heaps, not {0}")]
    WythoffHeaps(usize),
    /// Wythoff's game beside another.
    #[error("Wythoff's game cannot be mixed with other games")]
    WythoffMixed,
    /// Misère in a game where heaps split.
    #[error("misère is not offered where heaps can split, as no short exact method is known")]
    MisereUnsolved,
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
}

/// `count` heaps of different sizes from 1 to `largest`, in random order.
///
/// There are fewer if `largest` is below `count`.
pub fn random_heaps(count: usize, largest: u32, rng: &mut Rng) -> Vec<u32> {
    let mut sizes = Vec::new();
    while sizes.len() < count.min(largest as usize) {
        let size = rng.u32(0..largest) + 1;
        if !sizes.contains(&size) {
            sizes.push(size);
        }
    }
    sizes
}
