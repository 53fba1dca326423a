#![doc = include_str!("../README.md")]
#![warn(missing_docs)]

pub mod bundles;
mod compat;
pub mod games;
mod heaps;
mod hunt;
pub mod limits;
pub mod notation;
mod play;
mod position;
pub mod save;
pub mod session;
pub mod teach;

pub use compat::{
    Analysis, Clue, Game, Hint, Played, Position, Preview, Reason, Setup, Variant, Working,
};
pub use fastrand::Rng;
pub use games::{CountSet, Kind, OctalCode, OctalError, Registry, wythoff};
pub use heaps::{
    Heap, HeapGame, HeapId, HeapSum, Heaps, Method, Move, MoveShape, Period, Successor, mex,
    random_heaps,
};
pub use hunt::PeriodHunt;
pub use play::{
    Advice, AnyGame, AnyPlayed, AnySetup, Change, Column, GameOf, Level, Mistake, Opponent,
    PlayedOf, Player, Seat, Seats, SetupOf, Step, Verdict,
};
pub use position::{
    AnyMove, AnyPosition, Assessment, Cause, Grounds, IllegalMove, Outlook, Part, Rule, Rules,
    SetupError, Start, Target,
};
