use std::fmt;

use crate::notation::digits;
use crate::{AnyGame, AnySetup, Level, Opponent, Player, Position, Rule, Variant};

/// A day on the visitor's own calendar.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Date {
    /// The year.
    pub year: u32,
    /// From 1 to 12.
    pub month: u32,
    /// From 1 to 31.
    pub day: u32,
}

impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-{:02}-{:02}", self.year, self.month, self.day)
    }
}

impl Date {
    /// Reads `2027-01-31`.
    pub fn parse(text: &str) -> Option<Self> {
        let parts: Vec<u32> = text.split('-').map(digits).collect::<Option<_>>()?;
        let [year, month @ 1..=12, day @ 1..=31] = parts[..] else { return None };
        Some(Self { year, month, day })
    }

    /// The day's puzzle as a game against Hard, with the visitor to move.
    pub fn game(self) -> AnyGame {
        let (start, opponent) = ((&self.puzzle()).into(), Opponent::Computer(Level::Hard));
        AnyGame::new(AnySetup { start, opponent, first: Player::One })
    }

    /// The day's puzzle: four different heaps with exactly one winning move, which
    /// does not simply clear a heap.
    pub fn puzzle(self) -> Position {
        let mut state =
            u64::from(self.year) * 10_000 + u64::from(self.month) * 100 + u64::from(self.day);
        let mut draw = |bound: u64| (split_mix(&mut state) % bound) as u32;
        let rule = if draw(4) == 0 { Rule::Misere } else { Rule::Normal };
        loop {
            let sizes = [(); 4].map(|()| draw(15) + 1);
            let distinct = (1..sizes.len()).all(|index| !sizes[..index].contains(&sizes[index]));
            let position = Position::unchecked(&sizes, &[Variant::Nim], rule);
            if let [only] = position.winning_moves()[..]
                && distinct
                && position.after(only).is_ok_and(|next| !next.sizes().contains(&0))
            {
                return position;
            }
        }
    }
}

/// SplitMix64. A library's generator may change with its version, and the puzzles must not.
fn split_mix(state: &mut u64) -> u64 {
    *state = state.wrapping_add(0x9e37_79b9_7f4a_7c15);
    let mixed = (*state ^ (*state >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    mixed ^ (mixed >> 31)
}
