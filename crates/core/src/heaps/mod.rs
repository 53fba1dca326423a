//! Games played with heaps of matches: the board, and the sum of heaps that each follow a game.

mod board;
mod game;
mod heap;
mod misere;
mod moves;
mod period;
mod resist;
mod search;
mod sum;
mod table;
mod trap;
mod values;

pub use board::Heaps;
pub(crate) use board::spread;
pub use game::{Cut, HeapGame, HeapRules, MoveShape, Solving};
pub use heap::{Heap, HeapId};
pub use misere::Method;
pub(crate) use misere::{MakeMisere, Misere};
pub use moves::HeapMove;
pub use period::Period;
pub(crate) use period::Proof;
pub(crate) use resist::hardest_on_heaps;
pub(crate) use search::search_for;
pub use sum::HeapSum;
pub(crate) use table::{Table, Tabulate, Tabulated};
pub(crate) use values::{Cyclic, Values};
pub use values::{Successor, mex};

use crate::Rng;

/// `count` heaps of different sizes from 1 to `largest`, in random order.
///
/// There are fewer if `largest` is below `count`.
pub fn random_heaps(count: usize, largest: u32, rng: &mut Rng) -> Vec<u32> {
    let mut sizes = Vec::new();
    while sizes.len() < count.min(largest as usize) {
        let size = rng.u32(0..largest) + 1;
        if !sizes.contains(&size) {
            sizes.push(size);
        }
    }
    sizes
}
