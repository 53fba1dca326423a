//! The pyramid: cross out any run of neighbours in one row. A row of n is worth n, as in Nim.

use std::sync::Arc;

use super::Kind;
use crate::heaps::{Method, Misere, Values, search_for};
use crate::limits::MAX_WINS_LISTED;
use crate::{
    Assessment, Cut, Effort, Heap, HeapGame, HeapRules, Heaps, MoveShape, Readiness, Rule,
    SetupError, Solving,
};

/// Its entry in the registry.
pub static KIND: Kind = Kind::heap_by_heap("pyramid", |_| Ok(Arc::new(Pyramid)));

struct Pyramid;

fn triangle(side: u32) -> u32 {
    side * (side + 1) / 2
}

impl HeapRules for Pyramid {
    fn option_count(&self, size: u32) -> u32 {
        triangle(size)
    }

    /// The shortest runs come first. There are `kept + 1` ways to keep `kept`.
    fn option(&self, size: u32, index: u32) -> Cut {
        let from_the_end = triangle(size) - 1 - index;
        let kept = ((8 * from_the_end + 1).isqrt() - 1) / 2;
        let right = from_the_end - triangle(kept);
        Cut { left: kept - right, taken: size - kept, right }
    }

    fn allows(&self, _: Cut) -> bool {
        true
    }

    fn default_heaps(&self) -> Vec<u32> {
        vec![1, 2, 3, 4, 5]
    }

    fn shape(&self) -> MoveShape {
        MoveShape::PLACE
    }

    fn solving(&self, _: &'static Kind) -> Solving {
        Solving { values: Box::new(Pyramid), misere: Some(misere_for) }
    }
}

/// Every cut whose parts have this nim-sum.
fn cuts_to(size: u32, sum: u32) -> impl Iterator<Item = Cut> {
    let cut = move |left: u32| {
        let right = left ^ sum;
        Some(Cut { left, taken: size.checked_sub(left + right).filter(|&it| it > 0)?, right })
    };
    (0..size).filter_map(cut)
}

/// The first few, in the order of the options.
fn listed(size: u32, cuts: impl Iterator<Item = Cut>, most: usize) -> Vec<Cut> {
    let index = |cut: Cut| triangle(size) - 1 - triangle(size - cut.taken) - cut.right;
    let mut indices = Vec::from_iter(cuts.map(index));
    indices.sort_unstable();
    indices.into_iter().take(most).map(|index| Pyramid.option(size, index)).collect()
}

impl Values for Pyramid {
    fn value(&self, _: &HeapGame, size: u32) -> u32 {
        size
    }

    fn cuts_to_value(&self, _: &HeapGame, size: u32, target: u32, most: usize) -> Vec<Cut> {
        listed(size, cuts_to(size, target), most)
    }

    fn search_cost(&self, _: &HeapGame, size: u32) -> u32 {
        8 * size
    }
}

/// Nim's ending holds among rows of the pyramid. Beside other games they are searched.
fn misere_for(rows: &Heaps) -> Result<Arc<dyn Misere>, SetupError> {
    if rows.sole_game().is_some() { Ok(Arc::new(Pyramid)) } else { search_for(rows) }
}

impl Misere for Pyramid {
    fn method(&self) -> Method {
        Method::Values
    }

    fn prepare(&self, _: &Heaps, _: &mut Effort) -> Readiness {
        Readiness::Ready
    }

    fn assess(&self, rows: &Heaps) -> Assessment {
        Assessment::of_sum(rows.parts(), Rule::Misere)
    }

    /// Unlike in Nim, the last big row may be cut into two big ones.
    fn winning_cuts(&self, rows: &Heaps) -> Vec<(Heap, Cut)> {
        let nim_sum = rows.iter().fold(0, |sum, row| sum ^ row.size);
        let big_rows = rows.iter().filter(|row| row.size > 1).count();
        let mut wins = Vec::new();
        for &row in rows.iter() {
            let (beside, is_last) = (nim_sum ^ row.size, big_rows == usize::from(row.size > 1));
            let leaves_singles = |cut: &Cut| is_last && cut.left.max(cut.right) <= 1;
            let even = cuts_to(row.size, beside).filter(|cut| !leaves_singles(cut));
            let odd = cuts_to(row.size, beside ^ 1).filter(leaves_singles);
            wins.extend(
                listed(row.size, even.chain(odd), MAX_WINS_LISTED)
                    .into_iter()
                    .map(|cut| (row, cut)),
            );
        }
        wins
    }
}
