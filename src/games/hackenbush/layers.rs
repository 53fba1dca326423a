//! Lays out any plant, with each node as high as it is far from the ground.
//!
//! An edge then joins nodes of one layer or of the next, so it never runs through a third layer.
//! Sweeps order each layer by where its neighbours are, which leaves a tree without crossings.

use nim_core::games::hackenbush::GROUND;

use super::layout::{Point, Shape};
use crate::boards::pieces::CELL;

const SPACING: i32 = 84;
const SWEEPS: usize = 3;
const SETTLINGS: usize = 4;

struct Layers<'a> {
    shape: &'a Shape,
    /// The nodes of each layer, from the left.
    layers: Vec<Vec<usize>>,
    places: Vec<Point>,
}

pub fn arrange(shape: &Shape) -> Vec<Point> {
    let mut layers = Layers::new(shape);
    let height = layers.layers.len();
    for _ in 0..SWEEPS {
        (0..height).rev().for_each(|layer| layers.place(layer, 1, true));
        (1..height).for_each(|layer| layers.place(layer, -1, true));
    }
    for _ in 0..SETTLINGS {
        (0..height).for_each(|layer| layers.place(layer, -1, false));
        (0..height).rev().for_each(|layer| layers.place(layer, 1, false));
    }
    // A leaf is a little shorter than a branch.
    for &[point, tip] in shape.links.iter().filter(|link| shape.nodes[link[1]].is_none()) {
        let (from, to) = (layers.places[point], layers.places[tip]);
        layers.places[tip] = ((from.0 + 3 * to.0) / 4, (from.1 + 3 * to.1) / 4);
    }
    layers.places
}

fn neighbours(shape: &Shape, node: usize) -> impl Iterator<Item = usize> {
    shape.links.iter().filter(move |link| link.contains(&node)).map(move |[a, b]| a + b - node)
}

impl<'a> Layers<'a> {
    fn new(shape: &'a Shape) -> Self {
        let nodes = 0..shape.nodes.len();
        let mut layer: Vec<_> = nodes.filter(|&node| shape.nodes[node] == Some(GROUND)).collect();
        let (mut layers, mut seen) = (Vec::new(), layer.clone());
        let mut places = vec![(0, 0); shape.nodes.len()];
        while !layer.is_empty() {
            let known = seen.len();
            for (index, &node) in layer.iter().enumerate() {
                places[node] = (index as i32 * SPACING, layers.len() as i32 * CELL);
                for next in neighbours(shape, node) {
                    seen.extend(Some(next).filter(|next| !seen.contains(next)));
                }
            }
            layers.push(std::mem::replace(&mut layer, seen[known..].to_vec()));
        }
        Self { shape, layers, places }
    }

    /// The middle of a node's neighbours in the layer above (`up` is 1) or below (−1).
    fn wanted(&self, node: usize, up: i32) -> i32 {
        let (x, y) = self.places[node];
        let beyond = neighbours(self.shape, node).map(|other| self.places[other]);
        let (sum, count) = beyond
            .filter(|place| place.1 == y + up * CELL)
            .fold((0, 0), |(sum, count), place| (sum + place.0, count + 1));
        if count == 0 { x } else { sum / count }
    }

    /// Moves a layer's nodes as near to their neighbours as their spacing lets them.
    fn place(&mut self, layer: usize, up: i32, may_reorder: bool) {
        let mut wishes: Vec<(i32, usize)> = Vec::new();
        for &node in &self.layers[layer] {
            let x = self.wanted(node, up);
            let at =
                if may_reorder { wishes.partition_point(|it| it.0 <= x) } else { wishes.len() };
            wishes.insert(at, (x, node));
        }
        // Nodes that crowd each other form a block, which goes where they wish on average.
        let mut blocks: Vec<(i32, i32)> = Vec::new();
        for (index, &(x, _)) in wishes.iter().enumerate() {
            let (mut sum, mut count) = (x - index as i32 * SPACING, 1);
            while let Some(last) = blocks.pop_if(|last| last.0 / last.1 > sum / count) {
                (sum, count) = (sum + last.0, count + last.1);
            }
            blocks.push((sum, count));
        }
        let lefts = blocks.iter().flat_map(|&(sum, count)| (0..count).map(move |_| sum / count));
        for (index, (&(_, node), left)) in wishes.iter().zip(lefts).enumerate() {
            self.places[node].0 = left + index as i32 * SPACING;
            self.layers[layer][index] = node;
        }
    }
}
