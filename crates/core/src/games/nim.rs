//! Nim.

use std::sync::Arc;

use super::Kind;
use crate::heaps::Cyclic;
use crate::{Cut, HeapGame, HeapRules, PartValues, Solving};

/// Nim itself.
pub static KIND: Kind =
    Kind::heap_by_heap("nim", |_| Ok(Arc::new(Nim))).with_values(PartValues::Sizes);

/// The game of a plain Nim heap.
pub(crate) fn heap_game() -> HeapGame {
    HeapGame::new(&KIND, Arc::new(Nim))
}

/// Take any count.
struct Nim;

impl HeapRules for Nim {
    fn option_count(&self, size: u32) -> u32 {
        size
    }

    fn option(&self, size: u32, index: u32) -> Cut {
        Cut::from_end(size, index + 1)
    }

    fn allows(&self, _: Cut) -> bool {
        true
    }

    fn default_heaps(&self) -> Vec<u32> {
        vec![3, 4, 5]
    }

    /// A heap's value is its size: the count never starts again.
    fn solving(&self, _: &'static Kind) -> Solving {
        Solving { values: Box::new(Cyclic), misere: None }
    }
}
