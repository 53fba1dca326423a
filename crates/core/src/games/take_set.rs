//! Take from a set.

use std::sync::Arc;

use super::Kind;
use crate::limits::{MAX_COUNTS, MAX_MATCHES};
use crate::notation::{join, parse_numbers};
use crate::{Cut, HeapRules, SetupError, Solving};

/// Its entry in the registry.
pub static KIND: Kind =
    Kind::heap_by_heap("take", |counts| Ok(Arc::new(CountSet::new(&parse_numbers(counts)?)?)))
        .with_parameter("1-3-4");

/// The counts that a subtraction game allows: ascending, distinct and never empty.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct CountSet(Arc<[u32]>);

impl CountSet {
    /// Order and repeats do not matter.
    ///
    /// ```
    /// assert_eq!(nim_core::CountSet::new(&[4, 1, 3, 1])?.counts(), [1, 3, 4]);
    /// # Ok::<(), nim_core::SetupError>(())
    /// ```
    pub fn new(counts: &[u32]) -> Result<Self, SetupError> {
        let mut sorted = Vec::new();
        for &count in counts {
            Self::check(count)?;
            if let Err(place) = sorted.binary_search(&count) {
                sorted.insert(place, count);
            }
            if sorted.len() > MAX_COUNTS {
                return Err(SetupError::TooManyCounts);
            }
        }
        if sorted.is_empty() {
            return Err(SetupError::NoCounts);
        }
        Ok(Self(sorted.into()))
    }

    pub(crate) fn check(count: u32) -> Result<u32, SetupError> {
        match count {
            0 => Err(SetupError::ZeroCount),
            1..=MAX_MATCHES => Ok(count),
            _ => Err(SetupError::CountTooLarge),
        }
    }

    /// The counts, smallest first.
    pub fn counts(&self) -> &[u32] {
        &self.0
    }

    fn largest(&self) -> u32 {
        self.0[self.0.len() - 1]
    }
}

impl HeapRules for CountSet {
    fn option_count(&self, size: u32) -> u32 {
        self.0.partition_point(|&count| count <= size) as u32
    }

    fn option(&self, size: u32, index: u32) -> Cut {
        Cut::from_end(size, self.0[index as usize])
    }

    fn allows(&self, cut: Cut) -> bool {
        self.0.contains(&cut.taken)
    }

    fn default_heaps(&self) -> Vec<u32> {
        let largest = self.largest();
        vec![(2 * largest + 2).min(MAX_MATCHES), (3 * largest + 1).min(MAX_MATCHES)]
    }

    fn parameter(&self) -> String {
        join(self.counts(), "-")
    }

    fn solving(&self, kind: &'static Kind) -> Solving {
        Solving::subtraction(kind, self.parameter(), Some(self.largest()))
    }
}
