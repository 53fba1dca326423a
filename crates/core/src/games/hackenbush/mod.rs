//! Green Hackenbush: cut an edge, and whatever no longer reaches the ground falls.

mod drawing;
mod worth;

use std::fmt;
use std::str::FromStr;
use std::sync::Arc;

use drawing::Drawing;
pub use worth::Worth;

use super::Kind;
use super::board::{self, bits, illegal};
use crate::limits::{MAX_EDGES, MAX_POINT};
use crate::notation::{LinkError, UnreadableMove, digits, join};
use crate::{
    Assessment, Gist, HeapId, IllegalMove, Move, Moves, Part, PartValues, Pieces, Position, Rng,
    Rule, Rules, SetupError, Solver, Start, Target,
};

/// The point that everything stands on.
pub const GROUND: u32 = 0;

/// Its entry in the registry.
pub static KIND: Kind =
    Kind::whole("hackenbush", open).with_values(PartValues::Grundy).drawn_by(draw);

fn open(start: &Start) -> Result<Position, LinkError> {
    let edges = board::pairs(board::text(start, "0:1-1:2-1:3")?, true)?;
    Ok(Position::new(Hackenbush::new(&edges)?))
}

/// Two or three small trees, some with a cycle or a loop.
fn draw(_: &str, rng: &mut Rng) -> Start {
    let (mut edges, mut root) = (Vec::new(), 1);
    for _ in 0..rng.u32(2..=3) {
        let last = root + rng.u32(2..=4);
        edges.push([GROUND, root]);
        edges.extend((root + 1..=last).map(|point| [rng.u32(root.max(point - 2)..point), point]));
        if rng.u32(0..3) == 0 {
            edges.push([rng.u32(last - 1..=last), last]);
        }
        root = last + 1;
    }
    board::drawn(written(edges.into_iter()))
}

fn written(edges: impl Iterator<Item = [u32; 2]>) -> String {
    join(edges.map(|ends| join(ends, ":")), "-")
}

/// Why a drawing or a cut is refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    /// More edges than the limit.
    #[error("that is {0} edges, and the most is {MAX_EDGES}")]
    TooManyEdges(usize),
    /// A point's number past the limit.
    #[error("a point's number is too large; the most is {MAX_POINT}")]
    PointTooLarge,
    /// An edge with no path to the ground.
    #[error("edge {0} hangs in the air: no path joins it to the ground, which is point 0")]
    InTheAir(Edge),
    /// A cut of an edge that was never drawn.
    #[error("there is no edge {0}")]
    NoSuchEdge(Edge),
    /// A cut of an edge that has been cut, or has fallen.
    #[error("edge {0} has already gone")]
    Gone(Edge),
}

/// An edge, and the move that cuts it: `1:2`, or `1:2/2` for the second between those points.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Edge {
    /// The points that it joins, which are the same for a loop.
    pub ends: [u32; 2],
    /// Which of the edges between them it is, from 1.
    pub copy: u32,
}

impl Edge {
    fn joins(self, [a, b]: [u32; 2]) -> bool {
        self.ends == [a, b] || self.ends == [b, a]
    }
}

impl fmt::Display for Edge {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}", self.ends[0], self.ends[1])?;
        if self.copy == 1 { Ok(()) } else { write!(f, "/{}", self.copy) }
    }
}

impl FromStr for Edge {
    type Err = UnreadableMove;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        board::read_move(text, |text| {
            let (ends, copy) = text.split_once('/').unwrap_or((text, "1"));
            let ends = board::two_numbers(ends, ':').or_else(|| board::two_numbers(ends, '-'))?;
            Some(Edge { ends, copy: digits(copy)? })
        })
    }
}

/// A position of green Hackenbush.
///
/// Its parts are the plants of the start: the sets of edges that meet only at the ground.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hackenbush {
    drawing: Arc<Drawing>,
    /// A bit for each edge of the drawing that is still there.
    standing: u64,
}

impl Hackenbush {
    /// A start from the points that each edge joins.
    pub fn new(edges: &[[u32; 2]]) -> Result<Self, SetupError> {
        let drawing = Drawing::new(edges)?;
        Ok(Self { standing: drawing.all(), drawing: Arc::new(drawing) })
    }

    /// Every edge of the start, standing or not. Other methods name an edge by its place here.
    pub fn edges(&self) -> &[Edge] {
        &self.drawing.edges
    }

    /// The edges that are still there.
    pub fn standing(&self) -> impl Iterator<Item = Edge> {
        bits(self.standing).map(|edge| self.edges()[edge])
    }

    /// Whether an edge is still there.
    pub fn stands(&self, edge: usize) -> bool {
        self.standing >> edge & 1 == 1
    }

    /// The plant that an edge belongs to.
    pub fn plant_of(&self, edge: usize) -> HeapId {
        HeapId(self.drawing.plants.iter().take_while(|&plant| plant >> edge & 1 == 0).count())
    }

    /// What each edge adds to its plant, or `None` where it has gone.
    pub fn worths(&self) -> Vec<Option<Worth>> {
        worth::fold(&self.drawing, self.standing).edges
    }

    /// The place in [`edges`](Self::edges) of the edge that a move cuts.
    pub fn find(&self, cut: Edge) -> Option<usize> {
        self.edges().iter().position(|edge| edge.joins(cut.ends) && edge.copy == cut.copy)
    }
}

impl Rules for Hackenbush {
    fn kind(&self) -> &'static Kind {
        &KIND
    }

    fn start(&self) -> Start {
        Start::on_board(KIND.key, written(self.standing().map(|edge| edge.ends)), Rule::Normal)
    }

    /// Of the edges between two points, which are all alike, only the first is listed.
    fn moves(&self) -> Moves<'_> {
        let is_first = |edge: &Edge| self.standing().find(|it| it.joins(edge.ends)) == Some(*edge);
        Move::each(self.standing().filter(is_first))
    }

    fn play(&mut self, mv: &Move) -> Result<(), IllegalMove> {
        let cut = mv.read()?;
        let edge = self.find(cut).ok_or_else(|| illegal(Refusal::NoSuchEdge(cut)))?;
        if !self.stands(edge) {
            return Err(illegal(Refusal::Gone(cut)));
        }
        self.standing = self.drawing.grounded(self.standing & !(1 << edge));
        Ok(())
    }
}

impl Solver for Hackenbush {
    fn assess(&self) -> Assessment {
        let values = worth::fold(&self.drawing, self.standing).plants;
        let part = |(index, (plant, value)): (usize, (&u64, u32))| Part {
            name: HeapId(index),
            size: (plant & self.standing).count_ones(),
            value,
        };
        let parts = self.drawing.plants.iter().zip(values).enumerate().map(part);
        Assessment::of_sum(parts.collect(), Rule::Normal)
    }
}

impl Pieces for Hackenbush {
    fn gist(&self, mv: &Move) -> Option<Gist> {
        let cut = mv.read().ok()?;
        let edge = self.find(cut);
        let gist = Gist::new(&edge.map_or(cut, |edge| self.edges()[edge]), Target::All);
        Some(Gist { part: edge.map(|edge| self.plant_of(edge)), ..gist })
    }
}
