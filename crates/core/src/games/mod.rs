//! One file of rules for each game, and the list of them all.

mod board;
pub mod chomp;
pub mod count;
mod draw;
pub mod fibonacci;
pub mod grundy;
pub mod hackenbush;
pub mod kayles;
mod kayles_misere;
mod kind;
pub mod lasker;
pub mod moore;
pub mod nim;
pub mod northcott;
pub mod octal;
mod octal_code;
pub mod pyramid;
mod registry;
pub mod ring;
pub mod squares;
pub mod staircase;
pub mod strip;
pub mod take_set;
pub mod turtles;
pub mod up_to;
pub mod written;
pub mod wythoff;

pub use board::BoardError;
use kind::Make;
pub use kind::{Kind, MakeHeapRules, Open, PartValues};
pub use octal_code::{OctalCode, OctalError};
pub use registry::{MIXED, Registry};
pub use take_set::CountSet;

impl Registry {
    /// Every game.
    pub const ALL: Self = Self::new(Self::KINDS);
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
        &count::KIND,
        &pyramid::KIND,
        &ring::KIND,
        &written::KIND,
    ];

    /// Nim alone, for a page that starts before the other games' rules have arrived.
    pub const NIM: Self = Self::new(const { &[&nim::KIND] });
}
