//! Staircase Nim: move any number of coins down one step. From step 1 they leave.
//!
//! Only the odd steps count, since coins moved onto one can be moved straight off it again.

use std::fmt;
use std::str::FromStr;

use super::Kind;
use super::board::{self, BoardError, illegal, impossible};
use super::draw::start_of;
use crate::heaps::spread;
use crate::limits::{MAX_HEAPS, MAX_MATCHES};
use crate::notation::{LinkError, UnreadableMove, parse_numbers};
use crate::{
    Assessment, Gist, HeapId, HeapMove, IllegalMove, Move, Moves, Part, PartValues, Pieces,
    Position, Rng, Rule, Rules, SetupError, Solver, Start, Target, play,
};

const OWN_HEAPS: &str = "3-4-5";

// Nim's misère ending holds for the same reason as in Silver Dollar.
/// Its entry in the registry.
pub static KIND: Kind =
    Kind::whole("staircase", open).with_misere().with_values(PartValues::Grundy).drawn_by(draw);

fn open(start: &Start) -> Result<Position, LinkError> {
    if start.board.is_some() {
        return Err(BoardError::BoardGiven(OWN_HEAPS).into());
    }
    let steps = parse_numbers(start.heaps.as_deref().unwrap_or(OWN_HEAPS))?;
    Ok(Position::new(Staircase::new(&steps, start.rule)?))
}

/// Four or five steps, with a few coins on each.
fn draw(_: &str, rng: &mut Rng) -> Start {
    start_of(&(0..rng.u32(4..=5)).map(|_| rng.u32(1..=6)).collect::<Vec<_>>())
}

/// Why a staircase or a move is refused. Steps are numbered from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    /// More steps than the limit.
    #[error("that is {0} steps, and the most is {MAX_HEAPS}")]
    TooManySteps(usize),
    /// More coins on this step than a start may have.
    #[error("step {0} has too many coins; the most is 10,000")]
    TooManyCoins(usize),
    /// A move from a step that is not there.
    #[error("there is no step {0}")]
    NoSuchStep(usize),
    /// A move of no coins.
    #[error("a move must take at least 1 coin down")]
    NoCoins,
    /// A move of more coins than the step has.
    #[error("the number of coins on step {step} is only {coins}")]
    TooFew {
        /// The step.
        step: usize,
        /// Its coins.
        coins: u32,
    },
}

/// Coins going down one step, written as in Nim: `B3` moves 3 from the second step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Descent {
    /// The step that they leave, where 0 is the lowest.
    pub step: usize,
    /// How many.
    pub count: u32,
}

impl fmt::Display for Descent {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", HeapId(self.step), self.count)
    }
}

impl FromStr for Descent {
    type Err = UnreadableMove;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        board::read_move(text, |text| match text.parse() {
            Ok(HeapMove::Take { heap, count }) => Some(Descent { step: heap.0, count }),
            _ => None,
        })
    }
}

/// A position of staircase Nim.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Staircase {
    steps: Vec<u32>,
    rule: Rule,
}

impl Staircase {
    /// A start from the coins on each step, lowest first.
    pub fn new(steps: &[u32], rule: Rule) -> Result<Self, SetupError> {
        if steps.is_empty() {
            return Err(impossible(BoardError::Empty));
        }
        if steps.len() > MAX_HEAPS {
            return Err(impossible(Refusal::TooManySteps(steps.len())));
        }
        match steps.iter().position(|&coins| coins > MAX_MATCHES) {
            Some(step) => Err(impossible(Refusal::TooManyCoins(step + 1))),
            None => Ok(Self { steps: steps.into(), rule }),
        }
    }

    /// The coins on each step, lowest first.
    pub fn steps(&self) -> &[u32] {
        &self.steps
    }

    fn occupied(&self) -> impl Iterator<Item = usize> {
        (0..self.steps.len()).filter(|&step| self.steps[step] > 0)
    }
}

/// The odd step that coins leave or land on, when they go down from this one.
fn heap_of(step: usize) -> HeapId {
    HeapId(step - step % 2)
}

impl Rules for Staircase {
    fn kind(&self) -> &'static Kind {
        &KIND
    }

    fn rule(&self) -> Rule {
        self.rule
    }

    fn start(&self) -> Start {
        Start::on_heaps(KIND.key, &self.steps, self.rule)
    }

    fn moves(&self) -> Moves<'_> {
        let from =
            move |step: usize| (1..=self.steps[step]).map(move |count| Descent { step, count });
        Move::each(self.occupied().flat_map(from))
    }

    fn play(&mut self, mv: &Move) -> Result<(), IllegalMove> {
        let Descent { step, count } = mv.read()?;
        let &coins = self.steps.get(step).ok_or_else(|| illegal(Refusal::NoSuchStep(step + 1)))?;
        if count == 0 {
            return Err(illegal(Refusal::NoCoins));
        }
        if count > coins {
            return Err(illegal(Refusal::TooFew { step: step + 1, coins }));
        }
        self.steps[step] -= count;
        if let Some(below) = step.checked_sub(1) {
            self.steps[below] += count;
        }
        Ok(())
    }
}

impl Solver for Staircase {
    fn assess(&self) -> Assessment {
        let part = |(step, &size)| Part { name: HeapId(step), size, value: size };
        Assessment::of_sum(self.steps.iter().enumerate().step_by(2).map(part).collect(), self.rule)
    }

    fn wins(&self) -> Option<Vec<Move>> {
        let assessment = self.assess();
        let win = |step| {
            let heap = assessment.part(heap_of(step))?;
            let (now, wanted) = (heap.value, assessment.value_to_leave(heap));
            let count = if heap.name.0 == step {
                now.checked_sub(wanted)
            } else {
                wanted.checked_sub(now)
            }?;
            (1..=self.steps[step]).contains(&count).then_some(Descent { step, count })
        };
        Some(Move::each(self.occupied().filter_map(win)).collect())
    }
}

impl Pieces for Staircase {
    fn gist(&self, mv: &Move) -> Option<Gist> {
        let Descent { step, count } = mv.read().ok()?;
        let take = HeapMove::Take { heap: HeapId(step), count };
        Some(Gist { part: Some(heap_of(step)), ..take.gist() })
    }

    fn targets(&self) -> Vec<Target> {
        self.occupied().map(|step| Target::One(HeapId(step))).collect()
    }

    fn offer(&self, target: Target) -> Vec<Move> {
        let Some(HeapId(step)) = target.one() else { return Vec::new() };
        let coins = self.steps.get(step).copied().unwrap_or(0);
        Move::each(spread(coins).map(|count| Descent { step, count })).collect()
    }

    fn random_move(&self, rng: &mut Rng) -> Option<Move> {
        let step = play::pick(&self.occupied().collect::<Vec<_>>(), rng)?;
        Some(Move::of(&Descent { step, count: rng.u32(1..=self.steps[step]) }))
    }
}
