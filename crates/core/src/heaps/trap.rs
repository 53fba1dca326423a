//! Steers a lost game of misère Nim toward one big heap beside two or more single matches.
//!
//! There, and only there, a player goes wrong who plays to nim-sum 0 throughout but knows
//! to leave exactly one match. The search finds how likely that player is to get through.

use crate::{HeapSum, Heaps, Position, Rule};

const MOST_HEAPS: usize = 6;
const LARGEST_HEAP: u32 = 9;
/// Chances are in parts of this.
const CERTAIN: u32 = 1 << 16;

/// How many heaps there are of each size. Heaps of one size are interchangeable.
type Census = [u8; LARGEST_HEAP as usize + 1];

pub(super) struct TrapSearch {
    /// A few hundred entries at most, and a list is far smaller to download than a map.
    known: Vec<(Census, u32)>,
}

impl TrapSearch {
    /// A search, if the position is misère Nim and small enough for one.
    pub fn fitting(position: &Position, heaps: &Heaps) -> Option<Self> {
        let standing = heaps.iter().filter(|heap| heap.size > 0).count();
        let fits = standing <= MOST_HEAPS && heaps.largest() <= LARGEST_HEAP;
        let is_plain = position.sizes_are_values() && position.downcast::<HeapSum>().is_some();
        (fits && is_plain && position.rule() == Rule::Misere).then(|| Self { known: Vec::new() })
    }

    /// The chance that such a player, to move in this won position, goes on to win it.
    pub fn escape_chance(&mut self, heaps: &Heaps) -> u32 {
        let mut census = Census::default();
        for heap in heaps.iter().filter(|heap| heap.size > 0) {
            census[heap.size as usize] += 1;
        }
        self.with_player_to_move(census)
    }

    fn with_player_to_move(&mut self, census: Census) -> u32 {
        match (census[2..].iter().sum(), census[1]) {
            (1, 2..) => return 0,
            (0 | 1, _) => return CERTAIN,
            _ => {}
        }
        let odd_sizes = (1..census.len()).filter(|&size| census[size] % 2 == 1);
        let nim_sum = odd_sizes.fold(0, |sum, size| sum ^ size);
        let (mut total, mut moves) = (0, 0);
        for size in (1..census.len()).filter(|&size| census[size] > 0 && size ^ nim_sum < size) {
            let heaps = u32::from(census[size]);
            total += heaps * self.with_hard_to_move(reduced(census, size, size ^ nim_sum));
            moves += heaps;
        }
        total.checked_div(moves).unwrap_or(0)
    }

    fn with_hard_to_move(&mut self, census: Census) -> u32 {
        if let Some(&(_, chance)) = self.known.iter().find(|(known, _)| *known == census) {
            return chance;
        }
        let mut least = CERTAIN;
        for size in (1..census.len()).filter(|&size| census[size] > 0) {
            for target in 0..size {
                if least > 0 {
                    least = least.min(self.with_player_to_move(reduced(census, size, target)));
                }
            }
        }
        self.known.push((census, least));
        least
    }
}

fn reduced(mut census: Census, from: usize, to: usize) -> Census {
    census[from] -= 1;
    census[to] += u8::from(to > 0);
    census
}
