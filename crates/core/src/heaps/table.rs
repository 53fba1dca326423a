//! Values that have no formula: worked out once for each game, and kept.

use std::cell::RefCell;

use super::{Cut, Values};
use crate::limits::MAX_HEAPS;
use crate::{HeapGame, MoveShape, Period};

/// Enough for a board on which every heap follows its own set, twice over.
const TABLES_KEPT: usize = 2 * MAX_HEAPS;
/// How far a game is followed in search of its period, if its heaps never split.
const PERIOD_SEARCH_LIMIT: u32 = 1 << 16;
/// The same if they do, when the work grows with the square of the size.
const SPLITTING_PERIOD_SEARCH_LIMIT: u32 = 1 << 12;

thread_local! {
    static TABLES: RefCell<Vec<Table>> = const { RefCell::new(Vec::new()) };
}

/// How a table reads a heap's options, given the `values` of all the smaller heaps.
pub(crate) trait Tabulate {
    /// Marks the value of each option.
    fn mark_options(&self, game: &HeapGame, size: u32, values: &[u32], reached: &mut [bool]);

    /// The first `most` options that have the value `target`.
    fn find_cuts(
        &self,
        game: &HeapGame,
        size: u32,
        values: &[u32],
        target: u32,
        most: usize,
    ) -> Vec<Cut>;
}

/// For any game: it asks for the options one by one.
pub(super) struct Tabulated;

impl Tabulate for Tabulated {
    fn mark_options(&self, game: &HeapGame, size: u32, values: &[u32], reached: &mut [bool]) {
        game.options(size).for_each(|cut| reached[value_after(cut, values) as usize] = true);
    }

    fn find_cuts(
        &self,
        game: &HeapGame,
        size: u32,
        values: &[u32],
        target: u32,
        most: usize,
    ) -> Vec<Cut> {
        game.options(size).filter(|&cut| value_after(cut, values) == target).take(most).collect()
    }
}

struct Table {
    game: HeapGame,
    values: Vec<u32>,
    /// A power of two above every value, and so above the XOR of any two.
    bound: u32,
    period: Option<Period>,
}

impl Table {
    /// Works toward `size`, looking at roughly `effort` options at most.
    fn extend(&mut self, method: &dyn Tabulate, size: u32, mut effort: u32) {
        let (rules, mut reached) = (&self.game.rules, Vec::new());
        while self.values.len() <= size as usize && effort > 0 {
            let next = self.values.len();
            if let Some(period) = self.period {
                self.values.push(self.values[next - period.length as usize]);
                continue;
            }
            reached.clear();
            reached.resize(self.bound as usize, false);
            method.mark_options(&self.game, next as u32, &self.values, &mut reached);
            let value = reached.iter().take_while(|&&reached| reached).count() as u32;
            self.values.push(value);
            self.bound = self.bound.max((value + 1).next_power_of_two());
            effort = effort.saturating_sub(rules.option_count(next as u32));
            if next.is_power_of_two() {
                self.period = rules.period_proof().and_then(|proof| proof.period_of(&self.values));
            }
        }
    }
}

fn value_after(cut: Cut, values: &[u32]) -> u32 {
    values[cut.left as usize] ^ values[cut.right as usize]
}

fn table_of<'a>(tables: &'a mut Vec<Table>, game: &HeapGame) -> &'a mut Table {
    let index = tables.iter().position(|table| table.game == *game).unwrap_or_else(|| {
        if tables.len() == TABLES_KEPT {
            tables.remove(0);
        }
        tables.push(Table { game: game.clone(), values: Vec::new(), bound: 1, period: None });
        tables.len() - 1
    });
    &mut tables[index]
}

fn with_table<T>(
    method: &dyn Tabulate,
    game: &HeapGame,
    size: u32,
    effort: u32,
    read: impl FnOnce(&Table) -> T,
) -> T {
    TABLES.with_borrow_mut(|tables| {
        let table = table_of(tables, game);
        table.extend(method, size, effort);
        read(table)
    })
}

impl<T: Tabulate> Values for T {
    fn value(&self, game: &HeapGame, size: u32) -> u32 {
        with_table(self, game, size, u32::MAX, |table| table.values[size as usize])
    }

    fn prepare(&self, game: &HeapGame, size: u32, effort: u32) -> bool {
        with_table(self, game, size, effort, |table| table.values.len() > size as usize)
    }

    fn period(&self, game: &HeapGame) -> Option<Period> {
        game.rules.period_proof()?;
        let splits = game.shape() != MoveShape::Count;
        let limit = if splits { SPLITTING_PERIOD_SEARCH_LIMIT } else { PERIOD_SEARCH_LIMIT };
        with_table(self, game, limit, u32::MAX, |table| table.period)
    }

    fn cuts_to_value(&self, game: &HeapGame, size: u32, target: u32, most: usize) -> Vec<Cut> {
        with_table(self, game, size, u32::MAX, |table| match target < table.bound {
            true => self.find_cuts(game, size, &table.values, target, most),
            false => Vec::new(),
        })
    }

    fn search_cost(&self, game: &HeapGame, size: u32) -> u32 {
        game.option_count(size)
    }
}
