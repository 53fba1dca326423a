//! Where each edge of a drawing goes. Plants stand side by side, on as many terraces as they need.

use nim_core::games::hackenbush::{Edge, GROUND, Hackenbush};

use super::{figures, layers};
use crate::boards::pieces::{Area, CELL};

pub type Point = (i32, i32);

/// A terrace takes plants until it is this wide.
const TERRACE: i32 = 9 * CELL;
/// A plant that is wider than this, and than it is tall, grows sideways from a bank.
const WIDEST: i32 = 11 * CELL;
const MARGIN: i32 = 36;
/// Right of each plant, for its stalk.
const STALK_ROOM: i32 = 84;
const EARTH: i32 = 56;

/// One plant as a graph to draw. Each end on the ground, and the tip of each loop, is a node too.
#[derive(Default)]
pub struct Shape {
    /// Two nodes for each edge. Nodes are numbered as they first appear.
    pub links: Vec<[usize; 2]>,
    /// For each node, the point that it is: the ground, another, or none for a tip.
    pub nodes: Vec<Option<u32>>,
}

impl Shape {
    fn of(edges: impl Iterator<Item = Edge>) -> Self {
        let mut shape = Self::default();
        for Edge { ends: [from, to], .. } in edges {
            let link = [shape.node(Some(from)), shape.node(Some(to).filter(|&to| to != from))];
            shape.links.push(link);
        }
        shape
    }

    fn node(&mut self, point: Option<u32>) -> usize {
        let is_shared = point.is_some_and(|point| point != GROUND);
        self.nodes.iter().position(|&known| is_shared && known == point).unwrap_or_else(|| {
            self.nodes.push(point);
            self.nodes.len() - 1
        })
    }

    /// The strokes, with y growing upwards from the ground.
    fn strokes(&self) -> Vec<Stroke> {
        let places = figures::find(self).unwrap_or_else(|| layers::arrange(self));
        let stroke = |(index, &[from, to]): (usize, &[usize; 2])| {
            let is_twin = |link: &&[usize; 2]| **link == [from, to] || **link == [to, from];
            let twins = self.links.iter().filter(is_twin).count() as i32;
            let earlier = self.links[..index].iter().filter(is_twin).count() as i32;
            let is_loop = self.nodes[to].is_none();
            let (from, to) = (places[from], places[to]);
            // Twins run the same way, so that they bow apart.
            let is_reversed = !is_loop && from > to;
            let (left, right) = if is_reversed { (to, from) } else { (from, to) };
            let is_over_others = left.1 == right.1
                && places.iter().any(|place| place.1 == left.1 && left < *place && *place < right);
            let spread = 50.min(140 / twins);
            let bulge = match is_over_others {
                true => (20 + (right.0 - left.0) / 12).min(60) + earlier * spread / 2,
                false => (2 * earlier + 1 - twins) * spread / 2,
            };
            Stroke { from, to, bulge: if is_reversed { -bulge } else { bulge }, is_loop }
        };
        self.links.iter().enumerate().map(stroke).collect()
    }
}

/// An edge as drawn. A loop is a leaf, from its point to its tip.
#[derive(Clone, Copy, Default)]
pub struct Stroke {
    pub from: Point,
    pub to: Point,
    /// How far its middle bows out to the left, as seen on the way from `from` to `to`.
    pub bulge: i32,
    pub is_loop: bool,
}

impl Stroke {
    fn chord(self) -> Point {
        (self.to.0 - self.from.0, self.to.1 - self.from.1)
    }

    pub fn length(self) -> i32 {
        let (x, y) = self.chord();
        (x * x + y * y).isqrt().max(1)
    }

    pub fn degrees(self) -> i32 {
        let (x, y) = self.chord();
        (y as f32).atan2(x as f32).to_degrees().round() as i32
    }

    pub fn on_chord(self, percent: i32) -> Point {
        let (x, y) = self.chord();
        (self.from.0 + x * percent / 100, self.from.1 + y * percent / 100)
    }

    /// The place so far along it. A loop ends where it began.
    pub fn at(self, percent: i32) -> Point {
        if self.is_loop && percent == 100 {
            return self.from;
        }
        let ((x, y), (run, rise)) = (self.on_chord(percent), self.chord());
        let out = self.bulge * (percent * (100 - percent)).isqrt() / 50;
        (x + out * rise / self.length(), y - out * run / self.length())
    }

    fn moved(self, to: impl Fn(Point) -> Point) -> Self {
        Self { from: to(self.from), to: to(self.to), ..self }
    }
}

/// One plant's place.
pub struct Plot {
    pub edges: Vec<usize>,
    /// The foot of its stalk.
    pub stalk: Point,
    pub height: i32,
}

#[derive(Default)]
pub struct Garden {
    pub width: i32,
    pub height: i32,
    /// One for each edge of the start.
    pub strokes: Vec<Stroke>,
    pub plots: Vec<Plot>,
    pub earth: Vec<Area>,
}

/// A plant that stands at 0, 0 and reaches right and up, which on a screen is towards less y.
struct Plant {
    edges: Vec<usize>,
    strokes: Vec<Stroke>,
    width: i32,
    height: i32,
    is_sideways: bool,
}

/// The least and the greatest of one coordinate, along all the strokes.
fn extent(strokes: &[Stroke], of: fn(Point) -> i32) -> (i32, i32) {
    let places = strokes.iter().flat_map(|stroke| [stroke.from, stroke.at(50), stroke.to]).map(of);
    places.fold((i32::MAX, i32::MIN), |(least, most), at| (least.min(at), most.max(at)))
}

impl Plant {
    fn new(position: &Hackenbush, edges: Vec<usize>) -> Self {
        let shape = Shape::of(edges.iter().map(|&edge| position.edges()[edge]));
        let mut strokes: Vec<_> =
            shape.strokes().iter().map(|it| it.moved(|(x, y)| (x, -y))).collect();
        let ((left, right), (top, _)) = (extent(&strokes, |at| at.0), extent(&strokes, |at| at.1));
        let is_sideways = right - left > WIDEST.max(-top);
        // Stretched, its edges fan out less steeply.
        let stretch = (7 * CELL / -top.min(-1)).max(1);
        for stroke in &mut strokes {
            *stroke = stroke.moved(|(x, y)| match is_sideways {
                true => (-y * stretch, (x - right) * 3 / 4 - MARGIN),
                false => (x - left, y),
            });
        }
        let (width, height) = (extent(&strokes, |at| at.0).1, -extent(&strokes, |at| at.1).0);
        Self { edges, strokes, width, height: height.max(CELL), is_sideways }
    }

    fn room(&self) -> i32 {
        MARGIN + self.width + STALK_ROOM + MARGIN
    }
}

impl Garden {
    pub fn of(position: &Hackenbush) -> Self {
        let mut groups: Vec<Vec<usize>> = Vec::new();
        for edge in 0..position.edges().len() {
            let plant = position.plant_of(edge).0;
            groups.resize(groups.len().max(plant + 1), Vec::new());
            groups[plant].push(edge);
        }
        let mut terraces: Vec<Vec<Plant>> = Vec::new();
        let room = |terrace: &[Plant]| terrace.iter().map(Plant::room).sum::<i32>();
        for plant in groups.into_iter().map(|edges| Plant::new(position, edges)) {
            match terraces.last_mut() {
                Some(last) if room(last) + plant.room() <= TERRACE => last.push(plant),
                _ => terraces.push(vec![plant]),
            }
        }
        let width = terraces.iter().map(|terrace| room(terrace)).fold(4 * CELL, i32::max);
        let strokes = vec![Stroke::default(); position.edges().len()];
        let mut garden = Self { width, strokes, ..Self::default() };
        for terrace in terraces {
            garden.add_terrace((width - room(&terrace)) / 2, terrace);
        }
        garden
    }

    fn add_terrace(&mut self, mut left: i32, plants: Vec<Plant>) {
        let height = plants.iter().map(|plant| plant.height).fold(0, i32::max);
        let level = self.height + MARGIN + height;
        self.earth.push(Area::new(0, level, self.width, EARTH));
        self.height = level + EARTH;
        for plant in plants {
            let x = left + MARGIN;
            left += plant.room();
            for (&edge, stroke) in plant.edges.iter().zip(&plant.strokes) {
                self.strokes[edge] = stroke.moved(|at| (x + at.0, level + at.1));
            }
            if plant.is_sideways {
                self.earth.push(Area::new(x - MARGIN, level - height, MARGIN, height));
            }
            let stalk = (x + plant.width + STALK_ROOM - MARGIN / 2, level);
            self.plots.push(Plot { edges: plant.edges, stalk, height });
        }
    }

    /// The size of a square round an edge's middle that overlaps no other such square.
    pub fn room_at(&self, edge: usize) -> i32 {
        let (x, y) = self.strokes[edge].at(50);
        let others = self.strokes.iter().enumerate().filter(|&(other, _)| other != edge);
        let apart = others.map(|(_, it)| (it.at(50).0 - x).abs().max((it.at(50).1 - y).abs()));
        apart.fold(CELL, i32::min)
    }
}

#[cfg(test)]
mod tests {
    use nim_core::Rng;

    use super::*;

    fn random_graph(rng: &mut Rng, cycles_in_ten: u32) -> Hackenbush {
        let (mut edges, mut last) = (Vec::new(), 0);
        for _ in 0..rng.u32(1..=60) {
            let to = if rng.u32(0..10) < cycles_in_ten { rng.u32(0..=last) } else { last + 1 };
            edges.push([rng.u32(0..=last), to]);
            last = last.max(to);
        }
        Hackenbush::new(&edges).unwrap()
    }

    #[test]
    fn any_graph_fits_its_frame_with_its_points_apart() {
        let mut rng = Rng::with_seed(60);
        for cycles in (0..300).map(|round| round % 6) {
            let graph = random_graph(&mut rng, cycles);
            let garden = Garden::of(&graph);
            let mut points = Vec::new();
            for (edge, stroke) in graph.edges().iter().zip(&garden.strokes) {
                for (x, y) in [stroke.from, stroke.at(50), stroke.to] {
                    assert!(0 < x && x < garden.width && 0 < y && y < garden.height, "{graph:?}");
                }
                points.extend(edge.ends.into_iter().zip([stroke.at(0), stroke.at(100)]));
            }
            points.retain(|&(point, _)| point != GROUND);
            for ((a, here), (b, there)) in
                points.iter().flat_map(|a| points.iter().map(move |b| (a, b)))
            {
                let apart = Stroke { from: *here, to: *there, ..Stroke::default() }.length();
                assert!(if a == b { here == there } else { apart >= 45 }, "{a}, {b}: {graph:?}");
            }
        }
    }

    #[test]
    fn the_branches_of_a_tree_never_cross() {
        let mut rng = Rng::with_seed(61);
        let side = |of: &Stroke, (x, y): Point| {
            (of.chord().0 * (y - of.from.1) - of.chord().1 * (x - of.from.0)).signum()
        };
        let straddles = |a: &Stroke, b: &Stroke| side(a, b.from) * side(a, b.to) < 0;
        for _ in 0..200 {
            let strokes = Garden::of(&random_graph(&mut rng, 0)).strokes;
            for a in &strokes {
                assert!(!strokes.iter().any(|b| straddles(a, b) && straddles(b, a)));
            }
        }
    }
}
