//! Nim's relatives: a gallery to play them from, and an explorer for their values.

mod chart;
mod explorer;
mod gallery;
mod mixer;

pub use explorer::ExplorerScreen;
pub use gallery::GalleryScreen;
use nim_core::notation::Link;
use nim_core::{Game, Position, Setup};

/// The fragment of a new game from this start.
fn fragment_of(start: Position) -> String {
    Link::from(Game::new(Setup { start, ..Setup::default() })).to_string()
}
