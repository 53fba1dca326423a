//! Grundy values: worked out once for each game, and kept.

use std::cell::RefCell;

use crate::games::{Cut, HeapRules};
use crate::limits::{MAX_HEAPS, MAX_MATCHES};
use crate::{Period, Variant};

/// Enough for a board on which every heap follows its own set, twice over.
const TABLES_KEPT: usize = 2 * MAX_HEAPS;
/// How far a subtraction game is followed in search of its period.
const PERIOD_SEARCH_LIMIT: u32 = 1 << 16;

thread_local! {
    static TABLES: RefCell<Vec<Table>> = const { RefCell::new(Vec::new()) };
}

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

struct Table {
    variant: Variant,
    values: Vec<u32>,
    period: Option<Period>,
}

impl Table {
    /// Works toward `size`, looking at roughly `effort` options at most.
    fn extend(&mut self, rules: &dyn HeapRules, size: u32, mut effort: u32) {
        let mut reachable = Vec::new();
        while self.values.len() <= size as usize && effort > 0 {
            let next = self.values.len();
            if let Some(period) = self.period {
                self.values.push(self.values[next - period.length as usize]);
                continue;
            }
            let options = rules.option_count(next as u32);
            reachable.clear();
            for index in 0..options {
                reachable.push(value_after(rules.option(next as u32, index), &self.values));
            }
            self.values.push(mex(&reachable));
            effort = effort.saturating_sub(options);
            if next.is_power_of_two() {
                self.period = rules.period_proof().and_then(|proof| proof.period_of(&self.values));
            }
        }
    }
}

fn value_after(cut: Cut, values: &[u32]) -> u32 {
    values[cut.left as usize] ^ values[cut.right as usize]
}

impl Variant {
    fn with_table<T>(&self, size: u32, effort: u32, read: impl FnOnce(&Table) -> T) -> T {
        TABLES.with_borrow_mut(|tables| read(self.extend_table(tables, size, effort)))
    }

    fn extend_table<'a>(&self, tables: &'a mut Vec<Table>, size: u32, effort: u32) -> &'a Table {
        let index = tables.iter().position(|table| table.variant == *self).unwrap_or_else(|| {
            if tables.len() == TABLES_KEPT {
                tables.remove(0);
            }
            tables.push(Table { variant: self.clone(), values: Vec::new(), period: None });
            tables.len() - 1
        });
        self.with_rules(|rules| tables[index].extend(rules, size, effort));
        &tables[index]
    }

    fn cycle(&self) -> Option<u32> {
        self.with_rules(|rules| rules.cycle())
    }

    /// The size of the Nim heap that a heap of this game plays like.
    ///
    /// ```
    /// assert_eq!(nim_core::Variant::Kayles.value(5), 4);
    /// ```
    pub fn value(&self, size: u32) -> u32 {
        match self.cycle() {
            Some(cycle) => size % cycle,
            None => self.with_table(size, u32::MAX, |table| table.values[size as usize]),
        }
    }

    /// Does one slice of the work that [`value`](Self::value) needs, of about `effort`
    /// options, and says whether it is all done. Only Grundy's game takes long.
    pub fn prepare(&self, size: u32, effort: u32) -> bool {
        self.cycle().is_some()
            || self.with_table(size, effort, |table| table.values.len() > size as usize)
    }

    /// The least period of the values, where it is proved and not merely observed.
    pub fn period(&self) -> Option<Period> {
        if let Some(length) = self.cycle() {
            return (length <= MAX_MATCHES + 1).then_some(Period { start: 0, length });
        }
        self.with_rules(|rules| rules.period_proof())?;
        self.with_table(PERIOD_SEARCH_LIMIT, u32::MAX, |table| table.period)
    }

    /// Every option of a heap, with mirror images left out. Its value is their [`mex`].
    pub fn successors(&self, size: u32) -> Vec<Successor> {
        (0..self.option_count(size))
            .map(|index| self.with_rules(|rules| rules.option(size, index)))
            .filter(|cut| cut.right == 0 || (1..=cut.right).contains(&cut.left))
            .map(|Cut { left, taken, right }| Successor {
                taken,
                parts: (left, right),
                value: self.value(left) ^ self.value(right),
            })
            .collect()
    }

    /// The options of a heap that leave it with the value `target`.
    pub(crate) fn cuts_to_value(&self, size: u32, target: u32) -> Vec<Cut> {
        let mut cuts = Vec::new();
        if let Some(cycle) = self.cycle() {
            if target < cycle.min(size) && size % cycle != target {
                cuts.push(Cut::from_end(size, (size - target) % cycle));
            }
            return cuts;
        }
        self.with_table(size, u32::MAX, |table| {
            self.with_rules(|rules| {
                for index in 0..rules.option_count(size) {
                    let cut = rules.option(size, index);
                    if value_after(cut, &table.values) == target {
                        cuts.push(cut);
                    }
                }
            });
        });
        cuts
    }

    /// How many options [`cuts_to_value`](Self::cuts_to_value) looks at.
    pub(crate) fn search_cost(&self, size: u32) -> u32 {
        if self.cycle().is_some() { 1 } else { self.option_count(size) }
    }
}
