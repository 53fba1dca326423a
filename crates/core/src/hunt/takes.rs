//! What an octal code allows, sorted by what a move leaves.

use crate::OctalCode;

/// The most that a move of any code takes.
pub(super) const MOST_TAKEN: usize = crate::limits::MAX_OCTAL_DIGITS;

/// The counts that a move may take.
pub(super) struct TakeCounts {
    leaving_nothing: Vec<usize>,
    leaving_one: Vec<usize>,
    pub leaving_two: Vec<usize>,
}

impl TakeCounts {
    pub fn new(code: OctalCode) -> Self {
        let leaving =
            |what| (0..=MOST_TAKEN).filter(|&take| code.digit(take as u32) & what != 0).collect();
        Self {
            leaving_nothing: leaving(OctalCode::NOTHING),
            leaving_one: leaving(OctalCode::ONE_HEAP),
            leaving_two: leaving(OctalCode::TWO_HEAPS),
        }
    }

    /// The values that the size after those in `below` reaches without splitting.
    #[inline]
    pub fn unsplit(&self, below: &[u16]) -> impl Iterator<Item = u16> {
        let size = below.len();
        let emptied = (size <= MOST_TAKEN && self.leaving_nothing.contains(&size)).then_some(0);
        let shortened = self.leaving_one.iter().filter(move |&&take| take < size);
        shortened.map(move |take| below[size - take]).chain(emptied)
    }

    /// Each number of matches that a move on a heap of `size` may leave in two parts.
    #[inline]
    pub fn totals(&self, size: usize) -> impl Iterator<Item = usize> {
        self.leaving_two.iter().filter(move |&&take| take + 2 <= size).map(move |take| size - take)
    }
}
