//! Sets up a board of any game: typed, ready-made or by hand. Settings, the solver and a set's
//! tasks all use it.

pub mod choices;
mod draft;
mod fields;
mod rows;
mod sketch;

pub use draft::Draft;
pub use fields::{fields, game_choice, mover_choice, presets, rule_choice};
pub use sketch::{by_hand, by_hand_on_request};
