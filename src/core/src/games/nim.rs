use super::{Cut, HeapRules};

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
    fn cycle(&self) -> Option<u32> {
        Some(u32::MAX)
    }
}
