//! A search through single heaps. The heaps that a move leaves count as the XOR of their answers.

use std::ops::ControlFlow;

use super::amounts::Amounts;
use super::machine::{Listener, Machine, Part, Routine, Run};
use super::numbering::Numbering;
use super::options::{Measure, Options};
use super::walk::{Ground, Walk};
use super::{Halt, Pile, RuleError, Rulebook};
use crate::Effort;

pub struct HeapSearch {
    pub walk: Walk,
    heaps: Heaps,
}

struct Heaps {
    rules: Rulebook,
    machine: Machine,
    numbering: Numbering,
    amounts: Amounts,
    /// A subtraction game needs its moves listed only once, and a heap in its grid is its own number.
    takes: Option<Vec<u32>>,
    allowance: u32,
}

impl HeapSearch {
    pub fn new(rules: &Rulebook, measure: Measure, start: &[Pile], allowance: u32) -> Self {
        let (machine, numbering) = (rules.machine(allowance), Numbering::new(rules, start));
        let walk = Walk::new(measure, numbering.len());
        let (amounts, takes) = (Amounts::new(rules, allowance), rules.takes(allowance));
        let heaps = Heaps { rules: rules.clone(), machine, numbering, amounts, takes, allowance };
        Self { walk, heaps }
    }

    pub fn solve(&mut self, pile: &Pile, effort: &mut Effort) -> Result<u32, Halt> {
        let root = self.walk.options.admit(self.heaps.numbering.number(pile));
        self.walk.solve(&mut self.heaps, root, effort)
    }

    pub fn bytes(&self) -> usize {
        self.walk.bytes() + self.heaps.bytes()
    }
}

impl Ground for Heaps {
    fn explore(&mut self, position: u32, options: &mut Options) -> Result<u32, Box<RuleError>> {
        if let Some(takes) = self.takes.as_deref()
            && position < self.numbering.in_grids
        {
            let count = match takes {
                [.., most] if *most <= position => takes.len(),
                _ => takes.partition_point(|&taken| taken <= position),
            };
            options.look_up_all(position, -1_i32 as u32, &takes[..count], false);
            options.count = count;
            return Ok(count as u32);
        }
        let (shape, _) = self.numbering.unpack(position, &mut self.machine.registers);
        let Self { numbering, amounts, .. } = self;
        let mut gatherer = Gatherer { numbering, amounts, options, looked_up: 0 };
        match self.machine.run(&self.rules.0.routines[usize::from(shape)], &mut gatherer) {
            Ok(steps) => Ok(steps + gatherer.looked_up * Gatherer::LOOK_UP_STEPS),
            Err(fault) => {
                self.machine.tidy();
                Err(self.rules.refusal(fault, &self.numbering.pile(position)).into())
            }
        }
    }

    fn write(&self, position: u32) -> String {
        self.rules.write(&[self.numbering.pile(position)])
    }

    fn line_between(&mut self, from: u32, to: u32) -> Option<usize> {
        let (to, mut found) = (self.numbering.pile(to), None);
        let visit = &mut |line, piles: &[Pile]| {
            found = piles.contains(&to).then_some(line);
            found.map_or(ControlFlow::Continue(()), |_| ControlFlow::Break(()))
        };
        self.rules.each_move(&self.numbering.pile(from), self.allowance, visit).ok().and(found)
    }

    fn bytes(&self) -> usize {
        self.numbering.others.bytes()
    }
}

struct Gatherer<'a> {
    numbering: &'a mut Numbering,
    amounts: &'a mut Amounts,
    options: &'a mut Options,
    /// How many heaps lay outside the grids.
    looked_up: u32,
}

impl Gatherer<'_> {
    const LOOK_UP_STEPS: u32 = 20;

    #[inline(never)]
    fn hear_slowly(&mut self, parts: &[Part], registers: &[i64]) {
        if parts.iter().all(|part| part.pile(registers).is_legal()) {
            let mut answer = 0;
            for part in parts {
                let position = self.options.admit(self.numbering.number(&part.pile(registers)));
                answer ^= self.options.look_up(position);
                self.looked_up += 1;
            }
            self.options.note(answer);
        }
    }
}

impl Listener for Gatherer<'_> {
    fn hear(&mut self, _: usize, parts: &[Part], registers: &[i64]) -> ControlFlow<()> {
        if let [part] = parts
            && let Some(position) = self.numbering.in_grid(part, registers)
        {
            let answer = self.options.look_up(position);
            self.options.note(answer);
        } else if let [left, right] = parts
            && let Some(left) = self.numbering.in_grid(left, registers)
            && let Some(right) = self.numbering.in_grid(right, registers)
        {
            let answer = self.options.look_up(left) ^ self.options.look_up(right);
            self.options.note(answer);
        } else {
            self.hear_slowly(parts, registers);
        }
        ControlFlow::Continue(())
    }

    fn run(&mut self, routine: &Routine, from: i64, to: i64) -> Option<Run> {
        self.amounts.run(routine, from, to)
    }

    /// A grid holds all that lies between two of its own.
    fn hear_all(&mut self, run: &Run, [first, last]: [&[Part]; 2], registers: &[i64]) -> bool {
        let (offsets, height) = (self.amounts.offsets(run), self.options.waiting.len());
        let span = i64::from(offsets[offsets.len() - 1].max(1));
        for index in 0..first.len() {
            let (Some(first), Some(last)) = (
                self.numbering.in_grid(&first[index], registers),
                self.numbering.in_grid(&last[index], registers),
            ) else {
                self.options.waiting.truncate(height);
                return false;
            };
            let stride = (i64::from(last) - i64::from(first)) / span;
            self.options.look_up_all(first, stride as u32, offsets, index > 0);
        }
        self.options.count += offsets.len();
        true
    }
}
