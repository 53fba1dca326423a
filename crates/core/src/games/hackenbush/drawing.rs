//! The graph that a game starts from. A set of its edges is a mask, with a bit for each.

use super::{Edge, GROUND, Refusal};
use crate::SetupError;
use crate::games::board::{BoardError, bits, impossible};
use crate::limits::{MAX_EDGES, MAX_POINT};

/// The ground's place among the points.
pub const ROOT: usize = 0;

#[derive(Debug, PartialEq, Eq)]
pub struct Drawing {
    pub edges: Vec<Edge>,
    /// Each edge's ends, as places in `touching`.
    pub ends: Vec<[usize; 2]>,
    /// For each point, the edges that end there.
    pub touching: Vec<u64>,
    /// The sets of edges that meet only at the ground.
    pub plants: Vec<u64>,
}

impl Drawing {
    pub fn new(pairs: &[[u32; 2]]) -> Result<Self, SetupError> {
        if pairs.is_empty() {
            return Err(impossible(BoardError::Empty));
        }
        if pairs.len() > MAX_EDGES {
            return Err(impossible(Refusal::TooManyEdges(pairs.len())));
        }
        if pairs.as_flattened().iter().any(|&point| point > MAX_POINT) {
            return Err(impossible(Refusal::PointTooLarge));
        }
        let mut drawing = Self::joined(pairs);
        let mut left = drawing.all();
        if let Some(edge) = bits(left & !drawing.grounded(left)).next() {
            return Err(impossible(Refusal::InTheAir(drawing.edges[edge])));
        }
        while let Some(edge) = bits(left).next() {
            let plant = drawing.spread(1 << edge, left);
            drawing.plants.push(plant);
            left &= !plant;
        }
        Ok(drawing)
    }

    fn joined(pairs: &[[u32; 2]]) -> Self {
        let (mut edges, mut ends) = (Vec::<Edge>::new(), Vec::new());
        let (mut points, mut touching) = (vec![GROUND], vec![0]);
        for (index, &pair) in pairs.iter().enumerate() {
            let copy = edges.iter().filter(|edge| edge.joins(pair)).count() as u32 + 1;
            edges.push(Edge { ends: pair, copy });
            ends.push(pair.map(|point| {
                let place = points.iter().take_while(|&&known| known != point).count();
                if place == points.len() {
                    points.push(point);
                    touching.push(0);
                }
                touching[place] |= 1 << index;
                place
            }));
        }
        Self { edges, ends, touching, plants: Vec::new() }
    }

    pub fn all(&self) -> u64 {
        (1 << self.edges.len()) - 1
    }

    /// Those of the edges that still reach the ground.
    pub fn grounded(&self, edges: u64) -> u64 {
        self.spread(self.touching[ROOT] & edges, edges)
    }

    /// All that `seeds` reach along the edges `within`, without passing through the ground.
    fn spread(&self, seeds: u64, within: u64) -> u64 {
        let (mut reached, mut visited) = (seeds, 0);
        while let Some(edge) = bits(reached & !visited).next() {
            visited |= 1 << edge;
            for point in self.ends[edge].into_iter().filter(|&point| point != ROOT) {
                reached |= self.touching[point] & within;
            }
        }
        reached
    }
}
