//! Checks a block of guesses: each size must reach every rare value below its own.
//!
//! One small part leads to a given value from every size whose other part has the right value.
//! So a list of such splits is tried on the whole block at once, each as a few vector
//! instructions on bits. Only the sizes left over are searched, and what serves them is kept too.

use super::census::Census;
use super::mask::Mask;
use super::planes::{BitPlace, Bits, Planes, REACH};
use super::takes::{MOST_TAKEN, TakeCounts};

/// Values beyond this would make the planes too large.
pub(super) const WIDEST: usize = 1 << 12;
/// The most splits that are kept for one value.
const MOST_KEPT: usize = 1 << 11;
const EVEN_SIZES: u64 = 0x5555_5555_5555_5555;

pub(super) struct Witnesses {
    planes: Planes,
    census: Census,
    /// For each value, splits that may lead to it.
    kept: Vec<Vec<BitPlace>>,
    /// The sizes below this were right when the planes took them.
    settled: usize,
}

pub(super) struct Testimony {
    /// The first size whose guess is wrong, or else the number of values.
    pub right: usize,
    /// How many splits were searched one by one.
    pub searched: usize,
}

impl Witnesses {
    /// For values below `width`.
    pub fn new(width: usize) -> Self {
        let kept = vec![Vec::new(); width];
        Self { planes: Planes::new(width), census: Census::default(), kept, settled: 0 }
    }

    pub fn width(&self) -> usize {
        self.kept.len()
    }

    /// Checks the guesses from `first`, which starts a block, to the end of `values`.
    pub fn check(
        &mut self,
        values: &[u16],
        first: usize,
        mask: Mask,
        takes: &TakeCounts,
    ) -> Testimony {
        self.planes.advance(values, first, self.settled);
        if self.census.is_stale(first) {
            self.census = Census::new(&values[..first], self.width(), REACH - MOST_TAKEN);
            self.kept.iter_mut().for_each(Vec::clear);
        }
        let mut verdict = Testimony { right: values.len(), searched: 0 };
        let mut above = Bits::default();
        for value in (0..self.width() as u16).rev() {
            let rare_at = |size| if mask.is_rare(value, size) { EVEN_SIZES << size } else { 0 };
            let wanting = above.map(|sizes| sizes & (rare_at(0) | rare_at(1)));
            if !is_empty(&wanting) {
                self.reach(value, wanting, values, first, takes, &mut verdict);
            }
            let own = self.planes.bits(BitPlace::new(value, 0));
            above.iter_mut().zip(own).for_each(|(above, own)| *above |= own);
        }
        self.settled = verdict.right;
        verdict
    }

    /// Finds a move to `value` from each of these sizes, up to the first that has none.
    fn reach(
        &mut self,
        value: u16,
        mut wanting: Bits,
        values: &[u16],
        first: usize,
        takes: &TakeCounts,
        verdict: &mut Testimony,
    ) {
        let kept = &mut self.kept[usize::from(value)];
        if kept.is_empty() {
            kept.extend(self.census.likely_splits(value, takes).take(MOST_KEPT / 2));
        }
        strike(&mut wanting, kept, &self.planes);
        while let Some(bit) = take_first(&mut wanting).filter(|bit| first + bit < verdict.right) {
            let below = &values[..first + bit];
            if takes.unsplit(below).any(|reached| reached == value) {
                continue;
            }
            let Some(back) = search(below, value, takes) else {
                verdict.searched += below.len();
                verdict.right = below.len();
                return;
            };
            verdict.searched += back;
            // From `first` on, the small part would itself be a guess.
            if back <= REACH.min(first) && kept.len() < MOST_KEPT {
                let place = BitPlace::new(below[below.len() - back], back);
                strike(&mut wanting, &[place], &self.planes);
                kept.push(place);
            }
        }
    }
}

fn is_empty(sizes: &Bits) -> bool {
    sizes.iter().fold(0, |any, some| any | some) == 0
}

fn take_first(sizes: &mut Bits) -> Option<usize> {
    let (index, word) = sizes.iter_mut().enumerate().find(|(_, word)| **word != 0)?;
    let bit = word.trailing_zeros() as usize;
    *word &= *word - 1;
    Some(64 * index + bit)
}

/// Clears the bit of each size that one of these splits serves.
#[inline(never)] // Inlined, it loses its vector instructions.
fn strike(wanting: &mut Bits, splits: &[BitPlace], planes: &Planes) {
    let mut left = *wanting;
    for some in splits.chunks(16) {
        if is_empty(&left) {
            break;
        }
        for &place in some {
            left.iter_mut().zip(planes.bits(place)).for_each(|(left, served)| *left &= !served);
        }
    }
    *wanting = left;
}

/// Looks for a split of the next size that has this value, small parts first. Says how far below
/// that size its larger part lies.
fn search(below: &[u16], value: u16, takes: &TakeCounts) -> Option<usize> {
    const STRETCH: usize = 128;
    let size = below.len();
    let serves = |(small, large): (&u16, &u16)| small ^ large == value;
    (1..=size / 2).step_by(STRETCH).find_map(|from| {
        takes.totals(size).filter(|total| from <= total / 2).find_map(|total| {
            let to = (from + STRETCH).min(total / 2 + 1);
            let larger = below[total + 1 - to..=total - from].iter().rev();
            let mut splits = below[from..to].iter().zip(larger);
            // With no early exit, this becomes vector instructions.
            let is_there = splits.clone().fold(false, |found, split| found | serves(split));
            let part = from + is_there.then(|| splits.position(serves))??;
            Some(size - total + part)
        })
    })
}
