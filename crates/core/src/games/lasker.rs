//! Lasker's Nim: take any count from a heap, or split it in two.

use std::sync::Arc;

use super::Kind;
use crate::heaps::{Values, search_for};
use crate::{Cut, HeapGame, HeapRules, MoveShape, Solving};

/// Its entry in the registry.
pub static KIND: Kind = Kind::heap_by_heap("lasker", |_| Ok(Arc::new(Lasker)));

struct Lasker;

impl HeapRules for Lasker {
    /// The takes come first. Of two splits that mirror each other, the smaller part is on the left.
    fn option_count(&self, size: u32) -> u32 {
        size + size / 2
    }

    fn option(&self, size: u32, index: u32) -> Cut {
        match index.checked_sub(size) {
            None => Cut::from_end(size, index + 1),
            Some(split) => Cut { left: split + 1, taken: 0, right: size - split - 1 },
        }
    }

    fn allows(&self, cut: Cut) -> bool {
        cut.taken > 0 || (cut.left > 0 && cut.right > 0)
    }

    fn default_heaps(&self) -> Vec<u32> {
        vec![2, 5, 7]
    }

    fn shape(&self) -> MoveShape {
        MoveShape::COUNT.or_split()
    }

    fn solving(&self, _: &'static Kind) -> Solving {
        Solving { values: Box::new(Self), misere: Some(search_for) }
    }
}

/// A heap is worth its size, except that 3 and 4, 7 and 8 and so on swap values.
pub(crate) fn wide_value(size: u64) -> u64 {
    match size % 4 {
        3 => size + 1,
        0 => size.saturating_sub(1),
        _ => size,
    }
}

fn value(size: u32) -> u32 {
    wide_value(size.into()) as u32
}

impl Values for Lasker {
    fn value(&self, _: &HeapGame, size: u32) -> u32 {
        value(size)
    }

    fn cuts_to_value(&self, _: &HeapGame, size: u32, target: u32, most: usize) -> Vec<Cut> {
        // A swap undoes itself, so the one size that has a value is that value's value.
        let take = (value(target) < size).then(|| Cut::from_end(size, size - value(target)));
        let splits = (size..self.option_count(size)).map(|index| self.option(size, index));
        let splits = splits.filter(|cut| value(cut.left) ^ value(cut.right) == target);
        take.into_iter().chain(splits).take(most).collect()
    }

    fn search_cost(&self, _: &HeapGame, size: u32) -> u32 {
        size / 2
    }
}
