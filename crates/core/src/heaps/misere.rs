//! Misère play where Nim's ending, applied to the values, would be wrong.

use super::Cut;
use crate::{Assessment, Heap, Heaps, SetupError};

/// How a sum of heaps is solved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Method {
    /// By the nim-sum of the heaps' values, with Nim's ending under misère.
    Values,
    /// Misère Kayles: by the nim-sum, except in a few classes of position.
    SibertConway,
    /// By trying every way to play.
    Search,
}

/// An exact way to solve misère play. It is a trait so that Nim alone links none.
pub(crate) trait Misere {
    fn method(&self) -> Method;

    /// Refuses a start that it cannot solve.
    fn admit(&self, _heaps: &Heaps) -> Result<(), SetupError> {
        Ok(())
    }

    /// As [`Rules::prepare`](crate::Rules::prepare).
    fn prepare(&self, heaps: &Heaps, effort: u32) -> bool;

    fn assess(&self, heaps: &Heaps) -> Assessment;

    /// The options that leave the other side losing, heap by heap.
    fn winning_cuts(&self, heaps: &Heaps) -> Vec<(Heap, Cut)>;
}
