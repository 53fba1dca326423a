//! Moore's Nim: a move takes any counts from up to k heaps.
//!
//! The mover loses exactly when every binary column holds a multiple of k + 1 ones.

mod takes;
mod wins;

pub use takes::Takes;

use super::draw::start_of;
use super::{Kind, nim};
use crate::limits::MAX_HEAPS;
use crate::notation::{LinkError, NameError, parse_number, parse_numbers};
use crate::{
    Assessment, Cause, Gist, HeapId, HeapMove, Heaps, IllegalMove, Move, Moves, Pieces, Position,
    Rng, Rule, Rules, SetupError, Solver, Start, Target, bundles,
};

/// Its entry in the registry.
pub static KIND: Kind = Kind::whole("moore", open).with_parameter("2").with_misere().drawn_by(draw);

/// The game's own start has two heaps more than a move can reach, and at least four.
fn open(start: &Start) -> Result<Position, LinkError> {
    let reach = parse_number(start.parameter()).map_err(NameError::from)?;
    let own = || (3..).take((reach.saturating_add(2) as usize).clamp(4, MAX_HEAPS)).collect();
    let sizes = start.heaps.as_deref().map_or_else(|| Ok(own()), parse_numbers)?;
    Ok(Position::new(Moore::new(&sizes, reach, start.rule)?))
}

/// Mostly four or five heaps, and now and then enough for a move of longer reach.
fn draw(_: &str, rng: &mut Rng) -> Start {
    let count = 4 + rng.u32(0..64).trailing_ones();
    start_of(&(0..count).map(|_| rng.u32(1..=7)).collect::<Vec<_>>())
}

/// Why a start or a move of Moore's Nim is refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum MooreError {
    /// A k of 0, or of more heaps than a board can have.
    #[error("the number of heaps that a move may take from must be 1 to {MAX_HEAPS}")]
    Reach,
    /// A move on more heaps than this k.
    #[error("a move may take from no more heaps than {0}")]
    TooManyHeaps(u32),
    /// A move that names this heap twice.
    #[error("the move names heap {0} twice")]
    Twice(HeapId),
}

/// A position of Moore's Nim.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Moore {
    /// Nim heaps.
    heaps: Heaps,
    reach: u32,
    rule: Rule,
}

impl Moore {
    /// A start in which a move takes from up to `reach` heaps.
    pub fn new(sizes: &[u32], reach: u32, rule: Rule) -> Result<Self, SetupError> {
        if !(1..=MAX_HEAPS as u32).contains(&reach) {
            return Err(SetupError::Own(Cause::new(MooreError::Reach)));
        }
        Ok(Self { heaps: Heaps::new(sizes, &[nim::heap_game()])?, reach, rule })
    }

    /// The most heaps that a move takes from: Moore's k.
    pub fn reach(&self) -> u32 {
        self.reach
    }

    /// How many heaps have a 1 in the column of this worth.
    pub fn ones(&self, worth: u32) -> u32 {
        self.heaps.iter().filter(|heap| bundles::has(heap.size, worth)).count() as u32
    }

    /// What is left of those ones after casting out groups of k + 1.
    pub fn remainder(&self, worth: u32) -> u32 {
        self.ones(worth) % (self.reach + 1)
    }

    /// The worth of the highest column that has a remainder.
    pub fn highest_remainder(&self) -> Option<u32> {
        bundles::columns(self.heaps.largest()).into_iter().find(|&worth| self.remainder(worth) > 0)
    }

    /// Whether only single matches are left under misère, where a remainder of 1 loses.
    pub fn is_misere_ending(&self) -> bool {
        self.rule == Rule::Misere && self.heaps.largest() <= 1
    }

    fn standing_from(&self, first: usize) -> Option<(HeapId, u32)> {
        self.heaps[first..].iter().find(|heap| heap.size > 0).map(|heap| (heap.id, 1))
    }

    /// The next move in dictionary order.
    fn following(&self, Takes(takes): &Takes) -> Option<Takes> {
        let mut takes = takes.clone();
        let first_unused = takes.last().map_or(0, |(heap, _)| heap.0 + 1);
        let mut next =
            self.standing_from(first_unused).filter(|_| takes.len() < self.reach as usize);
        while next.is_none() {
            let (heap, count) = takes.pop()?;
            let more = (count < self.heaps[heap.0].size).then_some((heap, count + 1));
            next = more.or_else(|| self.standing_from(heap.0 + 1));
        }
        takes.extend(next);
        Some(Takes(takes))
    }
}

impl Rules for Moore {
    fn kind(&self) -> &'static Kind {
        &KIND
    }

    fn rule(&self) -> Rule {
        self.rule
    }

    fn start(&self) -> Start {
        Start::on_heaps(&format!("{}:{}", KIND.key, self.reach), &self.heaps.sizes(), self.rule)
    }

    fn moves(&self) -> Moves<'_> {
        let first = self.following(&Takes(Vec::new()));
        Move::each(std::iter::successors(first, |mv| self.following(mv)))
    }

    fn play(&mut self, mv: &Move) -> Result<(), IllegalMove> {
        let Takes(takes) = mv.read()?;
        let refuse = |error| Err(IllegalMove::Own(Cause::new(error)));
        if self.heaps.is_over() {
            return Err(IllegalMove::GameOver);
        }
        if let Some(pair) = takes.windows(2).find(|pair| pair[0].0 == pair[1].0) {
            return refuse(MooreError::Twice(pair[0].0));
        }
        match takes.len() {
            0 => return Err(IllegalMove::TakesNothing),
            count if count > self.reach as usize => {
                return refuse(MooreError::TooManyHeaps(self.reach));
            }
            _ => {}
        }
        let mut heaps = self.heaps.clone();
        for (heap, count) in takes {
            heaps.change(HeapMove::Take { heap, count })?;
        }
        self.heaps = heaps;
        Ok(())
    }
}

impl Solver for Moore {
    fn assess(&self) -> Assessment {
        Assessment::own(match self.is_misere_ending() {
            true => self.remainder(1) == 1,
            false => self.highest_remainder().is_none(),
        })
    }

    fn wins(&self) -> Option<Vec<Move>> {
        Some(Move::each(wins::winning_moves(self)).collect())
    }
}

impl Pieces for Moore {
    fn gist(&self, mv: &Move) -> Option<Gist> {
        let takes: Takes = mv.read().ok()?;
        let shares = takes.0.iter().map(|&(heap, count)| HeapMove::Take { heap, count }).collect();
        Some(Gist { shares, ..Gist::new(&takes, Target::All) })
    }

    fn targets(&self) -> Vec<Target> {
        self.heaps.targets()
    }

    /// The takes from one heap, which a view gathers into a move.
    fn offer(&self, target: Target) -> Vec<Move> {
        self.heaps.offer(target)
    }

    fn random_move(&self, rng: &mut Rng) -> Option<Move> {
        let mut standing: Vec<_> = self.heaps.iter().filter(|heap| heap.size > 0).collect();
        let most = Some(self.reach.min(standing.len() as u32)).filter(|&most| most > 0)?;
        Some(Move::of(&Takes::new((0..=rng.u32(0..most)).map(|_| {
            let heap = standing.swap_remove(rng.u32(0..standing.len() as u32) as usize);
            (heap.id, rng.u32(0..heap.size) + 1)
        }))))
    }

    fn heaps(&self) -> Option<&Heaps> {
        Some(&self.heaps)
    }
}
