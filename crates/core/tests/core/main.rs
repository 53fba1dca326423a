//! The core's tests, as one program so that they link once.

mod boards;
mod browser;
mod conformance;
mod heap_games;
mod large;
mod links;
mod misere;
mod opponents;
mod own_games;
mod periods;
mod players;
mod properties;
mod published;
mod puzzles;
mod rules;
mod sessions;
mod simulations;
mod slow;
mod stored;
mod tabs;
mod teaching;
mod written;

use nim_core::{Game, Link, Move, Position, Registry};

fn link(fragment: &str) -> Link {
    Registry::ALL.read_link(fragment).unwrap().unwrap()
}

fn game(fragment: &str) -> Game {
    link(fragment).game
}

fn position(fragment: &str) -> Position {
    game(fragment).position().clone()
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
