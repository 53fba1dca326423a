//! Wythoff's game: take any count from one of two heaps, or the same count from both.
//!
//! It is not a sum of heaps, so it is solved by its losing pairs instead of by Grundy values.

use super::draw::start_of;
use super::{Kind, Make, nim_heap};
use crate::heaps::spread;
use crate::notation::{UnreadableMove, join, parse_numbers};
use crate::{
    AnyPosition, Assessment, HeapId, Heaps, IllegalMove, Move, Rng, Rule, Rules, SetupError, Start,
    Target,
};

pub(crate) const DEFAULT_HEAPS: [u32; 2] = [7, 12];

/// Its entry in the registry.
pub static KIND: Kind = Kind {
    key: "wythoff",
    parameter: None,
    misere: true,
    values: false,
    make: Make::Whole(
        |_, start| {
            let sizes = start.heaps.as_deref().map_or(Ok(DEFAULT_HEAPS.into()), parse_numbers)?;
            Ok(AnyPosition::new(Wythoff::new(&sizes, start.rule)?))
        },
        |rng| start_of(&[rng.u32(4..=16), rng.u32(4..=16)]),
    ),
};

/// ⌊nφ⌋, in whole numbers so that no rounding can creep in.
fn golden_multiple(n: u32) -> u32 {
    let n = u64::from(n);
    n.midpoint((5 * n * n).isqrt()) as u32
}

/// The losing pair whose heaps differ by `difference`, smaller heap first.
///
/// ```
/// use nim_core::{Rule, wythoff::losing_pair};
/// assert_eq!(losing_pair(3, Rule::Normal), (4, 7));
/// ```
pub fn losing_pair(difference: u32, rule: Rule) -> (u32, u32) {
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
    pub(crate) heaps: Heaps,
    rule: Rule,
}

impl Wythoff {
    /// A start from exactly two heaps.
    pub fn new(sizes: &[u32], rule: Rule) -> Result<Self, SetupError> {
        let heaps = Heaps::new(sizes, &[nim_heap()])?;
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

    pub(crate) fn move_count(&self) -> u32 {
        self.heaps.move_count() + self.shared()
    }

    fn nth_move(&self, index: u32) -> Move {
        let from_both = || Move::TakeBoth { count: index - self.heaps.move_count() + 1 };
        self.heaps.nth_move(index).unwrap_or_else(from_both)
    }
}

impl Rules for Wythoff {
    type Move = Move;

    fn kind(&self) -> &'static Kind {
        &KIND
    }

    fn rule(&self) -> Rule {
        self.rule
    }

    fn start(&self) -> Start {
        let heaps = Some(join(self.heaps.sizes(), "-"));
        Start { game: KIND.key.into(), heaps, rule: self.rule, ..Start::default() }
    }

    fn read_move(&self, text: &str) -> Result<Move, UnreadableMove> {
        text.parse()
    }

    fn moves(&self) -> impl Iterator<Item = Move> {
        (0..self.move_count()).map(|index| self.nth_move(index))
    }

    fn play(&mut self, &mv: &Move) -> Result<(), IllegalMove> {
        let Move::TakeBoth { count } = mv else { return self.heaps.play(mv) };
        let mut heaps = self.heaps.clone();
        heaps.play(Move::Take { heap: HeapId(0), count })?;
        heaps.change(Move::Take { heap: HeapId(1), count })?;
        self.heaps = heaps;
        Ok(())
    }

    fn target_of(&self, mv: &Move) -> Target {
        mv.target()
    }

    fn assess(&self) -> Assessment {
        let (a, b) = self.pair();
        Assessment::own(is_losing(a, b, self.rule))
    }

    fn winning_moves(&self) -> Vec<Move> {
        let (a, b) = self.pair();
        let mut moves = Vec::new();
        for (heap, size, other) in [(HeapId(0), a, b), (HeapId(1), b, a)] {
            let target = partner(other, self.rule);
            if target < size {
                moves.push(Move::Take { heap, count: size - target });
            }
        }
        let (target, _) = losing_pair(a.abs_diff(b), self.rule);
        if target < self.shared() {
            moves.push(Move::TakeBoth { count: self.shared() - target });
        }
        moves
    }

    fn targets(&self) -> Vec<Target> {
        let mut targets = self.heaps.targets();
        targets.extend((self.shared() > 0).then_some(Target::All));
        targets
    }

    fn offer(&self, target: Target) -> Vec<Move> {
        match target {
            Target::All => spread(self.shared()).map(|count| Move::TakeBoth { count }).collect(),
            Target::One(_) => self.heaps.offer(target),
        }
    }

    fn random_move(&self, rng: &mut Rng) -> Option<Move> {
        let count = self.move_count();
        (count > 0).then(|| self.nth_move(rng.u32(0..count)))
    }

    fn heaps(&self) -> Option<&Heaps> {
        Some(&self.heaps)
    }

    fn count_of(&self, mv: &Move) -> Option<u32> {
        Some(mv.count())
    }
}
