//! Moore's Nim: a move takes any counts from up to k heaps.
//!
//! The mover loses exactly when every binary column holds a multiple of k + 1 ones.

mod takes;
mod wins;

pub use takes::Takes;

use super::draw::start_of;
use super::{Kind, Make, nim_heap};
use crate::limits::MAX_HEAPS;
use crate::notation::{LinkError, UnreadableMove, VariantError, parse_number, parse_numbers};
use crate::play::narrowest_try;
use crate::{
    AnyPosition, Assessment, Cause, HeapId, Heaps, IllegalMove, Move, Rng, Rule, Rules, SetupError,
    Start, Target, bundles,
};

const FEW_HEAPS: usize = 6;

/// Its entry in the registry.
pub static KIND: Kind = Kind {
    key: "moore",
    parameter: Some("2"),
    misere: true,
    values: false,
    make: Make::Whole(open, draw),
};

/// The game's own start has two heaps more than a move can reach, and at least four.
fn open(reach: &str, start: &Start) -> Result<AnyPosition, LinkError> {
    let reach = parse_number(reach).map_err(VariantError::from)?;
    let own = || (3..).take((reach.saturating_add(2) as usize).clamp(4, MAX_HEAPS)).collect();
    let sizes = start.heaps.as_deref().map_or_else(|| Ok(own()), parse_numbers)?;
    Ok(AnyPosition::new(Moore::new(&sizes, reach, start.rule)?))
}

/// Mostly four or five heaps, and now and then enough for a move of longer reach.
fn draw(rng: &mut Rng) -> Start {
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
        Ok(Self { heaps: Heaps::new(sizes, &[nim_heap()])?, reach, rule })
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
    type Move = Takes;

    fn kind(&self) -> &'static Kind {
        &KIND
    }

    fn rule(&self) -> Rule {
        self.rule
    }

    fn start(&self) -> Start {
        let game = format!("{}:{}", KIND.key, self.reach);
        Start { game, rule: self.rule, ..start_of(&self.heaps.sizes()) }
    }

    fn read_move(&self, text: &str) -> Result<Takes, UnreadableMove> {
        text.parse()
    }

    fn moves(&self) -> impl Iterator<Item = Takes> {
        std::iter::successors(self.following(&Takes(Vec::new())), |mv| self.following(mv))
    }

    fn play(&mut self, Takes(takes): &Takes) -> Result<(), IllegalMove> {
        let refuse = |error| Err(IllegalMove::Own(Cause::new(error)));
        if self.is_over() {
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
        for &(heap, count) in takes {
            heaps.change(Move::Take { heap, count })?;
        }
        self.heaps = heaps;
        Ok(())
    }

    fn target_of(&self, _: &Takes) -> Target {
        Target::All
    }

    fn assess(&self) -> Assessment {
        Assessment::own(match self.is_misere_ending() {
            true => self.remainder(1) == 1,
            false => self.highest_remainder().is_none(),
        })
    }

    fn winning_moves(&self) -> Vec<Takes> {
        wins::winning_moves(self)
    }

    fn is_over(&self) -> bool {
        self.heaps.is_over()
    }

    fn targets(&self) -> Vec<Target> {
        self.heaps.targets()
    }

    /// The takes from one heap, which a view gathers into a move.
    fn offer(&self, target: Target) -> Vec<Takes> {
        let alone = |mv: Move| Takes::new(mv.heap().map(|heap| (heap, mv.count())));
        self.heaps.offer(target).into_iter().map(alone).collect()
    }

    fn random_move(&self, rng: &mut Rng) -> Option<Takes> {
        let mut standing: Vec<_> = self.heaps.iter().filter(|heap| heap.size > 0).collect();
        let most = Some(self.reach.min(standing.len() as u32)).filter(|&most| most > 0)?;
        Some(Takes::new((0..=rng.u32(0..most)).map(|_| {
            let heap = standing.swap_remove(rng.u32(0..standing.len() as u32) as usize);
            (heap.id, rng.u32(0..heap.size) + 1)
        })))
    }

    /// With many heaps each try has hundreds of winning replies, too many to weigh them all.
    fn own_try(&self, rng: &mut Rng) -> Option<Takes> {
        (self.heaps.len() > FEW_HEAPS).then(|| narrowest_try(self, rng))?
    }

    fn heaps(&self) -> Option<&Heaps> {
        Some(&self.heaps)
    }
}
