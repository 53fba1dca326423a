//! Solves a numbered position once all that it leads to is solved, with a list for a stack.
//!
//! A position that has to wait is explored twice. Most games go down through most of their grid,
//! so the walk also *climbs* that from the bottom, where nothing has to wait. The climb is paid for
//! by the waiting, so it wastes little on a game that reaches few cells.

use std::ops::Range;

use super::options::{KNOWN, Measure, ON_PATH, Options, UNSEEN};
use super::{Halt, Problem, RuleError};
use crate::Effort;
use crate::limits::{MAX_HEAP_STEPS, MAX_RULE_BYTES, MAX_RULE_STEPS};

/// What a position costs besides its moves.
const POSITION_STEPS: u32 = 20;
const STEPS_PER_EFFORT: u32 = 12;
/// Steps of climbing, for each that was spent on a position that had to wait.
const CLIMB_RATIO: u64 = 6;
const CIRCLE_SHOWN: usize = 12;

/// The positions that a walk goes through.
pub trait Ground {
    /// Looks up every move of a position, and returns the steps that took.
    fn explore(&mut self, position: u32, options: &mut Options) -> Result<u32, Box<RuleError>>;
    fn write(&self, position: u32) -> String;
    /// The line by which one leads to another.
    fn line_between(&mut self, from: u32, to: u32) -> Option<usize>;
    fn bytes(&self) -> usize;
}

pub struct Walk {
    pub options: Options,
    measure: Measure,
    /// The cells that are still to be climbed, and the count of steps at which the climb rests.
    unclimbed: Range<u32>,
    climbs_until: u64,
    pub steps: u64,
    pub visited: u32,
    failure: Option<RuleError>,
}

impl Walk {
    pub fn new(measure: Measure, cells: usize) -> Self {
        let (options, unclimbed) = (Options::new(cells), 0..cells as u32);
        Self { options, measure, unclimbed, climbs_until: 0, steps: 0, visited: 0, failure: None }
    }

    pub fn bytes(&self) -> usize {
        4 * (self.options.cells.len() + self.options.waiting.capacity())
    }

    pub fn solve(
        &mut self,
        ground: &mut dyn Ground,
        root: u32,
        effort: &mut Effort,
    ) -> Result<u32, Halt> {
        if let Some(answer) = self.options.cells[root as usize].checked_sub(KNOWN) {
            return Ok(answer);
        }
        if let Some(failure) = &self.failure {
            return Err(failure.clone().into());
        }
        if self.options.waiting.first() != Some(&root) {
            self.abandon();
            self.options.waiting.push(root);
        }
        while let Some(&position) = self.options.waiting.last() {
            if self.options.cells[position as usize] >= KNOWN {
                self.options.waiting.pop();
            } else if effort.is_spent() {
                return Err(Halt::Paused);
            } else if self.steps < self.climbs_until && !self.unclimbed.is_empty() {
                self.climb(ground, effort);
            } else if let Err(refusal) = self.visit(ground, position, effort) {
                self.abandon();
                self.failure = Some(refusal.clone()).filter(|it| it.problem.is_final());
                return Err(refusal.into());
            }
        }
        Ok(self.options.cells[root as usize] - KNOWN)
    }

    /// Gives up the path in hand. All that is solved stays so.
    fn abandon(&mut self) {
        let Options { waiting, cells, .. } = &mut self.options;
        for position in std::mem::take(waiting) {
            if cells[position as usize] == ON_PATH {
                cells[position as usize] = UNSEEN;
            }
        }
    }

    /// Solves a position if it can, and otherwise leaves what it waits for on the stack.
    fn attempt(
        &mut self,
        ground: &mut dyn Ground,
        position: u32,
        effort: &mut Effort,
    ) -> Result<bool, Box<RuleError>> {
        let height = self.options.waiting.len();
        self.visited += u32::from(self.options.cells[position as usize] == UNSEEN);
        self.options.count = 0;
        let explored = ground.explore(position, &mut self.options);
        let steps = POSITION_STEPS + *explored.as_ref().unwrap_or(&MAX_HEAP_STEPS);
        self.steps += u64::from(steps);
        effort.spend(steps / STEPS_PER_EFFORT);
        let is_solved = explored.map(|_| self.options.waiting.len() == height)?;
        if is_solved {
            self.options.cells[position as usize] = KNOWN + self.options.conclude(self.measure);
        }
        Ok(is_solved)
    }

    /// The game may never come to these cells, so one that cannot be solved just ends the climb.
    fn climb(&mut self, ground: &mut dyn Ground, effort: &mut Effort) {
        let (height, cell) = (self.options.waiting.len(), self.unclimbed.start);
        self.unclimbed.start += 1;
        if self.options.cells[cell as usize] < KNOWN
            && !matches!(self.attempt(ground, cell, effort), Ok(true))
        {
            self.options.waiting.truncate(height);
            self.unclimbed = 0..0;
        }
    }

    fn visit(
        &mut self,
        ground: &mut dyn Ground,
        position: u32,
        effort: &mut Effort,
    ) -> Result<(), RuleError> {
        let (height, before) = (self.options.waiting.len(), self.steps);
        if before > MAX_RULE_STEPS {
            return Err(Problem::TooMuchWork(self.visited, ground.write(position)).into());
        } else if self.attempt(ground, position, effort).map_err(|refusal| *refusal)? {
            return Ok(());
        }
        self.options.cells[position as usize] = ON_PATH;
        self.climbs_until = self.steps + CLIMB_RATIO * (self.steps - before);
        let Options { waiting, cells, .. } = &mut self.options;
        if let Some(&again) = waiting[height..].iter().find(|&&it| cells[it as usize] == ON_PATH) {
            waiting.truncate(height);
            return Err(self.circle(ground, position, again));
        }
        // The farthest goes first, as the nearer ones mostly rest on it.
        waiting[height..].sort_unstable_by_key(|other| other.abs_diff(position));
        if ground.bytes().max(4 * waiting.len()) > MAX_RULE_BYTES {
            let (next, problem) =
                (waiting[height], Problem::NoEnd(self.visited, ground.write(position)));
            return Err(blame(ground.line_between(position, next), problem));
        }
        Ok(())
    }

    /// The circle that closes with a move from the top of the stack back to `again`.
    fn circle(&mut self, ground: &mut dyn Ground, last: u32, again: u32) -> RuleError {
        let Options { waiting, cells, .. } = &mut self.options;
        let mut circle = vec![again];
        for &position in waiting.iter().rev() {
            if cells[position as usize] == ON_PATH {
                cells[position as usize] = UNSEEN;
                circle.push(position);
                if position == again {
                    break;
                }
            }
        }
        circle.reverse();
        let mut written: Vec<_> =
            circle.iter().take(CIRCLE_SHOWN).map(|&it| ground.write(it)).collect();
        if circle.len() > CIRCLE_SHOWN {
            written.extend(["…".into(), ground.write(again)]);
        }
        blame(ground.line_between(last, again), Problem::Circle(written))
    }
}

fn blame(line: Option<usize>, problem: Problem) -> RuleError {
    match line {
        Some(line) => problem.on_line(line),
        None => problem.into(),
    }
}
