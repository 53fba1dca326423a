//! Fibonacci Nim: one heap. The first move takes any count but all, and each later one at most
//! twice the one before.

use super::draw::start_of;
use super::{Kind, nim};
use crate::heaps::spread;
use crate::notation::{LinkError, parse_number, parse_numbers};
use crate::{
    Assessment, Cause, Gist, HeapId, HeapMove, Heaps, IllegalMove, Move, Moves, Pieces, Position,
    Rng, Rule, Rules, SetupError, Solver, Start, Target,
};

const DEFAULT_HEAP: u32 = 20;

/// Its entry in the registry.
pub static KIND: Kind = Kind::whole("fibonacci", open).with_misere().with_limit().drawn_by(draw);

fn open(start: &Start) -> Result<Position, LinkError> {
    let sizes = start.heaps.as_deref().map_or(Ok(vec![DEFAULT_HEAP]), parse_numbers)?;
    let [size] = sizes[..] else {
        return Err(SetupError::HeapCount { wanted: 1, given: sizes.len() }.into());
    };
    let limit = start.limit.as_deref().map(parse_number).transpose()?;
    Ok(Position::new(Fibonacci::new(size, limit, start.rule)?))
}

/// Under misère only a start with a limit of its own is more than one move long.
fn draw(_: &str, rng: &mut Rng) -> Start {
    let limit = rng.bool().then(|| rng.u32(3..=7).to_string());
    Start { limit, ..start_of(&[rng.u32(14..=30)]) }
}

/// The one way to write a number as a sum of Fibonacci numbers of which no two are neighbours,
/// largest first.
///
/// ```
/// assert_eq!(nim_core::games::fibonacci::zeckendorf(20), [13, 5, 2]);
/// ```
pub fn zeckendorf(number: u32) -> Vec<u32> {
    wide_zeckendorf(number.into()).into_iter().map(|term| term as u32).collect()
}

pub(crate) fn wide_zeckendorf(mut number: u64) -> Vec<u64> {
    let mut terms = wide_numbers(number);
    terms.retain(|&term| number.checked_sub(term).map(|rest| number = rest).is_some());
    terms
}

/// The Fibonacci numbers 1, 2, 3, 5… up to `largest`, largest first.
pub fn numbers(largest: u32) -> Vec<u32> {
    wide_numbers(largest.into()).into_iter().map(|number| number as u32).collect()
}

fn wide_numbers(largest: u64) -> Vec<u64> {
    let pairs = std::iter::successors(Some((1, 1_u64)), |&(a, b)| Some((b, b.checked_add(a)?)));
    let mut numbers: Vec<_> = pairs.map(|(_, b)| b).take_while(|&b| b <= largest).collect();
    numbers.reverse();
    numbers
}

/// A take of more than this limit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("this move may take at most {0}")]
pub struct OverLimit(pub u32);

/// A position of Fibonacci Nim.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fibonacci {
    /// One Nim heap.
    heaps: Heaps,
    limit: u32,
    rule: Rule,
}

impl Fibonacci {
    /// A start. Without a limit, the first move may take all but one.
    pub fn new(size: u32, limit: Option<u32>, rule: Rule) -> Result<Self, SetupError> {
        let limit = limit.unwrap_or(size.saturating_sub(1)).min(size);
        Ok(Self { heaps: Heaps::new(&[size], &[nim::heap_game()])?, limit, rule })
    }

    /// The matches left.
    pub fn size(&self) -> u32 {
        self.heaps[0].size
    }

    /// The most that the next move may take.
    pub fn limit(&self) -> u32 {
        self.limit
    }

    /// The matches that are fought over. Under misère the last is not: whoever takes the one
    /// before it wins.
    pub fn contested(&self) -> u32 {
        self.size().saturating_sub(u32::from(self.rule == Rule::Misere))
    }
}

fn take(count: u32) -> HeapMove {
    HeapMove::Take { heap: HeapId(0), count }
}

impl Rules for Fibonacci {
    fn kind(&self) -> &'static Kind {
        &KIND
    }

    fn rule(&self) -> Rule {
        self.rule
    }

    fn start(&self) -> Start {
        let limit = (self.limit + 1 != self.size()).then(|| self.limit.to_string());
        Start { limit, ..Start::on_heaps(KIND.key, &[self.size()], self.rule) }
    }

    fn moves(&self) -> Moves<'_> {
        Move::each((1..=self.limit).map(take))
    }

    fn play(&mut self, mv: &Move) -> Result<(), IllegalMove> {
        let mv: HeapMove = mv.read()?;
        match mv {
            HeapMove::Take { heap: HeapId(0), count }
                if (self.limit + 1..=self.size()).contains(&count) =>
            {
                return Err(IllegalMove::Own(Cause::new(OverLimit(self.limit))));
            }
            HeapMove::Take { .. } => self.heaps.play(mv)?,
            _ => return Err(IllegalMove::NoSuchMove),
        }
        self.limit = self.size().min(2 * mv.count());
        Ok(())
    }
}

impl Solver for Fibonacci {
    fn assess(&self) -> Assessment {
        let is_out_of_reach =
            zeckendorf(self.contested()).last().is_none_or(|&term| term > self.limit);
        Assessment::own(is_out_of_reach && (self.size() > 0 || self.rule == Rule::Normal))
    }

    /// A win takes some of the smallest terms whole, and stays below half of the next.
    fn wins(&self) -> Option<Vec<Move>> {
        let (mut terms, mut count, mut wins) = (zeckendorf(self.contested()), 0, Vec::new());
        while let Some(term) = terms.pop() {
            count += term;
            if count <= self.limit && terms.last().is_none_or(|&next| next > 2 * count) {
                wins.push(Move::of(&take(count)));
            }
        }
        Some(wins)
    }
}

impl Pieces for Fibonacci {
    fn gist(&self, mv: &Move) -> Option<Gist> {
        mv.read().ok().map(HeapMove::gist)
    }

    fn targets(&self) -> Vec<Target> {
        Vec::from_iter((self.limit > 0).then_some(Target::One(HeapId(0))))
    }

    fn offer(&self, target: Target) -> Vec<Move> {
        let most = if self.targets().contains(&target) { self.limit } else { 0 };
        Move::each(spread(most).map(take)).collect()
    }

    fn random_move(&self, rng: &mut Rng) -> Option<Move> {
        (self.limit > 0).then(|| Move::of(&take(rng.u32(0..self.limit) + 1)))
    }

    fn heaps(&self) -> Option<&Heaps> {
        Some(&self.heaps)
    }
}
