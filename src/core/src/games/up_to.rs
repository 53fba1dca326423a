use super::{Cut, HeapRules};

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

    fn cycle(&self) -> Option<u32> {
        Some(self.0.saturating_add(1))
    }
}
