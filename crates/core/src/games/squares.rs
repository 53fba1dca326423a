//! Take a square.

use std::sync::Arc;

use super::{Kind, Make};
use crate::heaps::{Cut, HeapRules};

/// Its entry in the registry.
pub static KIND: Kind = Kind {
    key: "squares",
    parameter: None,
    misere: true,
    values: true,
    make: Make::Heap(|_| Ok(Arc::new(Squares))),
};

/// Take a square number.
pub(crate) struct Squares;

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
}
