//! Kayles.

use std::sync::Arc;

use super::kayles_misere::SibertConway;
pub use super::kayles_misere::{SPECIAL_SIZES, is_exception};
use super::{Kind, Make};
use crate::heaps::{Cut, HeapRules, Misere, MoveShape, Proof, Search};

/// Its entry in the registry.
pub static KIND: Kind = Kind {
    key: "kayles",
    parameter: None,
    misere: true,
    values: true,
    make: Make::Heap(|_| Ok(Arc::new(Kayles))),
};

/// Take one match, or two that touch, from anywhere in a row.
pub(crate) struct Kayles;

impl HeapRules for Kayles {
    fn option_count(&self, size: u32) -> u32 {
        (2 * size).saturating_sub(1)
    }

    fn option(&self, size: u32, index: u32) -> Cut {
        let (left, taken) = (index / 2, index % 2 + 1);
        Cut { left, taken, right: size - left - taken }
    }

    fn allows(&self, cut: Cut) -> bool {
        cut.taken <= 2
    }

    fn default_heaps(&self) -> Vec<u32> {
        vec![5, 7]
    }

    fn shape(&self) -> MoveShape {
        MoveShape::Place
    }

    fn misere(&self, is_alone: bool) -> Option<&'static dyn Misere> {
        Some(if is_alone { &SibertConway } else { &Search })
    }

    fn period_proof(&self) -> Option<Proof> {
        Some(Proof::Octal { most_taken: 2 })
    }
}
