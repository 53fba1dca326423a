//! Numbers the heaps. Those inside a grid about the size of the start need no look-up at all.

use super::interner::Interner;
use super::machine::Part;
use super::{Pile, Rulebook};
use crate::limits::{MAX_DENSE_HEAPS, MAX_RULE_NUMBERS};

/// A grid may be this large for no better reason than that the game might grow into it.
const ROOMY: u64 = 1 << 22;
/// Marks a word that is the first half of a large number.
const LARGE: u32 = 1 << 31;

type Sides = [u32; MAX_RULE_NUMBERS];

#[derive(Clone, Copy)]
struct Grid {
    first: u32,
    count: u8,
    /// All 0 if the shape has no grid.
    sides: Sides,
}

pub struct Numbering {
    grids: Vec<Grid>,
    pub in_grids: u32,
    pub others: Interner,
    words: Vec<u32>,
}

/// The sides for heaps of `count` numbers, and the cells that they make, within `room`.
fn sides_for(count: usize, start: &[Pile], written: i64, room: u64) -> (Sides, u32) {
    let largest = start.iter().flat_map(Pile::numbers).copied().max().unwrap_or(0);
    let alike = start.iter().filter(|pile| pile.numbers().len() == count);
    let own = |index: usize| alike.clone().map(|pile| pile.numbers[index]).max().unwrap_or(largest);
    // A number in the rule is often where a growing heap stops.
    let choices: [(&dyn Fn(usize) -> i64, u64); 3] =
        [(&|_| largest.max(written.saturating_mul(2)), ROOMY), (&|_| largest, ROOMY), (&own, room)];
    for (most, limit) in choices {
        let side = |index| (most(index) as u64).saturating_add(1);
        let cells = (0..count).map(side).fold(1, u64::saturating_mul);
        if cells <= limit.min(room) {
            return (
                std::array::from_fn(|index| if index < count { side(index) as u32 } else { 0 }),
                cells as u32,
            );
        }
    }
    ([0; _], 0)
}

impl Numbering {
    pub fn new(rules: &Rulebook, start: &[Pile]) -> Self {
        let globals = &rules.0.globals;
        let written = globals.registers.iter().copied().max().unwrap_or(0);
        let (mut grids, mut in_grids) = (Vec::new(), 0);
        for &(_, count) in &globals.shapes {
            let (sides, cells) =
                sides_for(count, start, written, (MAX_DENSE_HEAPS - in_grids).into());
            grids.push(Grid { first: in_grids, count: count as u8, sides });
            in_grids += cells;
        }
        Self { grids, in_grids, others: Interner::new(), words: Vec::new() }
    }

    pub fn without_grids(rules: &Rulebook) -> Self {
        let grids = vec![Grid { first: 0, count: 0, sides: [0; _] }; rules.0.globals.shapes.len()];
        Self { grids, in_grids: 0, others: Interner::new(), words: Vec::new() }
    }

    pub fn len(&self) -> usize {
        self.in_grids as usize + self.others.len()
    }

    /// The number of a heap that lies in its grid, as none with a negative number does.
    #[inline(always)]
    pub fn in_grid(&self, part: &Part, registers: &[i64]) -> Option<u32> {
        self.place(part.shape, part.count, |index| registers[usize::from(part.numbers[index])])
    }

    #[inline(always)]
    fn place(&self, shape: u8, count: u8, number: impl Fn(usize) -> i64) -> Option<u32> {
        let (grid, mut cell, mut index) = (&self.grids[usize::from(shape)], 0, 0);
        while index < usize::from(count).min(MAX_RULE_NUMBERS) {
            let (number, side) = (number(index), grid.sides[index]);
            if number as u64 >= side.into() {
                return None;
            }
            (cell, index) = (cell * side + number as u32, index + 1);
        }
        Some(grid.first + cell)
    }

    pub fn number(&mut self, pile: &Pile) -> u32 {
        self.place(pile.shape, pile.count, |index| pile.numbers[index]).unwrap_or_else(|| {
            self.words.clear();
            self.words.push(pile.shape.into());
            for &number in pile.numbers() {
                self.words
                    .extend((number >= LARGE.into()).then_some((number >> 32) as u32 | LARGE));
                self.words.push(number as u32);
            }
            self.in_grids + self.others.number(&self.words)
        })
    }

    pub fn pile(&self, number: u32) -> Pile {
        let mut numbers = [0; MAX_RULE_NUMBERS];
        let (shape, count) = self.unpack(number, &mut numbers);
        Pile { shape, count, numbers }
    }

    /// Writes a heap's numbers straight where they are needed, as copying a whole [`Pile`] is slow
    /// in WebAssembly. It returns the shape, and how many they are.
    #[inline(always)]
    pub fn unpack(&self, number: u32, numbers: &mut [i64]) -> (u8, u8) {
        let Some(other) = number.checked_sub(self.in_grids) else {
            let mut shape = self.grids.len() - 1;
            while self.grids[shape].first > number || self.grids[shape].sides[0] == 0 {
                shape -= 1;
            }
            let Grid { first, count, sides } = &self.grids[shape];
            let (mut index, mut rest) = (usize::from(*count), number - first);
            while index > 1 {
                index -= 1;
                (numbers[index], rest) = ((rest % sides[index]).into(), rest / sides[index]);
            }
            numbers[0] = rest.into();
            return (shape as u8, *count);
        };
        let mut words = self.others.list(other).iter().copied();
        let (shape, mut count) = (words.next().unwrap_or(0) as u8, 0);
        while let Some(word) = words.next() {
            numbers[usize::from(count)] = match word & LARGE {
                0 => word.into(),
                _ => i64::from(word ^ LARGE) << 32 | i64::from(words.next().unwrap_or(0)),
            };
            count += 1;
        }
        (shape, count)
    }
}
