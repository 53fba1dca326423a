//! One file of rules for each game, and the list of them all.

mod board;
pub mod chomp;
mod draw;
pub mod fibonacci;
pub mod grundy;
pub mod hackenbush;
pub mod kayles;
mod kayles_misere;
pub mod lasker;
pub mod moore;
pub mod nim;
pub mod northcott;
pub mod octal;
mod octal_code;
mod registry;
pub mod squares;
pub mod staircase;
pub mod strip;
pub mod take_set;
pub mod turtles;
pub mod up_to;
pub mod wythoff;

pub use board::BoardError;
pub use nim::KIND as NIM;
pub use octal_code::{OctalCode, OctalError};
use registry::Make;
pub use registry::{Kind, MIXED, Registry};
pub use take_set::CountSet;

use crate::HeapGame;

impl Registry {
    /// Every game.
    pub const ALL: Self = Self(Self::KINDS);
    const KINDS: &[&Kind] = &[
        &nim::KIND,
        &up_to::KIND,
        &take_set::KIND,
        &squares::KIND,
        &kayles::KIND,
        &grundy::KIND,
        &wythoff::KIND,
        &lasker::KIND,
        &octal::KIND,
        &moore::KIND,
        &fibonacci::KIND,
        &strip::NIMBLE,
        &strip::SILVER,
        &staircase::KIND,
        &northcott::KIND,
        &turtles::TURTLES,
        &turtles::MOCK_TURTLES,
        &turtles::RULER,
        &hackenbush::KIND,
        &chomp::KIND,
    ];

    /// Nim alone, for a page that starts before the other games' rules have arrived.
    pub const NIM: Self = Self(const { &[&nim::KIND] });
}

/// The game of a plain Nim heap.
pub(crate) fn nim_heap() -> HeapGame {
    HeapGame::new(&NIM, std::sync::Arc::new(nim::Nim))
}
