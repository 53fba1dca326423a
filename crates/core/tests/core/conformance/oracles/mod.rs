//! Each game's rules, written again as plainly as they can be. A file is named for its game's key.

mod pieces;
mod sum;

use nim_core::notation::join;
use nim_core::{Position, Registry};

use super::{Oracle, conform};
use crate::all_sizes;

/// Declares each file, and a test that runs the suite on its oracle.
macro_rules! oracles {
    ($($file:ident::$oracle:ident,)*) => {
        $(mod $file;

        #[test]
        fn $file() {
            conform::<$file::$oracle>(&stringify!($file).replace('_', "-"));
        })*

        const FILES: &[&str] = &[$(stringify!($file)),*];
    };
}

oracles! {
    nim::Nim,
    upto::UpTo,
    take::Take,
    squares::Squares,
    kayles::Kayles,
    grundy::Grundy,
    mixed::Mixed,
    wythoff::Wythoff,
    lasker::Lasker,
    octal::Octal,
    moore::Moore,
    fibonacci::Fibonacci,
    nimble::Nimble,
    silver::Silver,
    staircase::Staircase,
    northcott::Northcott,
    turtles::Turtles,
    mock_turtles::MockTurtles,
    ruler::Ruler,
    hackenbush::Hackenbush,
    chomp::Chomp,
    count::Count,
    pyramid::Pyramid,
    ring::Ring,
    rule::Written,
}

#[test]
fn every_game_has_an_oracle() {
    for kind in Registry::ALL.kinds() {
        assert!(FILES.contains(&&*kind.key.replace('-', "_")), "{} has no oracle", kind.key);
    }
}

/// Links to every board of this many heaps, of up to `largest` each.
fn boards(game: &str, heaps: u32, largest: u32) -> Vec<String> {
    let link = |sizes| format!("game={game}&heaps={}", join(sizes, "-"));
    all_sizes(heaps, largest).map(link).collect()
}

fn sizes(position: &Position) -> Vec<u32> {
    position.heaps().unwrap().sizes()
}
