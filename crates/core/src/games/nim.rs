//! Nim.

use std::sync::Arc;

use super::{Kind, Make};
use crate::heaps::{Cut, Cyclic, HeapRules, Values};

/// Nim itself.
pub static KIND: Kind = Kind {
    key: "nim",
    parameter: None,
    misere: true,
    values: true,
    make: Make::Heap(|_| Ok(Arc::new(Nim))),
};

/// Take any count.
pub(crate) struct Nim;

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
    fn values(&self) -> &dyn Values {
        &Cyclic
    }
}
