//! One game from a range of starts, for somebody who looks for its pattern.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use super::{Exercise, Question};
use crate::{Player, Position, Registry, Start};

/// For the size of each start that has been marked, who is thought to win it.
pub type Guesses = BTreeMap<u32, Player>;

/// Starts that differ in the last number of their board, which is called their size.
///
/// ```
/// use nim_core::teach::Inquiry;
/// use nim_core::{Player, Start};
/// let inquiry = Inquiry::new(Start::on_heaps("nim", &[5, 1], Default::default()), 1..=9).unwrap();
/// assert_eq!(inquiry.start(5).unwrap().winner(), Player::Two);
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Inquiry {
    first: Start,
    sizes: RangeInclusive<u32>,
}

impl Inquiry {
    /// `None` unless the board ends in a number, which can be each of these.
    pub fn new(first: Start, sizes: RangeInclusive<u32>) -> Option<Self> {
        let ends_in_a_number = first.pieces().ends_with(|c: char| c.is_ascii_digit());
        let typed = Self { first, sizes };
        let starts = typed.sizes().map(|size| typed.start(size)).collect::<Option<Vec<_>>>()?;
        Some(Self { first: starts.first().filter(|_| ends_in_a_number)?.start(), ..typed })
    }

    /// The sizes that can be tried.
    pub fn sizes(&self) -> RangeInclusive<u32> {
        self.sizes.clone()
    }

    /// The start of any size, even one that has no move.
    pub fn start(&self, size: u32) -> Option<Position> {
        let before = self.first.pieces().trim_end_matches(|c: char| c.is_ascii_digit());
        Registry::ALL.lay_out(&self.first.clone().with_pieces(&format!("{before}{size}"))).ok()
    }

    /// Choose who begins from there, and beat Hard.
    pub fn exercise(&self, size: u32) -> Option<Exercise> {
        Some(Exercise::new(self.start(size)?, Question::ChooseAndBeatHard))
    }
}
