//! Looks for a period in millions of values, in linear time and with no memory of its own.

use crate::Period;

/// What the values so far show.
pub(super) enum Finding {
    Proved(Period),
    /// Nothing yet. Look again when there are this many values.
    Wait(usize),
}

/// Guy and Smith's theorem: a repeat that lasts through this many values lasts for ever.
fn values_needed(period: Period, most_taken: usize) -> usize {
    2 * (period.start.max(1) + period.length) as usize + most_taken
}

pub(super) fn examine(values: &[u16], most_taken: usize) -> Finding {
    let known = values.len();
    // A period shows in the last quarter by two thirds of the way to its proof. So a look at
    // each half as many again sees it coming, and the hunt stops as soon as the theorem allows.
    let later = known + known / 2 + 1;
    let Some(likely) = repeat_of_last(known / 4, values) else { return Finding::Wait(later) };
    // A period that the theorem covers is one that repeats all of these.
    let last_half = known - known.saturating_sub(most_taken) / 2;
    let needed = |period: &Period| values_needed(*period, most_taken);
    match repeat_of_last(last_half, values).filter(|period| needed(period) <= known) {
        Some(period) => Finding::Proved(period),
        None if needed(&likely) <= known => Finding::Wait(later),
        // Looks are never very close together, or a run of false hopes would be slow.
        None => Finding::Wait(needed(&likely).clamp(known + known / 64 + 1, later)),
    }
}

/// The least distance at which the last `count` values came before, and where that repeat starts.
///
/// This is Rabin and Karp's search. A match of hashes is only a reason to compare.
fn repeat_of_last(count: usize, values: &[u16]) -> Option<Period> {
    const BASE: u64 = 0x9e37_79b9_7f4a_7c15;
    let (earlier, last) = values.split_at(values.len() - count);
    let prepend = |hash: u64, value: u16| hash.wrapping_mul(BASE).wrapping_add(value.into());
    let wanted = last.iter().copied().rfold(0, prepend);
    let weight = BASE.wrapping_pow(count as u32);
    let mut hash = wanted;
    let found = (0..earlier.len()).rev().find(|&at| {
        let change =
            u64::from(values[at]).wrapping_sub(weight.wrapping_mul(values[at + count].into()));
        hash = hash.wrapping_mul(BASE).wrapping_add(change);
        hash == wanted && values[at..at + count] == *last
    })?;
    let length = earlier.len() - found;
    let start =
        (0..found).rfind(|&size| values[size] != values[size + length]).map_or(0, |size| size + 1);
    Some(Period { start: start as u32, length: length as u32 })
}
