//! Grundy's game.

use std::sync::Arc;

use super::Kind;
use crate::{Cut, HeapRules, MoveShape};

/// Its entry in the registry.
pub static KIND: Kind = Kind::heap_by_heap("grundy", |_| Ok(Arc::new(Grundy)));

/// Split a heap into two of different sizes.
struct Grundy;

impl HeapRules for Grundy {
    /// Mirror images count once: the smaller part is always the left one.
    fn option_count(&self, size: u32) -> u32 {
        size.saturating_sub(1) / 2
    }

    fn option(&self, size: u32, index: u32) -> Cut {
        Cut { left: index + 1, taken: 0, right: size - index - 1 }
    }

    fn allows(&self, cut: Cut) -> bool {
        cut.left > 0 && cut.right > 0 && cut.left != cut.right
    }

    fn default_heaps(&self) -> Vec<u32> {
        vec![13]
    }

    fn shape(&self) -> MoveShape {
        MoveShape::SPLIT
    }
}
