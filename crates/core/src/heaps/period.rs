//! Finds a period in a game's values only where a theorem says that it lasts for ever.

/// From size `start` on, the values repeat every `length` sizes. Both are the least possible.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Period {
    /// The first size of the repeating part.
    pub start: u32,
    /// The length of one repeat.
    pub length: u32,
}

#[derive(Clone, Copy)]
pub(crate) enum Proof {
    /// A value depends on the `most_taken` before it, so one repeat of so many repeats for ever.
    Subtraction { most_taken: u32 },
    /// Guy and Smith's theorem: the repeat must hold up to `2 × (start + length) + most_taken`.
    Octal { most_taken: u32 },
}

impl Proof {
    pub fn period_of(self, values: &[u32]) -> Option<Period> {
        let known = values.len() as u32;
        (1..known).zip(repeating_tails(values)).find_map(|(length, repeats)| {
            let start = known - length - repeats;
            let proved = match self {
                Self::Subtraction { most_taken } => repeats >= most_taken,
                Self::Octal { most_taken } => known >= 2 * (start.max(1) + length) + most_taken,
            };
            proved.then_some(Period { start, length })
        })
    }
}

/// For each shift from 1 up, how many of the last values equal the one that far before them.
///
/// This is the Z algorithm run from the end, so long runs of one value stay linear.
fn repeating_tails(values: &[u32]) -> impl Iterator<Item = u32> {
    let from_end = |index: usize| values[values.len() - 1 - index];
    let mut tails = vec![0; values.len()];
    let (mut window_start, mut window_end) = (0, 0);
    (1..values.len()).map(move |shift| {
        let mut tail = 0;
        if shift < window_end {
            tail = (window_end - shift).min(tails[shift - window_start]);
        }
        while shift + tail < values.len() && from_end(tail) == from_end(shift + tail) {
            tail += 1;
        }
        if shift + tail > window_end {
            (window_start, window_end) = (shift, shift + tail);
        }
        tails[shift] = tail;
        tail as u32
    })
}
