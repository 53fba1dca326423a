//! For each of the latest totals, which values its splits into two parts are known to have.

use std::ops::Range;

use super::takes::MOST_TAKEN;

/// Totals that are marked together, so that each rare size is fetched once for them all.
const BATCH: usize = MOST_TAKEN;
/// The batch in hand and the one before, which is as far back as a move reaches.
const ROWS: usize = 2 * BATCH;
/// Room for any `u16`, which spares a bounds check, and a cache line more, which keeps the
/// rows out of each other's cache sets.
const ROW_LENGTH: usize = (1 << 16) + 64;

pub(super) const REACHED: u8 = u8::MAX;

/// [`REACHED`] for each value that is, else 0.
pub(super) type SplitRow = [u8; ROW_LENGTH];

#[derive(Clone, Copy)]
pub(super) struct Rare {
    pub size: u32,
    pub value: u16,
}

pub(super) struct Splits {
    rows: Vec<u8>,
    /// For each row, the smallest part that `try_more` has yet to try.
    untried: [usize; ROWS],
    /// The rare sizes that the batch in hand has marked, by their places in the list.
    batched: Range<usize>,
}

impl Splits {
    pub fn new() -> Self {
        Self { rows: vec![0; ROWS * ROW_LENGTH], untried: [1; ROWS], batched: 0..0 }
    }

    pub fn row(&self, total: usize) -> &SplitRow {
        &self.rows.as_chunks().0[total % ROWS]
    }

    fn row_mut(&mut self, total: usize) -> &mut SplitRow {
        &mut self.rows.as_chunks_mut().0[total % ROWS]
    }

    /// Marks every split with a rare part, of the total that follows the sizes in `values`.
    pub fn open(&mut self, values: &[u16], rares: &[Rare], width: usize) {
        let total = values.len();
        if total.is_multiple_of(BATCH) {
            self.open_batch(values, rares, width);
        }
        let (small, recent) = (&rares[..self.batched.start], &rares[self.batched.end..]);
        let row = self.row_mut(total);
        let mut mark = |rare: &Rare| {
            row[usize::from(rare.value ^ values[total - rare.size as usize])] = REACHED;
        };
        small.iter().for_each(&mut mark);
        recent.iter().take_while(|rare| (rare.size as usize) < total).for_each(mark);
    }

    /// A part of at least `BATCH` leaves, of each total in the batch, a size already solved.
    fn open_batch(&mut self, values: &[u16], rares: &[Rare], width: usize) {
        let first = values.len();
        let below = |size| rares.partition_point(|rare| (rare.size as usize) < size);
        self.batched = below(BATCH.min(first))..below(first);
        self.untried[first % ROWS..][..BATCH].fill(1);
        let rows: &mut [SplitRow] = &mut self.rows.as_chunks_mut().0[first % ROWS..][..BATCH];
        rows.iter_mut().for_each(|row| row[..width].fill(0));
        for rare in &rares[self.batched.clone()] {
            let others = &values[first - rare.size as usize..][..BATCH];
            for (row, other) in rows.iter_mut().zip(others) {
                row[usize::from(rare.value ^ other)] = REACHED;
            }
        }
    }

    /// Marks afresh the totals that the next size can leave, after values or rare sizes changed.
    pub fn reopen(&mut self, values: &[u16], rares: &[Rare], width: usize) {
        let first = values.len().saturating_sub(MOST_TAKEN) / BATCH * BATCH;
        for total in first..values.len() {
            self.open(&values[..total], rares, width);
        }
    }

    /// Marks up to `count` more splits of a total, and says how many.
    pub fn try_more(&mut self, total: usize, count: usize, values: &[u16]) -> usize {
        let from = self.untried[total % ROWS];
        let to = (from + count).min(total / 2 + 1);
        self.untried[total % ROWS] = to;
        let row = self.row_mut(total);
        let larger = values[total + 1 - to..total + 1 - from].iter().rev();
        for (small, large) in values[from..to].iter().zip(larger) {
            row[usize::from(small ^ large)] = REACHED;
        }
        to - from
    }
}
