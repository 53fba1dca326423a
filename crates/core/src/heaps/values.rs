//! Grundy values, and the options that lead to them.

use super::Cut;
use crate::limits::MAX_MATCHES;
use crate::{Effort, HeapGame, Period, Readiness};

/// The least whole number that is not among `values`.
///
/// ```
/// assert_eq!(nim_core::mex(&[0, 1, 3, 1]), 2);
/// ```
pub fn mex(values: &[u32]) -> u32 {
    let mut seen = vec![false; values.len()];
    for &value in values {
        if let Some(slot) = seen.get_mut(value as usize) {
            *slot = true;
        }
    }
    seen.iter().take_while(|&&seen| seen).count() as u32
}

/// What one move leaves of a heap.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Successor {
    /// The matches taken.
    pub taken: u32,
    /// The parts left; the second is 0 unless the heap split.
    pub parts: (u32, u32),
    /// The Grundy value of those parts together.
    pub value: u32,
}

/// A way to find a game's values. It is a trait so that Nim alone links no table.
pub(crate) trait Values: Send + Sync {
    fn value(&self, game: &HeapGame, size: u32) -> u32;
    fn prepare(&self, _game: &HeapGame, _size: u32, _effort: &mut Effort) -> Readiness {
        Readiness::Ready
    }
    fn period(&self, _game: &HeapGame) -> Option<Period> {
        None
    }
    /// Takes over the values that have proved a period elsewhere.
    fn learn(&self, _values: &[u16], _period: Period) {}
    /// The first `most` options of a heap that leave it with the value `target`.
    fn cuts_to_value(&self, game: &HeapGame, size: u32, target: u32, most: usize) -> Vec<Cut>;
    /// How many options that looks at.
    fn search_cost(&self, game: &HeapGame, size: u32) -> u32;
}

/// For a game that takes any count up to some most: values count up from 0, and start again.
pub(crate) struct Cyclic;

fn cycle(game: &HeapGame) -> u32 {
    game.option_count(u32::MAX).saturating_add(1)
}

impl Values for Cyclic {
    fn value(&self, game: &HeapGame, size: u32) -> u32 {
        size % cycle(game)
    }

    fn period(&self, game: &HeapGame) -> Option<Period> {
        let length = cycle(game);
        (length <= MAX_MATCHES + 1).then_some(Period { start: 0, length })
    }

    fn cuts_to_value(&self, game: &HeapGame, size: u32, target: u32, _: usize) -> Vec<Cut> {
        let cycle = cycle(game);
        if target < cycle.min(size) && size % cycle != target {
            vec![Cut::from_end(size, (size - target) % cycle)]
        } else {
            Vec::new()
        }
    }

    fn search_cost(&self, _: &HeapGame, _: u32) -> u32 {
        1
    }
}

impl HeapGame {
    /// The first `most` options of a heap that leave it with the value `target`.
    pub(crate) fn cuts_to_value(&self, size: u32, target: u32, most: usize) -> Vec<Cut> {
        // By the definition of a value, no option has the same one.
        if target == self.value(size) {
            return Vec::new();
        }
        self.solving.values.cuts_to_value(self, size, target, most)
    }

    pub(crate) fn learn(&self, values: &[u16], period: Period) {
        self.solving.values.learn(values, period);
    }

    pub(crate) fn options(&self, size: u32) -> impl Iterator<Item = Cut> {
        (0..self.option_count(size)).map(move |index| self.rules.option(size, index))
    }

    /// The size of the Nim heap that a heap of this game plays like.
    pub fn value(&self, size: u32) -> u32 {
        self.solving.values.value(self, size)
    }

    /// Advances the slow work that [`value`](Self::value) would otherwise do at once.
    pub fn prepare(&self, size: u32, effort: &mut Effort) -> Readiness {
        self.solving.values.prepare(self, size, effort)
    }

    /// The least period of the values, where it is proved and not merely observed.
    pub fn period(&self) -> Option<Period> {
        self.solving.values.period(self)
    }

    /// Every option of a heap, with mirror images left out. Its value is their [`mex`].
    pub fn successors(&self, size: u32) -> Vec<Successor> {
        self.options(size)
            .filter(|cut| cut.right == 0 || (1..=cut.right).contains(&cut.left))
            .map(|Cut { left, taken, right }| Successor {
                taken,
                parts: (left, right),
                value: self.value(left) ^ self.value(right),
            })
            .collect()
    }
}
