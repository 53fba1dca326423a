//! The answers for all positions so far, and those that the moves of one lead to.
//!
//! Its loops are the hottest of a search. They use plain indices, as the site is compiled for size
//! and would leave an iterator's calls in.

use crate::Rule;

/// A cell is one of these, or else its answer plus [`KNOWN`].
pub const UNSEEN: u32 = 0;
pub const ON_PATH: u32 = 1;
pub const KNOWN: u32 = 2;

/// What is worked out for each position.
#[derive(Clone, Copy)]
pub enum Measure {
    Value,
    MovesLeft(Rule),
}

#[derive(Default)]
pub struct Options {
    pub cells: Vec<u32>,
    /// The stack. A position that is looked up before it is solved goes on it.
    pub waiting: Vec<u32>,
    /// The answers for the position in hand are the first `count` of these.
    answers: Vec<u32>,
    pub count: usize,
    /// For each value, the last conclusion in which a move led to it.
    reached: Vec<u32>,
    conclusions: u32,
}

impl Options {
    pub fn new(cells: usize) -> Self {
        Self { cells: vec![UNSEEN; cells], ..Self::default() }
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

    /// The answer for a position, which is 0 if it has to wait.
    #[inline(always)]
    pub fn look_up(&mut self, position: u32) -> u32 {
        let cell = self.cells[position as usize];
        if cell >= KNOWN { cell - KNOWN } else { wait(&mut self.waiting, position) }
    }

    #[inline(always)]
    pub fn note(&mut self, answer: u32) {
        self.make_room(1);
        self.answers[self.count] = answer;
        self.count += 1;
    }

    /// Puts the answers for a run of positions after those so far, or adds them to what is there.
    #[inline(always)]
    pub fn look_up_all(&mut self, first: u32, stride: u32, offsets: &[u32], adds: bool) {
        self.make_room(offsets.len());
        let (cells, kept) = (self.cells.as_slice(), if adds { u32::MAX } else { 0 });
        let answers = &mut self.answers.as_mut_slice()[self.count..][..offsets.len()];
        let position = |offset: u32| first.wrapping_add(stride.wrapping_mul(offset));
        let (mut index, mut least) = (0, KNOWN);
        while index < offsets.len() {
            let cell = cells[position(offsets[index]) as usize];
            answers[index] = answers[index] & kept ^ cell.wrapping_sub(KNOWN);
            least = if cell < least { cell } else { least };
            index += 1;
        }
        if least < KNOWN {
            offsets.iter().for_each(|&offset| _ = self.look_up(position(offset)));
        }
    }

    #[inline(always)]
    fn make_room(&mut self, more: usize) {
        if self.answers.len() < self.count + more {
            self.answers.resize(2 * (self.count + more), 0);
            self.reached.resize(self.answers.len() + 1, 0);
        }
    }

    /// The answer for the position in hand, none of whose options has to wait.
    #[inline(always)]
    pub fn conclude(&mut self, measure: Measure) -> u32 {
        let answers = &self.answers.as_slice()[..self.count];
        match measure {
            Measure::Value => {
                self.conclusions += 1;
                mex(answers, &mut self.reached, self.conclusions)
            }
            Measure::MovesLeft(rule) => moves_left(answers, rule),
        }
    }
}

#[cold]
fn wait(waiting: &mut Vec<u32>, position: u32) -> u32 {
    waiting.push(position);
    0
}

#[inline(always)]
fn mex(values: &[u32], reached: &mut [u32], stamp: u32) -> u32 {
    let (mut index, mut least) = (0, 0);
    while index < values.len() {
        if (values[index] as usize) < reached.len() {
            reached[values[index] as usize] = stamp;
        }
        index += 1;
    }
    while least < reached.len() && reached[least] == stamp {
        least += 1;
    }
    least as u32
}

/// The winner hurries, and the loser delays.
#[inline(always)]
fn moves_left(lengths: &[u32], rule: Rule) -> u32 {
    let (lost_parity, mut quickest, mut longest) = (u32::from(rule == Rule::Misere), u32::MAX, 0);
    for &left in lengths {
        quickest = quickest.min(if left % 2 == lost_parity { left + 1 } else { u32::MAX });
        longest = longest.max(left + 1);
    }
    quickest.min(longest)
}
