//! An octal game's values, by the sparse-space method.
//!
//! Two common parts make a rare value, so the few splits with a rare part settle which common
//! values a heap reaches. The least one that it misses is its value, unless it also misses a
//! smaller rare one. That hardly ever happens, so a block of sizes is guessed, then checked.

use super::mask::Mask;
use super::planes::BLOCK;
use super::splits::{REACHED, Rare, Splits};
use super::takes::TakeCounts;
use super::witnesses::{Testimony, WIDEST, Witnesses};

/// Values whose marks are read at once.
const GROUP: usize = 64;
/// Each value's place in its group.
const PLACES: [u8; GROUP] = {
    let (mut places, mut place) = ([0; GROUP], 0);
    while place < GROUP {
        places[place] = place as u8;
        place += 1;
    }
    places
};

pub(super) struct HuntTable {
    takes: TakeCounts,
    values: Vec<u16>,
    /// A power of two above every value.
    width: usize,
    mask: Mask,
    /// For even and for odd sizes, each group's places, with those of rare values marked.
    common: [Vec<[u8; GROUP]>; 2],
    /// Every size from 1 up whose value is rare, in order.
    rares: Vec<Rare>,
    /// With more rare sizes than this, a better mask is looked for.
    rares_tolerated: usize,
    splits: Splits,
    witnesses: Option<Witnesses>,
}

impl HuntTable {
    pub fn new(takes: TakeCounts, capacity: usize) -> Self {
        let mut table = Self {
            takes,
            values: Vec::with_capacity(capacity),
            width: GROUP,
            mask: Mask::FIRST,
            common: Default::default(),
            rares: Vec::new(),
            rares_tolerated: 0,
            splits: Splits::new(),
            witnesses: None,
        };
        table.choose_mask();
        table
    }

    pub fn values(&self) -> &[u16] {
        &self.values
    }

    /// Adds at least one value and at most `room`, and says about how many splits that tried.
    /// `None` if the next value does not fit in 16 bits.
    pub fn grow(&mut self, room: usize) -> Option<usize> {
        let first = self.values.len();
        // Rare values come in clusters, and each would spoil a block.
        let is_calm = self.rares.last().is_none_or(|rare| rare.size as usize + BLOCK / 4 < first);
        let mut work = 0;
        if first.is_multiple_of(BLOCK)
            && first > 0
            && room >= BLOCK
            && is_calm
            && self.width <= WIDEST
        {
            work = BLOCK * (self.rares.len() + self.width) + self.add_block();
            if self.values.len() == first + BLOCK {
                return Some(work);
            }
        }
        Some(work + self.add_one()?)
    }

    /// Guesses a block of common values, and keeps those before the first wrong one.
    fn add_block(&mut self) -> usize {
        let first = self.values.len();
        for _ in 0..BLOCK {
            self.splits.open(&self.values, &self.rares, self.width);
            let Some(guess) = self.least_unmarked::<true>(0) else { break };
            self.values.push(guess);
        }
        let witnesses = self.witnesses.get_or_insert_with(|| Witnesses::new(self.width));
        let Testimony { right, searched } =
            witnesses.check(&self.values, first, self.mask, &self.takes);
        if right < self.values.len() {
            self.values.truncate(right);
            self.splits.reopen(&self.values, &self.rares, self.width);
        }
        searched
    }

    /// Tries splits until the least value that is missed is common, or none is left to try.
    fn add_one(&mut self) -> Option<usize> {
        let size = self.values.len();
        let (mut work, mut count) = (self.rares.len() + self.width, self.width);
        self.splits.open(&self.values, &self.rares, self.width);
        let mut least = self.least_unmarked::<false>(0);
        while let Some(value) = least.filter(|&value| self.mask.is_rare(value, size)) {
            let more = |total| self.splits.try_more(total, count, &self.values);
            let tried: usize = self.takes.totals(size).map(more).sum();
            if tried == 0 {
                break;
            }
            work += tried;
            count += count / 4;
            least = self.least_unmarked::<false>(value);
        }
        let value = least.or_else(|| self.width.try_into().ok())?;
        self.values.push(value);
        if size > 0 && self.mask.is_rare(value, size) {
            self.rares.push(Rare { size: size as u32, value });
        }
        if least.is_none() {
            self.width *= 2;
        }
        if least.is_none() || self.rares.len() > self.rares_tolerated {
            self.choose_mask();
        }
        Some(work)
    }

    /// The least value from `from` and below the width that the next size is not known to reach.
    #[inline(always)]
    fn least_unmarked<const COMMON_ONLY: bool>(&self, from: u16) -> Option<u16> {
        let size = self.values.len();
        for group in usize::from(from) / GROUP..self.width / GROUP {
            // A marked value loses its place, so the least place left is the answer. This has no
            // branch on the marks, and becomes a few vector instructions.
            let mut places = if COMMON_ONLY { self.common[size % 2][group] } else { PLACES };
            for total in self.takes.totals(size) {
                let marks = &self.splits.row(total).as_chunks::<GROUP>().0[group];
                places.iter_mut().zip(marks).for_each(|(place, mark)| *place |= mark);
            }
            self.takes.unsplit(&self.values).for_each(|value| {
                let own = usize::from(value).wrapping_sub(group * GROUP).min(GROUP) as u8;
                places.iter_mut().for_each(|place| *place |= REACHED * u8::from(*place == own));
            });
            let least = places.into_iter().fold(REACHED, u8::min);
            if least != REACHED {
                return Some((group * GROUP + usize::from(least)) as u16);
            }
        }
        None
    }

    /// Takes the best mask for the values so far, and remakes all that depends on it or the width.
    fn choose_mask(&mut self) {
        let mask = Mask::best(&self.values, self.width, &self.takes);
        self.mask = mask;
        self.common = [0, 1].map(|size| {
            let mark = |value| if mask.is_rare(value, size) { REACHED } else { 0 };
            let group = |first| PLACES.map(|place| place | mark(first as u16 + u16::from(place)));
            (0..self.width).step_by(GROUP).map(group).collect()
        });
        let sizes = (0..).zip(&self.values).skip(1).map(|(size, &value)| Rare { size, value });
        self.rares = sizes.filter(|rare| mask.is_rare(rare.value, rare.size as usize)).collect();
        self.rares_tolerated = self.rares.len() * 5 / 4 + 4;
        self.witnesses.take_if(|witnesses| witnesses.width() != self.width);
        self.splits.reopen(&self.values, &self.rares, self.width);
    }
}
