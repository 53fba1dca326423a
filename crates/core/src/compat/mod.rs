//! The typed API of the first seven games, which programs are promised.
//!
//! It hands all the work to [`Rules`](crate::Rules) and the code written on that. Later games
//! are not added here: they come through the [`Registry`](crate::Registry).

mod analysis;
mod game;
mod hint;
mod position;
mod variant;

pub use analysis::{Analysis, Preview, Reason};
pub use game::{Game, Played, Setup};
pub use hint::{Clue, Hint, Working};
pub use position::Position;
pub use variant::Variant;
