//! Numbers as bundles of 1, 2, 4, 8…, which is binary, and how those bundles cancel.

/// The worth of each binary column that `largest` needs, highest first; at least one.
///
/// ```
/// assert_eq!(nim_core::bundles::columns(5), [4, 2, 1]);
/// ```
pub fn columns(largest: u32) -> Vec<u32> {
    (0..=largest.max(1).ilog2()).rev().map(|place| 1 << place).collect()
}

/// Whether `number` has a bundle of this worth, which is a 1 in that column.
pub fn has(number: u32, worth: u32) -> bool {
    number & worth != 0
}

/// `number` with its bundle of this worth added if it had none, and removed if it had.
pub fn toggle(number: u32, worth: u32) -> u32 {
    number ^ worth
}

/// The bundles that make up `number`, largest first.
pub fn split(number: u32) -> Vec<u32> {
    let mut bundles = columns(number);
    bundles.retain(|&worth| has(number, worth));
    bundles
}

/// The largest bundle in `number`; of a nim-sum, the highest odd column.
pub fn highest(number: u32) -> Option<u32> {
    number.checked_ilog2().map(|place| 1 << place)
}

/// The row whose bundle of this worth cancels the one in `row`, pairing from the top down.
///
/// ```
/// use nim_core::bundles::partner;
/// assert_eq!(partner(&[3, 4, 5], 1, 4), Some(2));
/// assert_eq!(partner(&[3, 4, 5], 0, 2), None);
/// ```
pub fn partner(numbers: &[u32], row: usize, worth: u32) -> Option<usize> {
    let holds = |&other: &usize| has(numbers[other], worth);
    if (0..row).filter(holds).count().is_multiple_of(2) {
        (row + 1..numbers.len()).find(holds)
    } else {
        (0..row).rfind(holds)
    }
}
