use super::{Date, Exercise, Question};
use crate::{Position, Rule};

impl Date {
    /// The day's puzzle, to be won against Hard.
    pub fn exercise(self) -> Exercise {
        Exercise::new(self.puzzle(), Question::BeatHard)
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
            if let Ok(position) = Position::nim(&sizes, rule)
                && let [only] = &position.winning_moves()[..]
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
