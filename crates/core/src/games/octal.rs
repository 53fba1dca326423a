//! Octal games: a code says, for each count, what a take may leave of its heap.

use std::sync::Arc;

use super::{Kind, kayles_misere};
use crate::heaps::{MakeMisere, Proof, Table, Tabulate, search_for};
use crate::{Cause, Cut, HeapGame, HeapRules, MoveShape, OctalCode, SetupError, Solving};

/// Its entry in the registry.
pub static KIND: Kind = Kind::heap_by_heap("octal", |code| {
    let code = code.parse().map_err(|error| SetupError::Own(Cause::new(error)))?;
    Ok(Arc::new(Octal::new(code)))
})
.with_parameter("0.137");

#[derive(Clone, Copy)]
struct Octal {
    code: OctalCode,
    /// Whether some take may leave two heaps, which makes a heap a row with places.
    is_row: bool,
}

/// The ways to take one count from one heap, from the left.
struct Ways {
    taken: u32,
    kept: u32,
    /// Off the left end, which only a row has.
    first: bool,
    /// From within, leaving two heaps.
    within: u32,
    /// Off the right end, or the whole heap.
    last: bool,
}

impl Ways {
    fn count(&self) -> u32 {
        u32::from(self.first) + self.within + u32::from(self.last)
    }

    /// Those from within, less their mirror images.
    fn different_splits(&self) -> u32 {
        self.within.min(self.kept / 2)
    }

    fn leaving(&self, left: u32) -> Cut {
        Cut { left, taken: self.taken, right: self.kept - left }
    }

    fn nth(&self, index: u32) -> Cut {
        let left = index + u32::from(!self.first);
        self.leaving(if left > self.within { self.kept } else { left })
    }
}

impl Octal {
    fn new(code: OctalCode) -> Self {
        Self { code, is_row: code.digits().iter().any(|digit| digit & OctalCode::TWO_HEAPS != 0) }
    }

    fn may_leave(&self, taken: u32, heaps: u8) -> bool {
        self.code.digit(taken) & heaps != 0
    }

    fn ways(&self, size: u32) -> impl Iterator<Item = Ways> {
        // A split that takes nothing comes last, as in every game that has both.
        (1..=self.code.most_taken().min(size))
            .chain(self.may_leave(0, OctalCode::TWO_HEAPS).then_some(0))
            .map(move |taken| {
                let kept = size - taken;
                let at_end = if kept == 0 { OctalCode::NOTHING } else { OctalCode::ONE_HEAP };
                let last = self.may_leave(taken, at_end);
                let splits = self.may_leave(taken, OctalCode::TWO_HEAPS);
                let within = match (splits, taken) {
                    (false, _) => 0,
                    (true, 0) => kept / 2,
                    (true, _) => kept.saturating_sub(1),
                };
                Ways { taken, kept, first: last && self.is_row && kept > 0, within, last }
            })
    }
}

impl HeapRules for Octal {
    fn option_count(&self, size: u32) -> u32 {
        self.ways(size).map(|ways| ways.count()).sum()
    }

    fn option(&self, size: u32, mut index: u32) -> Cut {
        let holds_it =
            |ways: &Ways| index.checked_sub(ways.count()).map(|rest| index = rest).is_none();
        let ways = self.ways(size).find(holds_it).expect("the index is below the count");
        ways.nth(index)
    }

    fn allows(&self, cut: Cut) -> bool {
        self.may_leave(cut.taken, 1 << (u8::from(cut.left > 0) + u8::from(cut.right > 0)))
    }

    /// Where 9 and 12 have no move, one of the other two has the code's largest take.
    fn default_heaps(&self) -> Vec<u32> {
        let most = self.code.most_taken();
        if self.option_count(9) + self.option_count(12) > 0 {
            vec![9, 12]
        } else {
            vec![most, most + 2]
        }
    }

    fn shape(&self) -> MoveShape {
        let taking = if self.is_row { MoveShape::PLACE } else { MoveShape::COUNT };
        match (self.may_leave(0, OctalCode::TWO_HEAPS), self.code.digits()) {
            (false, _) => taking,
            (true, []) => MoveShape::SPLIT,
            (true, _) => taking.or_split(),
        }
    }

    fn parameter(&self) -> String {
        self.code.to_string()
    }

    fn octal_code(&self) -> Option<OctalCode> {
        Some(self.code)
    }

    fn solving(&self, kind: &'static Kind) -> Solving {
        let is_subtraction = self.code.digit(0) == 0
            && self.code.digits().iter().all(|digit| matches!(digit, 0 | 3));
        let misere: Option<MakeMisere> = match self.code {
            OctalCode::KAYLES => Some(kayles_misere::solver_for),
            _ if is_subtraction => None,
            _ => Some(search_for),
        };
        let proof = Some(Proof::Octal { most_taken: self.code.most_taken() });
        Solving { values: Table::shared(kind, self.parameter(), *self, proof), misere }
    }
}

/// The value of each way to split `kept` matches, from a left part of 1 up.
fn split_values(values: &[u32], kept: u32) -> impl Iterator<Item = u32> {
    let parts = values.get(1..kept as usize).unwrap_or_default();
    parts.iter().zip(parts.iter().rev()).map(|(left, right)| left ^ right)
}

/// A long row has 16 options for each match, too many to number one by one.
impl Tabulate for Octal {
    fn mark_options(&self, _: &HeapGame, size: u32, values: &[u32], reached: &mut [bool]) {
        for ways in self.ways(size) {
            if ways.last {
                reached[values[ways.kept as usize] as usize] = true;
            }
            for value in split_values(values, ways.kept).take(ways.different_splits() as usize) {
                reached[value as usize] = true;
            }
        }
    }

    fn find_cuts(
        &self,
        _: &HeapGame,
        size: u32,
        values: &[u32],
        target: u32,
        most: usize,
    ) -> Vec<Cut> {
        let mut cuts = Vec::new();
        for ways in self.ways(size) {
            let ends_fit = ways.last && values[ways.kept as usize] == target;
            cuts.extend((ways.first && ends_fit).then(|| ways.leaving(0)));
            // The second half of the splits mirrors the first.
            let (start, half) = (cuts.len(), ways.different_splits());
            for (left, value) in (1..=half).zip(split_values(values, ways.kept)) {
                if value == target && cuts.len() < most {
                    cuts.push(ways.leaving(left));
                }
            }
            for index in (start..cuts.len()).rev() {
                let Cut { left, right, .. } = cuts[index];
                cuts.extend((left != right && ways.taken > 0).then(|| ways.leaving(right)));
            }
            cuts.extend(ends_fit.then(|| ways.leaving(ways.kept)));
            if cuts.len() >= most {
                break;
            }
        }
        cuts.truncate(most);
        cuts
    }
}
