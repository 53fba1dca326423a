//! Text in and out: heaps as people type them, moves, games and links.
//!
//! Reading a link replays its moves through the rules, so no text can build an illegal game.

mod link;
mod moves;
mod numbers;
mod shorten;
mod typed;
mod variant;

pub use link::{AnyLink, CHOICE, Link, LinkError, LinkOf};
pub use moves::UnreadableMove;
pub(crate) use numbers::digits;
pub use numbers::{NumberError, join, parse_number, parse_numbers};
pub use shorten::Extent;
pub use typed::{Quoted, clean, plain};
pub use variant::VariantError;
