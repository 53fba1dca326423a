//! Who wins each of the 646,646 bars that fit in 10 by 12.
//!
//! Bars are numbered in dictionary order of their rows, so a bite always lowers the number. The
//! table is a sieve: the next bar that is not yet marked is lost, and every bar with a bite that
//! leaves it is marked as won. That costs one step for each winning bite, not one for each bite.

use std::sync::{Mutex, MutexGuard, PoisonError};

use crate::limits::{MAX_BAR_LENGTH, MAX_BAR_WIDTH};

const ROWS: usize = MAX_BAR_WIDTH as usize;
const LENGTH: usize = MAX_BAR_LENGTH as usize;
/// A step of the sieve, in the units of `effort`, which are about a table look-up each.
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

struct Sieve {
    /// A bit for each bar.
    won: Vec<u32>,
    /// The last bar whose outcome has been passed on. The empty bar has none to pass on.
    last: Bar,
    last_number: usize,
    steps: u32,
}

fn sieve() -> MutexGuard<'static, Sieve> {
    static SIEVE: Mutex<Sieve> =
        Mutex::new(Sieve { won: Vec::new(), last: [0; ROWS], last_number: 0, steps: 0 });
    SIEVE.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Sieve {
    fn is_won(&self, number: usize) -> bool {
        self.won[number / 32] >> (number % 32) & 1 == 1
    }

    fn reach(&mut self, number: usize, effort: u32) -> bool {
        self.won.resize(WEIGHTS[0][LENGTH + 1].div_ceil(32), 0);
        self.steps = 0;
        while self.last_number < number && self.steps < effort.div_ceil(STEP_EFFORT) {
            self.advance();
        }
        self.last_number >= number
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

/// Works towards this bar, and so towards all that bites can leave of it.
pub fn prepare(rows: &[u32], effort: u32) -> bool {
    sieve().reach(number(&lying(rows)), effort)
}

/// Whether the player to move loses.
pub fn is_lost(rows: &[u32]) -> bool {
    let (mut sieve, number) = (sieve(), number(&lying(rows)));
    sieve.reach(number, u32::MAX);
    !sieve.is_won(number)
}
