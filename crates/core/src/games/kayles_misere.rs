//! Misère Kayles, by Sibert and Conway's solution (1992): the outcome is that of normal play,
//! except in a few classes of position whose rows all have certain sizes.

use std::sync::Arc;

use crate::heaps::{Cut, Method, Misere, search_for};
use crate::limits::MAX_WINS_LISTED;
use crate::{Assessment, Effort, Grounds, Heap, Heaps, Outlook, Readiness, Rule, SetupError};

/// The sizes that the exceptions are made of.
pub const SPECIAL_SIZES: [u32; 8] = [1, 4, 5, 9, 12, 17, 20, 25];
/// No move turns a longer row than this into rows of the special sizes.
const LONGEST_NEAR: u32 = 25 + 2 + 25;

/// How many rows there are of each special size, and last of any other.
#[derive(Clone, Copy, Default)]
struct Census([i32; SPECIAL_SIZES.len() + 1]);

impl Census {
    fn of(heaps: &Heaps) -> Self {
        heaps.iter().fold(Self::default(), |census, heap| census.with(heap.size, 1))
    }

    fn with(mut self, size: u32, rows: i32) -> Self {
        let index = SPECIAL_SIZES.iter().position(|&special| special == size);
        self.0[index.unwrap_or(SPECIAL_SIZES.len())] += if size > 0 { rows } else { 0 };
        self
    }

    /// The comments are the paper's: E is an even number of rows of those sizes, D an odd number.
    fn is_exception(self) -> bool {
        let [n1, n4, n5, n9, n12, n17, n20, n25, 0] = self.0 else { return false };
        let (small, middling) = (n1 + n4, n9 + n12 + n17);
        let is_odd = |count: i32| count % 2 == 1;
        match (n5, n25) {
            // E(5) E(4,1), E(5) D(4,1) and D(5) D(4,1).
            (1.., 0) => middling + n20 == 0 && (is_odd(small) || !is_odd(n5)),
            // E(17,12,9) with E or D(20,4,1); D(9) E(4,1); 12 E(4,1).
            (0, 0) => {
                let is_one_size = middling == n9 || (middling, n12) == (1, 1);
                !is_odd(middling) || (is_one_size && n20 == 0 && !is_odd(small))
            }
            // 25 E(17,12,9) D(20,4,1) and 25 D(9) D(4,1).
            (0, 1) => is_odd(small + n20) && (!is_odd(middling) || (middling == n9 && n20 == 0)),
            _ => false,
        }
    }
}

/// Whether misère reverses the outcome that these rows of Kayles have in normal play.
pub fn is_exception(rows: &Heaps) -> bool {
    Census::of(rows).is_exception()
}

/// The solution holds only among rows of Kayles. Beside other games they are searched.
pub(super) fn solver_for(heaps: &Heaps) -> Result<Arc<dyn Misere>, SetupError> {
    if heaps.sole_game().is_some() { Ok(Arc::new(SibertConway)) } else { search_for(heaps) }
}

struct SibertConway;

impl Misere for SibertConway {
    fn method(&self) -> Method {
        Method::Exceptions
    }

    fn prepare(&self, heaps: &Heaps, effort: &mut Effort) -> Readiness {
        heaps.games()[0].prepare(heaps.largest(), effort)
    }

    fn assess(&self, heaps: &Heaps) -> Assessment {
        let normal = Assessment::of_sum(heaps.parts(), Rule::Normal);
        let outlook =
            Outlook::losing_if((normal.outlook == Outlook::Losing) != is_exception(heaps));
        Assessment { outlook, grounds: Grounds::Own, ..normal }
    }

    fn winning_cuts(&self, heaps: &Heaps) -> Vec<(Heap, Cut)> {
        let (game, census) = (&heaps.games()[0], Census::of(heaps));
        let nim_sum = heaps.iter().fold(0, |sum, heap| sum ^ game.value(heap.size));
        let mut wins = Vec::new();
        for &heap in heaps.iter() {
            let balance = nim_sum ^ game.value(heap.size);
            let cuts = if heap.size > LONGEST_NEAR {
                game.cuts_to_value(heap.size, balance, MAX_WINS_LISTED)
            } else {
                let beside = census.with(heap.size, -1);
                let leaves_a_loss = |cut: &Cut| {
                    (game.value(cut.left) ^ game.value(cut.right) == balance)
                        != beside.with(cut.left, 1).with(cut.right, 1).is_exception()
                };
                game.options(heap.size).filter(leaves_a_loss).collect()
            };
            wins.extend(cuts.into_iter().map(|cut| (heap, cut)));
        }
        wins
    }
}
