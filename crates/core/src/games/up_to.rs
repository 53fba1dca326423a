//! Take 1 to k.

use std::sync::Arc;

use super::Kind;
use crate::heaps::Cyclic;
use crate::notation::parse_number;
use crate::{CountSet, Cut, HeapRules, Solving};

/// Its entry in the registry.
pub static KIND: Kind =
    Kind::heap_by_heap("upto", |most| Ok(Arc::new(UpTo(CountSet::check(parse_number(most)?)?))))
        .with_parameter("3");

/// Take from 1 to this many.
struct UpTo(u32);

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

    fn solving(&self, _: &'static Kind) -> Solving {
        Solving { values: Box::new(Cyclic), misere: None }
    }
}
