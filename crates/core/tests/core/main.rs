//! The core's tests, as one program so that they link once.

mod boards;
mod browser;
mod conformance;
mod heap_games;
mod links;
mod misere;
mod opponents;
mod periods;
mod players;
mod properties;
mod published;
mod questions;
mod rules;
mod saves;
mod sessions;
mod simulations;
mod stored;
mod tabs;
mod teaching;

use nim_core::notation::Link;
use nim_core::{AnyPosition, Game, Move, Position, Registry};

fn link(fragment: &str) -> Link {
    Link::parse(fragment).unwrap().unwrap()
}

fn game(fragment: &str) -> Game {
    link(fragment).game
}

fn position(fragment: &str) -> Position {
    game(fragment).position().clone()
}

fn any_position(fragment: &str) -> AnyPosition {
    Registry::ALL.read_link(fragment).unwrap().unwrap().game.position().clone()
}

fn mv(text: &str) -> Move {
    text.parse().unwrap()
}

/// Every list of `heaps` sizes from 0 to `largest`.
fn all_sizes(heaps: u32, largest: u32) -> impl Iterator<Item = Vec<u32>> {
    let base = largest + 1;
    (0..base.pow(heaps))
        .map(move |code| (0..heaps).map(|place| code / base.pow(place) % base).collect())
}
