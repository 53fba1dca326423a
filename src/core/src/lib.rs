#![doc = include_str!("../README.md")]
#![warn(missing_docs)]

mod analysis;
pub mod bundles;
mod game;
mod games;
mod heap;
mod hint;
pub mod limits;
mod moves;
pub mod notation;
mod opponent;
mod period;
mod position;
mod review;
mod rule;
pub mod save;
mod setup;
pub mod teach;
mod values;
mod variant;

pub use analysis::{Analysis, Preview, Reason};
pub use fastrand::Rng;
pub use game::{Game, Played};
pub use games::{CountSet, MoveShape, wythoff};
pub use heap::{Heap, HeapId};
pub use hint::{Clue, Hint, Working};
pub use moves::{IllegalMove, Move};
pub use opponent::Level;
pub use period::Period;
pub use position::Position;
pub use review::{Mistake, Verdict};
pub use rule::{Outlook, Rule};
pub use setup::{Opponent, Player, Setup, SetupError, random_heaps};
pub use values::{Successor, mex};
pub use variant::Variant;
