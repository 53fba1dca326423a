//! Take 1 to k.

use std::sync::Arc;

use super::{Kind, Make};
use crate::CountSet;
use crate::heaps::{Cut, Cyclic, HeapRules, Values};
use crate::notation::parse_number;

/// Its entry in the registry.
pub static KIND: Kind = Kind {
    key: "upto",
    parameter: Some("3"),
    misere: true,
    values: true,
    make: Make::Heap(|most| Ok(Arc::new(UpTo(CountSet::check(parse_number(most)?)?)))),
};

/// Take from 1 to this many.
pub(crate) struct UpTo(pub u32);

impl HeapRules for UpTo {
    fn option_count(&self, size: u32) -> u32 {
        size.min(self.0)
    }

    fn option(&self, size: u32, index: u32) -> Cut {
        Cut::from_end(size, index + 1)
    }

    fn allows(&self, cut: Cut) -> bool {
        cut.taken <= self.0
    }

    fn default_heaps(&self) -> Vec<u32> {
        vec![5, 7, 9]
    }

    fn parameter(&self) -> String {
        self.0.to_string()
    }

    fn values(&self) -> &dyn Values {
        &Cyclic
    }
}
