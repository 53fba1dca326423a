//! History, seats, levels, hints and review, written once for any game.

mod advice;
mod game;
mod level;
mod review;
mod seats;
mod setup;

pub use advice::{Advice, Change, Column, Step};
pub use game::{AnyGame, AnyPlayed, GameOf, PlayedOf};
pub use level::Level;
pub(crate) use level::{MOST_TRIES, narrowest_try, pick, pick_least, wins_at_once};
pub use review::{Mistake, Verdict};
pub use seats::{Seat, Seats};
pub use setup::{AnySetup, Opponent, Player, SetupOf};
