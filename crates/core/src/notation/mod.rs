//! Text in and out: heaps as people type them, moves, games and links.
//!
//! Reading a link replays its moves through the rules, so no text can build an illegal game.

mod link;
mod moves;
mod name;
mod numbers;
mod people;
mod shorten;
mod typed;

pub use link::{CHOICE, Link, LinkError};
pub use moves::UnreadableMove;
pub use name::NameError;
pub use numbers::{
    NumberError, digits, join, parse_large_number, parse_large_numbers, parse_number, parse_numbers,
};
pub use people::{MAX_NAME_CHARS, name_word, read_name_word, tidy_name};
pub use shorten::Extent;
pub use typed::{Quoted, clean, plain};
