//! Every sentence that is put together from the state of a game. Nothing here decides anything.

pub mod advice;
pub mod catalogue;
pub mod class;
pub mod daily;
pub mod disguise;
pub mod errors;
pub mod explorer;
pub mod feedback;
mod game;
pub mod heaps;
pub mod live;
pub mod misere;
pub mod notices;
pub mod play;
pub mod puzzles;
pub mod records;
pub mod review;
pub mod saving;
pub mod sharing;
mod sides;
pub mod written;

pub use catalogue::{Msg, all_of, any_of, sentences};
pub(crate) use catalogue::{msg, t, tn};
pub use game::GameWords;
pub use sides::{Mover, Sides};

/// "1 match", "2 matches".
pub fn matches(count: u32) -> String {
    tn!("{count} match", "{count} matches", count)
}
