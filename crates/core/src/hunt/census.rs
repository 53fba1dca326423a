//! Which splits are likeliest to give a value: those whose larger part has a frequent one.

use std::cmp::Reverse;

use super::planes::BitPlace;
use super::takes::TakeCounts;

/// How many of the latest sizes are counted.
const SAMPLE: usize = 1 << 13;
/// Splits are listed until a size can expect this many of them to serve it.
const EXPECTED_HITS: usize = 12;

#[derive(Default)]
pub(super) struct Census {
    /// How many sizes there were.
    taken_at: usize,
    /// The latest values and how often each came, the most frequent first.
    frequent: Vec<(u16, usize)>,
    /// For each value, the small sizes that have it.
    parts: Vec<Vec<u32>>,
}

impl Census {
    /// Of values below `width`, with parts below `reach`.
    pub fn new(values: &[u16], width: usize, reach: usize) -> Self {
        let mut frequent: Vec<_> = (0..width as u16).map(|value| (value, 0)).collect();
        values.iter().rev().take(SAMPLE).for_each(|&value| frequent[usize::from(value)].1 += 1);
        frequent.retain(|&(_, count)| count > 0);
        frequent.sort_unstable_by_key(|&(_, count)| Reverse(count));
        let mut parts = vec![Vec::new(); width];
        for (size, &value) in (0..).zip(values).take(reach.min(values.len() / 2)).skip(1) {
            parts[usize::from(value)].push(size);
        }
        Self { taken_at: values.len(), frequent, parts }
    }

    /// The values drift as the sizes grow.
    pub fn is_stale(&self, size: usize) -> bool {
        size > self.taken_at + self.taken_at.min(1 << 20) / 2
    }

    /// The splits to this value, the likeliest first.
    pub fn likely_splits(&self, value: u16, takes: &TakeCounts) -> impl Iterator<Item = BitPlace> {
        let splits = self.frequent.iter().flat_map(move |&(other, count)| {
            let parts = self.parts[usize::from(value ^ other)].iter();
            let backs = parts
                .flat_map(|&part| takes.leaving_two.iter().map(move |take| take + part as usize));
            backs.map(move |back| (other, back, count))
        });
        splits.scan(0, |hits, (other, back, count)| {
            *hits += count;
            (*hits <= EXPECTED_HITS * SAMPLE.min(self.taken_at))
                .then_some(BitPlace::new(other, back))
        })
    }
}
