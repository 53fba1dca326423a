//! Wythoff's game: take any count from one of two heaps, or the same count from both.
//!
//! It is not a sum of heaps, so it is solved by its losing pairs instead of by Grundy values.

use crate::{HeapId, Move, Rule};

pub(crate) const DEFAULT_HEAPS: [u32; 2] = [7, 12];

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

pub(crate) fn winning_moves(a: u32, b: u32, rule: Rule) -> Vec<Move> {
    let mut moves = Vec::new();
    for (heap, size, other) in [(HeapId(0), a, b), (HeapId(1), b, a)] {
        let target = partner(other, rule);
        if target < size {
            moves.push(Move::Take { heap, count: size - target });
        }
    }
    let (target, _) = losing_pair(a.abs_diff(b), rule);
    if target < a.min(b) {
        moves.push(Move::TakeBoth { count: a.min(b) - target });
    }
    moves
}
