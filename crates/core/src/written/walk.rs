//! Solves a numbered position once all that it leads to is solved, with a list for a stack.

use super::{Halt, Problem, RuleError};
use crate::limits::{MAX_RULE_BYTES, MAX_RULE_STEPS};
use crate::{Effort, Rule};

/// A cell is one of these, or else its answer plus [`KNOWN`].
const UNSEEN: u32 = 0;
const ON_PATH: u32 = 1;
pub const KNOWN: u32 = 2;
/// What a position costs besides its moves.
const POSITION_STEPS: u32 = 20;
const STEPS_PER_EFFORT: u32 = 12;
const CIRCLE_SHOWN: usize = 12;

/// What is worked out for each position.
#[derive(Clone, Copy)]
pub enum Measure {
    Value,
    MovesLeft(Rule),
}

/// What the moves of one position lead to.
#[derive(Default)]
pub struct Options {
    /// The answers for those that are solved.
    pub answers: Vec<u32>,
    /// The stack. Those that are not solved go on it.
    pub waiting: Vec<u32>,
    pub cells: Vec<u32>,
}

impl Options {
    /// The answer for a position, which is 0 if it has to wait.
    #[inline(always)]
    pub fn look_up(&mut self, position: u32) -> u32 {
        self.cells[position as usize].checked_sub(KNOWN).unwrap_or_else(|| {
            self.waiting.push(position);
            0
        })
    }

    /// Makes room for a position that has just been numbered.
    pub fn admit(&mut self, position: u32) -> u32 {
        if position as usize == self.cells.capacity() {
            self.cells.reserve_exact(self.cells.len() / 4 + 64);
        }
        if position as usize == self.cells.len() {
            self.cells.push(UNSEEN);
        }
        position
    }
}

/// The positions that a walk goes through.
pub trait Ground {
    /// Looks up every move of a position, and returns the steps that took.
    fn explore(&mut self, position: u32, options: &mut Options) -> Result<u32, RuleError>;
    fn write(&self, position: u32) -> String;
    /// The line by which one leads to another.
    fn line_between(&mut self, from: u32, to: u32) -> Option<usize>;
    fn bytes(&self) -> usize;
}

pub struct Walk {
    pub options: Options,
    measure: Measure,
    reached: Vec<bool>,
    pub steps: u64,
    pub visited: u32,
    failure: Option<RuleError>,
}

impl Walk {
    pub fn new(measure: Measure, cells: usize) -> Self {
        let options = Options { cells: vec![UNSEEN; cells], ..Options::default() };
        Self { options, measure, reached: Vec::new(), steps: 0, visited: 0, failure: None }
    }

    pub fn bytes(&self) -> usize {
        4 * (self.options.cells.len() + self.options.waiting.capacity())
    }

    pub fn solve(
        &mut self,
        ground: &mut impl Ground,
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

    #[inline(always)]
    fn visit(
        &mut self,
        ground: &mut impl Ground,
        position: u32,
        effort: &mut Effort,
    ) -> Result<(), RuleError> {
        let height = self.options.waiting.len();
        self.visited += u32::from(self.options.cells[position as usize] == UNSEEN);
        self.options.cells[position as usize] = ON_PATH;
        self.options.answers.clear();
        let explored = ground.explore(position, &mut self.options);
        let steps = POSITION_STEPS + *explored.as_ref().unwrap_or(&crate::limits::MAX_HEAP_STEPS);
        self.steps += u64::from(steps);
        effort.spend(steps / STEPS_PER_EFFORT);
        if self.steps > MAX_RULE_STEPS {
            return Err(Problem::TooMuchWork(self.visited, ground.write(position)).into());
        }
        explored?;
        if self.options.waiting.len() == height {
            self.options.cells[position as usize] = KNOWN + self.conclude();
            return Ok(());
        }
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

    #[inline(always)]
    fn conclude(&mut self) -> u32 {
        let answers = &self.options.answers[..];
        let Measure::MovesLeft(rule) = self.measure else {
            // A few moves give a small value, and bits need no clearing.
            if answers.len() < 32 {
                let mut bits = 0_u32;
                for &answer in answers {
                    bits |= if answer < 32 { 1 << answer } else { 0 };
                }
                return bits.trailing_ones();
            }
            self.reached.clear();
            self.reached.resize(answers.len() + 1, false);
            for &answer in answers {
                if let Some(reached) = self.reached.get_mut(answer as usize) {
                    *reached = true;
                }
            }
            return self.reached.iter().take_while(|&&reached| reached).count() as u32;
        };
        // The winner hurries, and the loser delays.
        let (lost_parity, mut quickest, mut longest) =
            (u32::from(rule == Rule::Misere), u32::MAX, 0);
        for &left in answers {
            quickest = quickest.min(if left % 2 == lost_parity { left + 1 } else { u32::MAX });
            longest = longest.max(left + 1);
        }
        quickest.min(longest)
    }

    /// The circle that closes with a move from the top of the stack back to `again`.
    fn circle(&mut self, ground: &mut impl Ground, last: u32, again: u32) -> RuleError {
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
