//! Remembers the [amounts](super::evenness) of loops from one heap to the next.

use std::ops::ControlFlow;

use super::Rulebook;
use super::machine::{Listener, Machine, Part, Recipe, Register, Routine, Run};

/// Turns of one loop that are remembered. A longer one is worked out for each heap.
const MOST_TURNS: u64 = 1 << 17;
/// A turn costs a step, and so does its move.
const TURN_STEPS: u32 = 2;

pub struct Amounts {
    machine: Machine,
    allowance: u32,
    /// One for each line, after that of the counters, which holds 0, 1, 2 and so on.
    tables: Vec<Table>,
}

/// The amounts of a loop, for as long as they do not fall.
#[derive(Clone, Default)]
struct Table {
    first: i64,
    /// How far each lies past the first.
    offsets: Vec<u32>,
    /// After each turn: how many there are, and the steps that the loop has taken.
    turns: Vec<(u32, u32)>,
    is_closed: bool,
}

struct Collector {
    register: Register,
    amounts: Vec<i64>,
}

impl Listener for Collector {
    fn hear(&mut self, _: usize, _: &[Part], registers: &[i64]) -> ControlFlow<()> {
        self.amounts.push(registers[usize::from(self.register)]);
        ControlFlow::Continue(())
    }
}

impl Amounts {
    pub fn new(rules: &Rulebook, allowance: u32) -> Self {
        let tables = vec![Table::default(); rules.0.globals.tables + 1];
        Self { machine: rules.machine(allowance), allowance, tables }
    }

    /// The run of a routine's innermost loop, if it has a move and is within the allowance.
    #[inline(always)]
    pub fn run(&mut self, routine: &Routine, from: i64, to: i64) -> Option<Run> {
        let last = to.abs_diff(from);
        if to < from || last >= (self.allowance / TURN_STEPS).into() {
            return None;
        }
        let Some(recipe) = &routine.amounts else {
            let count = last as u32 + 1;
            if self.tables[0].offsets.len() < count as usize {
                self.tables[0].offsets = (0..count.next_power_of_two()).collect();
            }
            return Some(Run { table: 0, ends: [from, to], count, steps: TURN_STEPS * count });
        };
        if self.tables[recipe.table].turns.len() <= last as usize {
            self.extend(recipe, from, last)?;
        }
        let Table { first, offsets, turns, .. } = &self.tables[recipe.table];
        let (count, steps) = turns[last as usize];
        let ends = [*first, first + i64::from(offsets[count.checked_sub(1)? as usize])];
        Some(Run { table: recipe.table, ends, count, steps })
    }

    #[inline(always)]
    pub fn offsets(&self, run: &Run) -> &[u32] {
        &self.tables[run.table].offsets[..run.count as usize]
    }

    #[cold]
    fn extend(&mut self, recipe: &Recipe, from: i64, last: u64) -> Option<()> {
        let table = Some(&mut self.tables[recipe.table]).filter(|it| !it.is_closed)?;
        let mut found = Collector { register: recipe.amount, amounts: Vec::new() };
        // Whatever goes wrong, the loop itself meets it and says so.
        table.is_closed = true;
        for turn in table.turns.len() as u64..=last {
            self.machine.registers[usize::from(recipe.counter)] = from + turn as i64;
            let spent = self.machine.run(std::slice::from_ref(&recipe.routine), &mut found).ok()?;
            let steps = table.turns.last().map_or(0, |turn| turn.1) + spent + 1;
            found.amounts.sort_unstable();
            for amount in found.amounts.drain(..) {
                table.first = if table.offsets.is_empty() { amount } else { table.first };
                let offset = u32::try_from(amount.checked_sub(table.first)?).ok();
                table.offsets.push(offset.filter(|it| Some(it) >= table.offsets.last())?);
            }
            table.turns.push((table.offsets.len() as u32, steps));
            (steps <= self.allowance && turn < MOST_TURNS).then_some(())?;
        }
        table.is_closed = false;
        Some(())
    }
}
