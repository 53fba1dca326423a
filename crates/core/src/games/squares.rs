//! Take a square.

use std::sync::Arc;

use super::Kind;
use crate::{Cut, HeapRules, Solving};

/// Its entry in the registry.
pub static KIND: Kind = Kind::heap_by_heap("squares", |_| Ok(Arc::new(Squares)));

/// Take a square number.
struct Squares;

impl HeapRules for Squares {
    fn option_count(&self, size: u32) -> u32 {
        size.isqrt()
    }

    fn option(&self, size: u32, index: u32) -> Cut {
        Cut::from_end(size, (index + 1).pow(2))
    }

    fn allows(&self, cut: Cut) -> bool {
        cut.taken.isqrt().pow(2) == cut.taken
    }

    fn default_heaps(&self) -> Vec<u32> {
        vec![11, 18]
    }

    fn solving(&self, kind: &'static Kind) -> Solving {
        Solving::subtraction(kind, String::new(), None)
    }
}
