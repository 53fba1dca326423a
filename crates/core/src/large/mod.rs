//! Heaps far too large to play, solved wherever a formula or a proved period serves.
//!
//! ```
//! use nim_core::large::Board;
//! use nim_core::{Outlook, Start};
//!
//! let start = Start { heaps: Some("1000000000000000000 6".into()), ..Start::of("kayles") };
//! assert_eq!(Board::read(&start)?.solve()?.outlook, Outlook::Winning);
//! # Ok::<(), nim_core::large::LargeError>(())
//! ```

mod periods;
mod sums;
mod values;
mod wholes;

pub use periods::prepare;
pub use values::count_lost;

use crate::limits::{MAX_LARGE_HEAPS, MAX_LARGE_SIZE, MAX_MATCHES};
use crate::notation::{LinkError, parse_large_numbers};
use crate::{Effort, HeapGame, Outlook, Readiness, Registry, Rule, SetupError, Start};

/// The most winning moves that are listed.
const MOST_WINS: usize = 100;

/// Why a large board has no answer.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum LargeError {
    /// It is no start of its game at any size.
    #[error(transparent)]
    Start(#[from] LinkError),
    /// Past [`MAX_LARGE_HEAPS`].
    #[error("that is {0} heaps, and the most is {MAX_LARGE_HEAPS}")]
    TooManyHeaps(usize),
    /// Past [`MAX_LARGE_SIZE`].
    #[error("a heap is larger than 10^18")]
    TooLarge,
    /// The game has no formula, and no period is proved for it here.
    #[error("no formula or proved period serves this game past {MAX_MATCHES} matches")]
    NoFormula,
    /// Its values do not decide misère play.
    #[error("no formula serves this game under misère")]
    NoMisere,
}

/// What a move does to one heap.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Take {
    /// Which heap, counting from 0.
    pub heap: usize,
    /// The matches that go.
    pub taken: u64,
    /// The right part of those that stay; 0 unless the heap splits.
    pub right: u64,
}

impl Take {
    fn plain(heap: usize, taken: u64) -> Self {
        Self { heap, taken, right: 0 }
    }
}

/// Who wins a large board, and how.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Answer {
    /// How the player to move fares.
    pub outlook: Outlook,
    /// The XOR of the values, where the game has them.
    pub nim_sum: Option<u64>,
    /// Some winning moves, and at least one if there is any.
    pub wins: Vec<Vec<Take>>,
}

impl Answer {
    fn of(wins: Vec<Vec<Take>>, nim_sum: Option<u64>) -> Self {
        Self { outlook: Outlook::losing_if(wins.is_empty()), nim_sum, wins }
    }
}

#[derive(Clone)]
enum Method {
    /// With one game, or one for each heap.
    Sum(Vec<HeapGame>),
    Whole(&'static wholes::Whole),
}

/// A start of up to [`MAX_LARGE_HEAPS`] heaps of up to [`MAX_LARGE_SIZE`].
#[derive(Clone)]
pub struct Board {
    start: Start,
    sizes: Vec<u64>,
    method: Method,
}

impl Board {
    /// Reads a start of any game that has heaps.
    pub fn read(start: &Start) -> Result<Self, LargeError> {
        let sizes = parse_large_numbers(start.pieces()).map_err(LinkError::from)?;
        if sizes.len() > MAX_LARGE_HEAPS {
            return Err(LargeError::TooManyHeaps(sizes.len()));
        } else if sizes.iter().any(|&size| size > MAX_LARGE_SIZE) {
            return Err(LargeError::TooLarge);
        }
        let names: Vec<_> = start.game.split(',').collect();
        let (kind, _) = Registry::ALL.find(names[0]).map_err(LinkError::from)?;
        let method = match wholes::of(kind) {
            Some(whole) if names.len() == 1 => Method::Whole(whole),
            None if !kind.mixes() => return Err(LargeError::NoFormula),
            _ if names.len() != 1 && names.len() != sizes.len() => {
                return Err(refusal(SetupError::GameListLength {
                    games: names.len(),
                    heaps: sizes.len(),
                }));
            }
            _ => {
                let games = names.iter().map(|name| Registry::ALL.heap_game(name));
                Method::Sum(games.collect::<Result<_, _>>().map_err(LinkError::from)?)
            }
        };
        Ok(Self { start: Start { heaps: None, ..start.clone() }, sizes, method })
    }

    /// The size of each heap.
    pub fn sizes(&self) -> &[u64] {
        &self.sizes
    }

    /// Whether what is taken from a heap joins the one before it, as on a staircase.
    pub fn hands_down(&self) -> bool {
        matches!(self.method, Method::Whole(whole) if whole.hands_down)
    }

    /// Advances the tables that [`solve`](Self::solve) would otherwise fill at once.
    pub fn prepare(&self, effort: &mut Effort) -> Readiness {
        let Method::Sum(games) = &self.method else { return Readiness::Ready };
        let sized = games.iter().zip(sums::largest(games, &self.sizes));
        Readiness::of_all(sized.map(|(game, size)| prepare(game, size, effort)))
    }

    /// Who wins, exactly.
    pub fn solve(&self) -> Result<Answer, LargeError> {
        match &self.method {
            _ if self.sizes.iter().all(|&size| size == 0) => Err(refusal(SetupError::NoMove)),
            Method::Sum(games) => sums::solve(games, &self.sizes, self.start.rule),
            Method::Whole(whole) => (whole.solve)(&self.start, &self.sizes),
        }
    }

    /// The sizes after a move.
    pub fn after(&self, mv: &[Take]) -> Vec<u64> {
        let mut sizes = self.sizes.clone();
        for &Take { heap, taken, right } in mv.iter().rev() {
            sizes[heap] -= taken + right;
            if right > 0 {
                sizes.insert(heap + 1, right);
            } else if heap > 0 && self.hands_down() {
                sizes[heap - 1] += taken;
            }
        }
        sizes
    }
}

fn refusal(error: SetupError) -> LargeError {
    LinkError::from(error).into()
}

/// The nim-sum of some values, and for each of them the value that it must be given to win.
/// That is the value itself where the position is lost.
fn targets(values: &[u64], rule: Rule) -> (u64, impl Fn(u64) -> u64 + use<>) {
    let nim_sum = values.iter().fold(0, |sum, value| sum ^ value);
    let big = values.iter().filter(|&&value| value > 1).count();
    let only_singles_beside = move |value| rule == Rule::Misere && big == usize::from(value > 1);
    (nim_sum, move |value| nim_sum ^ value ^ u64::from(only_singles_beside(value)))
}
