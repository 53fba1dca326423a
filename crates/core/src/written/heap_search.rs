//! A search through single heaps. The heaps that a move leaves count as the XOR of their answers.

use std::ops::ControlFlow;

use super::machine::{Listener, Machine, Part};
use super::numbering::Numbering;
use super::walk::{Ground, Measure, Options, Walk};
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
    allowance: u32,
}

impl HeapSearch {
    pub fn new(rules: &Rulebook, measure: Measure, start: &[Pile], allowance: u32) -> Self {
        let (machine, numbering) = (rules.machine(allowance), Numbering::new(rules, start));
        let walk = Walk::new(measure, numbering.len());
        Self { walk, heaps: Heaps { rules: rules.clone(), machine, numbering, allowance } }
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
    #[inline(always)]
    fn explore(&mut self, position: u32, options: &mut Options) -> Result<u32, RuleError> {
        let (shape, _) = self.numbering.unpack(position, &mut self.machine.registers);
        let mut gatherer = Gatherer { numbering: &mut self.numbering, options, looked_up: 0 };
        match self.machine.run(&self.rules.0.routines[usize::from(shape)], &mut gatherer) {
            Ok(steps) => Ok(steps + gatherer.looked_up * Gatherer::LOOK_UP_STEPS),
            Err(fault) => {
                self.machine.tidy();
                Err(self.rules.refusal(fault, &self.numbering.pile(position)))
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
            self.options.answers.push(answer);
        }
    }

    /// The first of a run of heaps, and the stride between them. A grid holds all between two of its own.
    #[inline(always)]
    fn run(&self, [first, last]: [&Part; 2], count: u32, registers: &[i64]) -> Option<(u32, i32)> {
        let (first, last) =
            (self.numbering.in_grid(first, registers)?, self.numbering.in_grid(last, registers)?);
        Some((first, (last as i32 - first as i32) / (count as i32 - 1).max(1)))
    }
}

impl Listener for Gatherer<'_> {
    #[inline(always)]
    fn hear(&mut self, _: usize, parts: &[Part], registers: &[i64]) -> ControlFlow<()> {
        let in_grid = |part| self.numbering.in_grid(part, registers);
        if let [part] = parts
            && let Some(position) = in_grid(part)
        {
            let answer = self.options.look_up(position);
            self.options.answers.push(answer);
        } else if let [left, right] = parts
            && let (Some(left), Some(right)) = (in_grid(left), in_grid(right))
        {
            let answer = self.options.look_up(left) ^ self.options.look_up(right);
            self.options.answers.push(answer);
        } else {
            self.hear_slowly(parts, registers);
        }
        ControlFlow::Continue(())
    }

    #[inline(always)]
    fn hear_all(&mut self, [first, last]: [&[Part]; 2], count: u32, registers: &[i64]) -> bool {
        let ends = || first.iter().zip(last).map(|(first, last)| [first, last]);
        if first.len() > 1 && !ends().all(|ends| self.run(ends, count, registers).is_some()) {
            return false;
        }
        let before = self.options.answers.len();
        for ends in ends() {
            let Some((mut position, stride)) = self.run(ends, count, registers) else {
                return false;
            };
            let Options { answers, waiting, cells } = &mut *self.options;
            answers.resize(before + count as usize, 0);
            for answer in &mut answers[before..] {
                match cells[position as usize].checked_sub(super::walk::KNOWN) {
                    Some(known) => *answer ^= known,
                    None => waiting.push(position),
                }
                position = position.wrapping_add_signed(stride);
            }
        }
        true
    }
}
