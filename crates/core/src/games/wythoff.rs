//! Wythoff's game: take any count from one of two heaps, or the same count from both.
//!
//! It is not a sum of heaps, so it is solved by its losing pairs instead of by Grundy values.

use super::draw::start_of;
use super::{Kind, nim};
use crate::heaps::spread;
use crate::notation::{LinkError, digits, parse_numbers};
use crate::{
    Assessment, Gist, HeapId, HeapMove, Heaps, IllegalMove, Move, Moves, Pieces, Position, Rng,
    Rule, Rules, SetupError, Solver, Start, Target,
};

const DEFAULT_HEAPS: [u32; 2] = [7, 12];
/// Begins a move on both heaps, such as `A:B2`.
const BOTH: &str = "A:B";

/// Its entry in the registry.
pub static KIND: Kind = Kind::whole("wythoff", open)
    .with_misere()
    .drawn_by(|_, rng| start_of(&[rng.u32(4..=16), rng.u32(4..=16)]));

fn open(start: &Start) -> Result<Position, LinkError> {
    let sizes = start.heaps.as_deref().map_or(Ok(DEFAULT_HEAPS.into()), parse_numbers)?;
    Ok(Position::new(Wythoff::new(&sizes, start.rule)?))
}

/// The move that takes this many from both heaps.
pub fn take_both(count: u32) -> Move {
    Move::of(&format_args!("{BOTH}{count}"))
}

/// How many a move takes from both heaps, if it is such a move.
pub fn taken_from_both(mv: &Move) -> Option<u32> {
    let (start, count) = mv.as_str().split_at_checked(BOTH.len())?;
    digits(count).filter(|_| start.eq_ignore_ascii_case(BOTH))
}

/// ⌊nφ⌋, in whole numbers so that no rounding can creep in.
fn golden_multiple(n: u64) -> u64 {
    let n = u128::from(n);
    n.midpoint((5 * n * n).isqrt()) as u64
}

/// The losing pair whose heaps differ by `difference`, smaller heap first.
///
/// ```
/// use nim_core::{Rule, games::wythoff::losing_pair};
/// assert_eq!(losing_pair(3, Rule::Normal), (4, 7));
/// ```
pub fn losing_pair(difference: u32, rule: Rule) -> (u32, u32) {
    let (smaller, larger) = wide_pair(difference.into(), rule);
    (smaller as u32, larger as u32)
}

pub(crate) fn wide_pair(difference: u64, rule: Rule) -> (u64, u64) {
    match (rule, difference) {
        (Rule::Misere, 0) => (2, 2),
        (Rule::Misere, 1) => (0, 1),
        _ => {
            let smaller = golden_multiple(difference);
            (smaller, smaller + difference)
        }
    }
}

/// The one size that makes a losing pair with `size`.
pub fn partner(size: u32, rule: Rule) -> u32 {
    wide_partner(size.into(), rule) as u32
}

pub(crate) fn wide_partner(size: u64, rule: Rule) -> u64 {
    if rule == Rule::Misere && size <= 2 {
        return [1, 0, 2][size as usize];
    }
    // Dividing by φ undoes ⌊nφ⌋, to within one; a size that is no such number is a larger heap.
    let quotient = golden_multiple(size) - size;
    if golden_multiple(quotient + 1) == size { size + quotient + 1 } else { quotient }
}

/// Whether the player to move loses from these two heaps.
pub fn is_losing(a: u32, b: u32, rule: Rule) -> bool {
    partner(a, rule) == b
}

/// A position of Wythoff's game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Wythoff {
    /// Two Nim heaps.
    heaps: Heaps,
    rule: Rule,
}

impl Wythoff {
    /// A start from exactly two heaps.
    pub fn new(sizes: &[u32], rule: Rule) -> Result<Self, SetupError> {
        let heaps = Heaps::new(sizes, &[nim::heap_game()])?;
        match sizes.len() {
            2 => Ok(Self { heaps, rule }),
            given => Err(SetupError::HeapCount { wanted: 2, given }),
        }
    }

    /// The sizes of A and B.
    pub fn pair(&self) -> (u32, u32) {
        (self.heaps[0].size, self.heaps[1].size)
    }

    /// The most that can be taken from both.
    fn shared(&self) -> u32 {
        self.heaps[0].size.min(self.heaps[1].size)
    }

    fn move_count(&self) -> u32 {
        self.heaps.move_count() + self.shared()
    }

    fn nth_move(&self, index: u32) -> Move {
        let from_both = || take_both(index - self.heaps.move_count() + 1);
        self.heaps.nth_move(index).map_or_else(from_both, |mv| Move::of(&mv))
    }
}

fn from_each(count: u32) -> [HeapMove; 2] {
    [0, 1].map(|heap| HeapMove::Take { heap: HeapId(heap), count })
}

impl Rules for Wythoff {
    fn kind(&self) -> &'static Kind {
        &KIND
    }

    fn start(&self) -> Start {
        Start::on_heaps(KIND.key, &self.heaps.sizes(), self.rule)
    }

    fn moves(&self) -> Moves<'_> {
        Box::new((0..self.move_count()).map(|index| self.nth_move(index)))
    }

    fn play(&mut self, mv: &Move) -> Result<(), IllegalMove> {
        let Some(count) = taken_from_both(mv) else { return self.heaps.play(mv.read()?) };
        let (mut heaps, [first, second]) = (self.heaps.clone(), from_each(count));
        heaps.play(first)?;
        heaps.change(second)?;
        self.heaps = heaps;
        Ok(())
    }

    fn rule(&self) -> Rule {
        self.rule
    }
}

impl Solver for Wythoff {
    fn assess(&self) -> Assessment {
        let (a, b) = self.pair();
        Assessment::own(is_losing(a, b, self.rule))
    }

    fn wins(&self) -> Option<Vec<Move>> {
        let (a, b) = self.pair();
        let mut moves = Vec::new();
        for (heap, size, other) in [(HeapId(0), a, b), (HeapId(1), b, a)] {
            let target = partner(other, self.rule);
            if target < size {
                moves.push(Move::of(&HeapMove::Take { heap, count: size - target }));
            }
        }
        let (target, _) = losing_pair(a.abs_diff(b), self.rule);
        if target < self.shared() {
            moves.push(take_both(self.shared() - target));
        }
        Some(moves)
    }
}

impl Pieces for Wythoff {
    fn gist(&self, mv: &Move) -> Option<Gist> {
        let Some(count) = taken_from_both(mv) else { return mv.read().ok().map(HeapMove::gist) };
        Some(Gist { shares: from_each(count).into(), ..Gist::new(&take_both(count), Target::All) })
    }

    fn targets(&self) -> Vec<Target> {
        let mut targets = self.heaps.targets();
        targets.extend((self.shared() > 0).then_some(Target::All));
        targets
    }

    fn offer(&self, target: Target) -> Vec<Move> {
        match target {
            Target::All => spread(self.shared()).map(take_both).collect(),
            Target::One(_) => self.heaps.offer(target),
        }
    }

    fn with_share(&self, target: Target, share: HeapMove) -> Move {
        if target == Target::All { take_both(share.count()) } else { Move::of(&share) }
    }

    fn random_move(&self, rng: &mut Rng) -> Option<Move> {
        let count = self.move_count();
        (count > 0).then(|| self.nth_move(rng.u32(0..count)))
    }

    fn heaps(&self) -> Option<&Heaps> {
        Some(&self.heaps)
    }
}
