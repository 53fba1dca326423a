//! Folds each plant into the one stalk that it plays like.
//!
//! Branches that meet are worth the XOR of their worths, and an edge below them adds 1 (the colon
//! principle). The points of a cycle may be fused, which turns each of its edges into a loop worth
//! 1 (the fusion principle). One depth-first walk finds the cycles and adds it all up.

use super::drawing::{Drawing, ROOT};
use crate::games::board::bits;

/// What an edge adds to the point below it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Worth {
    /// It alone holds up a branch, which together with it is worth this much.
    Branch(u32),
    /// It lies on a cycle, and so counts as a loop worth 1.
    Loop,
}

pub struct Folded {
    pub edges: Vec<Option<Worth>>,
    pub plants: Vec<u32>,
}

pub fn fold(drawing: &Drawing, standing: u64) -> Folded {
    let depths = vec![None; drawing.touching.len()];
    let mut walk = Walk { drawing, unwalked: 0, depths, worths: vec![None; drawing.edges.len()] };
    let mut plants = Vec::new();
    for plant in &drawing.plants {
        walk.unwalked = plant & standing;
        plants.push(walk.climb(ROOT, 0).worth);
    }
    Folded { edges: walk.worths, plants }
}

struct Walk<'a> {
    drawing: &'a Drawing,
    unwalked: u64,
    depths: Vec<Option<u32>>,
    worths: Vec<Option<Worth>>,
}

/// All that the walk found beyond a point.
struct Beyond {
    worth: u32,
    /// The least depth that any of it leads back to.
    lowest: u32,
}

impl Walk<'_> {
    fn climb(&mut self, point: usize, depth: u32) -> Beyond {
        self.depths[point] = Some(depth);
        let mut all = Beyond { worth: 0, lowest: depth };
        while let Some(edge) = bits(self.drawing.touching[point] & self.unwalked).next() {
            self.unwalked &= !(1 << edge);
            let [a, b] = self.drawing.ends[edge];
            let other = if a == point { b } else { a };
            let beyond = match self.depths[other] {
                Some(lowest) => Beyond { worth: 0, lowest },
                None => self.climb(other, depth + 1),
            };
            let is_on_cycle = beyond.lowest <= depth;
            let worth = if is_on_cycle { beyond.worth ^ 1 } else { beyond.worth + 1 };
            self.worths[edge] = Some(if is_on_cycle { Worth::Loop } else { Worth::Branch(worth) });
            all = Beyond { worth: all.worth ^ worth, lowest: all.lowest.min(beyond.lowest) };
        }
        all
    }
}
