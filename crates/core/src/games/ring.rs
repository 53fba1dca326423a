//! A ring of coins: take 1 to k neighbours. Once it is broken, its arcs are rows of the octal game
//! with k sevens, and moves are written as theirs are.

use super::draw::start_of;
use super::{Kind, PartValues, board, octal};
use crate::limits::{MAX_OCTAL_DIGITS, MAX_WINS_LISTED};
use crate::notation::{LinkError, NameError, parse_number, parse_numbers};
use crate::{
    Assessment, CountSet, Effort, Gist, Heap, HeapId, HeapMove, HeapSum, Heaps, IllegalMove, Move,
    Moves, Outlook, Part, Pieces, Played, Position, Readiness, Rng, Rule, Rules, Solver, Start,
    Target, mex,
};

const DEFAULT_COINS: u32 = 12;
const WHOLE: HeapId = HeapId(0);

/// Its entry in the registry.
pub static KIND: Kind = Kind::whole("ring", open)
    .with_parameter("2")
    .with_misere()
    .with_values(PartValues::Grundy)
    // Whoever starts on a whole ring mostly loses.
    .drawn_by(|_, rng| start_of(&[rng.u32(2..=5), rng.u32(4..=9)]));

/// One number is a whole ring. Several are arcs, each followed by a gap.
fn open(start: &Start) -> Result<Position, LinkError> {
    let most = CountSet::check(parse_number(start.parameter()).map_err(NameError::from)?)?;
    if most as usize > MAX_OCTAL_DIGITS {
        return Err(board::impossible(Refusal::RunTooLong).into());
    }
    let sevens = octal::KIND.heap_game(&"7".repeat(most as usize))?;
    let sizes = start.heaps.as_deref().map_or(Ok(vec![DEFAULT_COINS]), parse_numbers)?;
    let (arcs, is_whole) = (HeapSum::new(&sizes, &[sevens], start.rule)?, sizes.len() == 1);
    let (mut firsts, mut places) = (Vec::new(), 0);
    for size in sizes {
        firsts.push(places);
        places += size + u32::from(!is_whole);
    }
    Ok(Position::new(Ring { arcs, most, places, firsts }))
}

/// Why a ring or a move is refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    /// A game whose moves take more than the limit.
    #[error("a move on a ring takes at most {MAX_OCTAL_DIGITS} coins")]
    RunTooLong,
    /// A move that takes more than this.
    #[error("this move may take at most {0}")]
    TakesTooMany(u32),
}

/// Neighbouring places, clockwise.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Run {
    /// The first, counting from 0.
    pub first: u32,
    /// How many.
    pub count: u32,
}

/// A position of the ring.
#[derive(Clone, PartialEq, Eq)]
pub struct Ring {
    arcs: HeapSum,
    most: u32,
    places: u32,
    /// Where each starting arc begins. That of a whole ring is settled by the first move.
    firsts: Vec<u32>,
}

impl Ring {
    /// The most coins that one move takes.
    pub fn most(&self) -> u32 {
        self.most
    }

    /// Its places, with or without a coin.
    pub fn places(&self) -> u32 {
        self.places
    }

    /// Whether it has no gap.
    pub fn is_whole(&self) -> bool {
        self.arcs.rows()[0].size == self.places
    }

    /// Its arcs as rows of their own game. A whole ring is not worth the same as its row.
    pub fn rows(&self) -> Position {
        Position::new(self.arcs.clone())
    }

    /// The places of a run, in order.
    pub fn along(&self, Run { first, count }: Run) -> impl Iterator<Item = u32> + use<> {
        let places = self.places;
        (first..first + count).map(move |place| place % places)
    }

    /// Where one of its arcs lies.
    pub fn arc(&self, heap: Heap) -> Run {
        Run { first: (self.firsts[heap.origin] + heap.offset) % self.places, count: heap.size }
    }

    /// The coins that a move would take.
    pub fn run(&self, mv: HeapMove) -> Option<Run> {
        Some(self.part_of(self.arc(self.arcs.rows().named(mv.heap())?), mv))
    }

    /// The coins that an earlier move took.
    pub fn run_of(&self, played: &Played) -> Option<Run> {
        let (mv, size) = (played.mv.read::<HeapMove>().ok()?, played.size_before);
        let arc = Heap { size, offset: played.offset_before, ..self.arcs.rows().named(mv.heap())? };
        let whole = (size == self.places).then_some(Run { first: 0, count: size });
        Some(self.part_of(whole.unwrap_or(self.arc(arc)), mv))
    }

    fn part_of(&self, arc: Run, mv: HeapMove) -> Run {
        let first = arc.first + mv.left_of(arc.count) % self.places;
        Run { first: first % self.places, count: mv.count() }
    }

    /// What a first move of each length leaves, shortest move first.
    fn openings(&self) -> impl Iterator<Item = (u32, HeapSum)> {
        (1..=self.most.min(self.places)).filter_map(|count| {
            let mut arcs = self.arcs.clone();
            arcs.play(&Move::of(&HeapMove::Take { heap: WHOLE, count })).ok()?;
            Some((count, arcs))
        })
    }

    /// Every first move of this length.
    fn all_round(&self, count: u32) -> impl Iterator<Item = HeapMove> + use<> {
        let firsts = if count == self.places { 1 } else { self.places };
        (1..=firsts).map(move |first| HeapMove::TakeAt { heap: WHOLE, count, first })
    }
}

impl Rules for Ring {
    fn kind(&self) -> &'static Kind {
        &KIND
    }

    fn rule(&self) -> Rule {
        self.arcs.rule()
    }

    fn start(&self) -> Start {
        let mut sizes = self.arcs.rows().sizes();
        if sizes.len() == 1 && !self.is_whole() {
            sizes.push(0);
        }
        Start::on_heaps(&format!("{}:{}", KIND.key, self.most), &sizes, self.rule())
    }

    fn moves(&self) -> Moves<'_> {
        match self.is_whole() {
            true => Move::each((1..=self.most.min(self.places)).flat_map(|it| self.all_round(it))),
            false => self.arcs.moves(),
        }
    }

    fn play(&mut self, mv: &Move) -> Result<(), IllegalMove> {
        match mv.read::<HeapMove>()? {
            take if take.count() > self.most => {
                Err(board::illegal(Refusal::TakesTooMany(self.most)))
            }
            HeapMove::TakeAt { heap, count, first }
                if self.is_whole() && (1..=self.places).contains(&first) =>
            {
                self.arcs.play(&Move::of(&HeapMove::Take { heap, count }))?;
                self.firsts[0] = (first - 1 + count) % self.places;
                Ok(())
            }
            _ => self.arcs.play(mv),
        }
    }
}

impl Solver for Ring {
    fn assess(&self) -> Assessment {
        if !self.is_whole() {
            return self.arcs.assess();
        }
        let left = Vec::from_iter(self.openings().map(|(_, arcs)| arcs.assess()));
        let own = Assessment::own(left.iter().all(|it| it.outlook == Outlook::Winning));
        let values: Option<Vec<_>> = left.iter().map(|it| it.nim_sum).collect();
        let nim_sum = values.map(|values| mex(&values));
        let whole = nim_sum.map(|value| Part { name: WHOLE, size: self.places, value });
        Assessment { nim_sum, parts: Vec::from_iter(whole), ..own }
    }

    fn wins(&self) -> Option<Vec<Move>> {
        if !self.is_whole() {
            return self.arcs.wins();
        }
        let winning = self.openings().filter(|(_, arcs)| arcs.assess().outlook == Outlook::Losing);
        let moves = winning.flat_map(|(count, _)| self.all_round(count));
        Some(Move::each(moves.take(MAX_WINS_LISTED)).collect())
    }

    fn prepare(&self, effort: &mut Effort) -> Readiness {
        match self.is_whole() {
            true => Readiness::of_all(self.openings().map(|(_, arcs)| arcs.prepare(effort))),
            false => self.arcs.prepare(effort),
        }
    }
}

impl Pieces for Ring {
    fn gist(&self, mv: &Move) -> Option<Gist> {
        self.arcs.gist(mv)
    }

    fn targets(&self) -> Vec<Target> {
        self.arcs.targets()
    }

    fn offer(&self, target: Target) -> Vec<Move> {
        match self.is_whole() && self.places <= crate::limits::MAX_PLACES {
            true => self.moves().filter(|_| target == Target::One(WHOLE)).collect(),
            false => self.arcs.offer(target),
        }
    }

    fn random_move(&self, rng: &mut Rng) -> Option<Move> {
        if !self.is_whole() {
            return self.arcs.random_move(rng);
        }
        let (count, first) = (rng.u32(1..=self.most.min(self.places)), rng.u32(1..=self.places));
        Some(Move::of(&HeapMove::TakeAt { heap: WHOLE, count, first }))
    }

    fn heaps(&self) -> Option<&Heaps> {
        self.arcs.heaps()
    }
}
