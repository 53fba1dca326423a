//! Kayles.

use std::sync::Arc;

pub use super::kayles_misere::{SPECIAL_SIZES, is_exception};
use super::{Kind, kayles_misere};
use crate::heaps::{Proof, Table, Tabulated};
use crate::{Cut, HeapRules, MoveShape, Solving};

/// Its entry in the registry.
pub static KIND: Kind = Kind::heap_by_heap("kayles", |_| Ok(Arc::new(Kayles)));

/// Take one match, or two that touch, from anywhere in a row.
struct Kayles;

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
        MoveShape::PLACE
    }

    fn solving(&self, kind: &'static Kind) -> Solving {
        let proof = Some(Proof::Octal { most_taken: 2 });
        let values = Table::shared(kind, String::new(), Tabulated, proof);
        Solving { values, misere: Some(kayles_misere::solver_for) }
    }
}
