//! History, seats, levels, hints and review, written once for any game.

mod game;
mod hint;
mod level;
mod review;
mod seats;
mod setup;

pub use game::{Game, Played};
pub use hint::{Change, Column, Hint, Win};
pub use level::Level;
pub(crate) use level::{MOST_TRIES, pick, pick_least, wins_at_once};
pub use review::{Mistake, Verdict};
pub use seats::{Seat, Seats};
pub use setup::{Opponent, Player, Setup};
