//! Misère play where Nim's ending, applied to the values, would be wrong.

use std::sync::Arc;

use super::Cut;
use crate::{Assessment, Effort, Heap, Heaps, Readiness, SetupError};

/// How a sum of heaps is solved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Method {
    /// By the nim-sum of the heaps' values, with Nim's ending under misère.
    Values,
    /// By the nim-sum, except in a few classes of position.
    Exceptions,
    /// By trying every way to play.
    Search,
}

/// Finds the way to solve a start under misère, or refuses one that it cannot solve.
pub(crate) type MakeMisere = fn(&Heaps) -> Result<Arc<dyn Misere>, SetupError>;

/// An exact way to solve misère play. It is a trait so that Nim alone links none.
pub(crate) trait Misere: Send + Sync {
    fn method(&self) -> Method;

    fn prepare(&self, heaps: &Heaps, effort: &mut Effort) -> Readiness;

    fn assess(&self, heaps: &Heaps) -> Assessment;

    /// The options that leave the other side losing, heap by heap.
    fn winning_cuts(&self, heaps: &Heaps) -> Vec<(Heap, Cut)>;
}
