#![doc = include_str!("../README.md")]
#![warn(missing_docs)]

pub mod bundles;
pub mod games;
mod heaps;
mod hunt;
pub mod large;
pub mod limits;
pub mod notation;
#[doc(hidden)]
pub mod order;
mod play;
mod position;
pub mod puzzles;
pub mod save;
#[doc(hidden)]
pub mod session;
mod slow;
pub mod teach;
pub mod written;

pub use fastrand::Rng;
pub use games::{CountSet, Kind, OctalCode, OctalError, PartValues, Registry};
pub use heaps::{
    Cut, Heap, HeapGame, HeapId, HeapMove, HeapRules, HeapSum, Heaps, Method, MoveShape, Period,
    Solving, Successor, mex, random_heaps,
};
pub use hunt::PeriodHunt;
pub use notation::Link;
pub use play::{
    Change, Column, Game, Hint, Level, Mistake, Opponent, Played, Player, Seat, Seats, Setup,
    Verdict, Win,
};
pub use position::{
    Assessment, Cause, Gist, Grounds, IllegalMove, Move, Moves, Outlook, Part, Pieces, Position,
    Rule, Rules, SearchError, SetupError, Solver, Start, Target,
};
pub use slow::{Effort, Readiness};
