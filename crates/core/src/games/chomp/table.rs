//! Who wins each of the 646,646 bars that fit in 10 by 12.
//!
//! Bars are numbered in dictionary order of their rows, so a bite always lowers the number. The
//! table is a sieve: the next bar that is not yet marked is lost, and every bar with a bite that
//! leaves it is marked as won. That costs one step for each winning bite, not one for each bite.

use crate::limits::{MAX_BAR_LENGTH, MAX_BAR_WIDTH};
use crate::slow::Findings;
use crate::{Effort, Readiness};

const ROWS: usize = MAX_BAR_WIDTH as usize;
const LENGTH: usize = MAX_BAR_LENGTH as usize;
/// A step of the sieve, in look-ups.
const STEP_EFFORT: u32 = 4;

type Bar = [usize; ROWS];

/// What a row of each length adds to a bar's number: how many ways there are to fill that row and
/// those after it, all shorter. The length past the longest counts every bar.
const WEIGHTS: [[usize; LENGTH + 2]; ROWS] = {
    let mut weights = [[0; LENGTH + 2]; ROWS];
    let mut row = ROWS;
    while row > 0 {
        row -= 1;
        let mut length = 1;
        while length < LENGTH + 2 {
            let after = if row + 1 < ROWS { weights[row + 1][length] } else { 1 };
            weights[row][length] = weights[row][length - 1] + after;
            length += 1;
        }
    }
    weights
};

fn number(bar: &Bar) -> usize {
    bar.iter().zip(&WEIGHTS).map(|(&length, weights)| weights[length]).sum()
}

/// The bar, turned on its side if it has too many rows. That changes nothing about the game.
fn lying(rows: &[u32]) -> Bar {
    std::array::from_fn(|index| match rows.len() {
        ..=ROWS => rows.get(index).map_or(0, |&length| length as usize),
        _ => rows.iter().filter(|&&length| length as usize > index).count(),
    })
}

#[derive(Default)]
pub struct Sieve {
    /// A bit for each bar.
    won: Vec<u32>,
    /// The last bar whose outcome has been passed on. The empty bar has none to pass on.
    last: Bar,
    last_number: usize,
    steps: u32,
}

impl Findings for Sieve {
    fn bytes(&self) -> usize {
        size_of_val(&*self.won)
    }
}

impl Sieve {
    fn is_won(&self, number: usize) -> bool {
        self.won[number / 32] >> (number % 32) & 1 == 1
    }

    /// Works towards this bar, and so towards all that bites can leave of it.
    pub fn prepare(&mut self, rows: &[u32], effort: &mut Effort) -> Readiness {
        let number = number(&lying(rows));
        self.won.resize(WEIGHTS[0][LENGTH + 1].div_ceil(32), 0);
        while self.last_number < number {
            if effort.is_spent() {
                return Readiness::partly(self.last_number, number);
            }
            self.advance();
            effort.spend(STEP_EFFORT * std::mem::take(&mut self.steps));
        }
        Readiness::Ready
    }

    /// Whether the player to move loses.
    pub fn is_lost(&mut self, rows: &[u32]) -> bool {
        self.prepare(rows, &mut Effort::endless());
        !self.is_won(number(&lying(rows)))
    }

    fn advance(&mut self) {
        let can_grow = |bar: &Bar, row: usize| bar[row] < longest(bar, row);
        let row = (0..ROWS).rfind(|&row| can_grow(&self.last, row)).unwrap_or(0);
        self.last[row] += 1;
        self.last[row + 1..].fill(0);
        self.last_number += 1;
        self.steps += 1;
        if self.is_won(self.last_number) {
            return;
        }
        let lost = self.last;
        for row in 0..ROWS {
            for length in lost[row] + 1..=longest(&lost, row) {
                self.mark_regrown(self.last_number, row, length, lost[row]);
            }
        }
    }

    /// Marks every bar in which a bite cut `row` from `length` to `stump`, leaving the last bar.
    fn mark_regrown(&mut self, number: usize, row: usize, length: usize, stump: usize) {
        let number = number + WEIGHTS[row][length] - WEIGHTS[row][stump];
        self.won[number / 32] |= 1 << (number % 32);
        self.steps += 1;
        if self.last.get(row + 1) == Some(&stump) {
            for next in stump + 1..=length {
                self.mark_regrown(number, row + 1, next, stump);
            }
        }
    }
}

/// The most that a row can hold under the one before it.
fn longest(bar: &Bar, row: usize) -> usize {
    row.checked_sub(1).map_or(LENGTH, |before| bar[before])
}
