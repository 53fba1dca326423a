//! Counting to 21: each side says the next few numbers. It is "take 1 to k" on those left to say.

use std::ops::RangeInclusive;

use super::draw::start_of;
use super::{Kind, PartValues, board, up_to};
use crate::notation::{LinkError, parse_numbers};
use crate::{
    Assessment, Gist, HeapMove, HeapSum, Heaps, IllegalMove, Move, Moves, Pieces, Played, Position,
    Rng, Rule, Rules, SetupError, Solver, Start, Target,
};

const DEFAULT_TARGET: u32 = 21;

/// Its entry in the registry.
pub static KIND: Kind = Kind::whole("count", open)
    .with_parameter("3")
    .with_misere()
    .with_values(PartValues::Grundy)
    .drawn_by(|_, rng| start_of(&[rng.u32(15..=40)]));

fn open(start: &Start) -> Result<Position, LinkError> {
    let game = up_to::KIND.heap_game(start.parameter())?;
    let sizes = start.heaps.as_deref().map_or(Ok(vec![DEFAULT_TARGET]), parse_numbers)?;
    let [target] = sizes[..] else {
        return Err(SetupError::HeapCount { wanted: 1, given: sizes.len() }.into());
    };
    let step = game.option_count(u32::MAX);
    Ok(Position::new(Count { target, step, left: HeapSum::new(&sizes, &[game], start.rule)? }))
}

/// A move that says more numbers than this, which is all that it may.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("this move may say at most {0} numbers")]
pub struct SaysTooMany(pub u32);

/// A position of the counting game. Its [`start`](Rules::start) counts afresh from 0.
#[derive(Clone, PartialEq, Eq)]
pub struct Count {
    target: u32,
    step: u32,
    left: HeapSum,
}

impl Count {
    /// The last number.
    pub fn target(&self) -> u32 {
        self.target
    }

    /// The most numbers that one move says.
    pub fn step(&self) -> u32 {
        self.step
    }

    /// The last number said, or 0.
    pub fn said(&self) -> u32 {
        self.target - self.left.rows().largest()
    }

    /// Whether whoever stops on this number can force a win.
    pub fn is_safe(&self, number: u32) -> bool {
        let to_leave = u32::from(self.rule() == Rule::Misere);
        self.target.checked_sub(number).is_some_and(|left| left % (self.step + 1) == to_leave)
    }

    /// The numbers that a move would say.
    pub fn numbers(&self, mv: HeapMove) -> RangeInclusive<u32> {
        self.said() + 1..=self.said().saturating_add(mv.count())
    }

    /// The numbers that an earlier move said.
    pub fn numbers_of(&self, played: &Played) -> Option<RangeInclusive<u32>> {
        let said = self.target - played.size_before;
        Some(said + 1..=said + played.mv.read::<HeapMove>().ok()?.count())
    }
}

impl Rules for Count {
    fn kind(&self) -> &'static Kind {
        &KIND
    }

    fn rule(&self) -> Rule {
        self.left.rule()
    }

    fn start(&self) -> Start {
        Start { game: format!("{}:{}", KIND.key, self.step), ..self.left.start() }
    }

    fn moves(&self) -> Moves<'_> {
        self.left.moves()
    }

    fn play(&mut self, mv: &Move) -> Result<(), IllegalMove> {
        let most = self.step.min(self.target - self.said());
        match mv.read()? {
            HeapMove::Take { count, .. } if count > most && most > 0 => {
                Err(board::illegal(SaysTooMany(most)))
            }
            HeapMove::Take { .. } => self.left.play(mv),
            _ => Err(IllegalMove::NoSuchMove),
        }
    }
}

impl Solver for Count {
    fn assess(&self) -> Assessment {
        self.left.assess()
    }

    fn wins(&self) -> Option<Vec<Move>> {
        self.left.wins()
    }
}

impl Pieces for Count {
    fn gist(&self, mv: &Move) -> Option<Gist> {
        self.left.gist(mv)
    }

    fn targets(&self) -> Vec<Target> {
        self.left.targets()
    }

    fn offer(&self, target: Target) -> Vec<Move> {
        self.left.offer(target)
    }

    fn random_move(&self, rng: &mut Rng) -> Option<Move> {
        self.left.random_move(rng)
    }

    fn heaps(&self) -> Option<&Heaps> {
        self.left.heaps()
    }
}
