//! How Hard plays lost heaps: it leaves the winner as much to get wrong as it can.

use super::trap::TrapSearch;
use crate::play::{MOST_TRIES, pick_least, wins_at_once};
use crate::{HeapMove, Heaps, Move, Position, Rng};

/// Options looked at over all the candidates, which keeps long Kayles rows quick.
const SEARCH_BUDGET: u32 = 600_000;
/// While a heap is larger than this, small takes only drag the game out.
const BRISK_ABOVE: u32 = 12;
/// Replies are checked for being obvious up to this many; more than that is easy anyway.
const REPLIES_EXAMINED: usize = 8;

/// What is wrong with a try, most serious first. The least is best.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Weakness {
    escapes_trap: u32,
    loses_at_once: bool,
    dawdles: bool,
    has_obvious_reply: bool,
    winning_replies: usize,
}

pub(crate) fn hardest_on_heaps(position: &Position, heaps: &Heaps, rng: &mut Rng) -> Option<Move> {
    let candidates = candidates(position, heaps, rng);
    if let [only] = &candidates[..] {
        return Some(only.clone());
    }
    let mut traps = TrapSearch::fitting(position, heaps);
    let weakness = |mv: &Move| {
        let next = position.after(mv).ok()?;
        let (left, replies) = (next.heaps()?, next.winning_moves());
        let mut examined = replies.iter().take(REPLIES_EXAMINED);
        Some(Weakness {
            escapes_trap: traps.as_mut().map_or(0, |search| search.escape_chance(left)),
            loses_at_once: next.is_over() || examined.clone().any(|mv| wins_at_once(&next, mv)),
            dawdles: heaps.largest() > BRISK_ABOVE
                && 4 * position.shares_of(mv).iter().map(|it| it.count()).sum::<u32>()
                    < heaps.largest(),
            has_obvious_reply: examined.any(|mv| is_obvious(&next, left, mv)),
            winning_replies: replies.len(),
        })
    };
    pick_least(candidates, weakness, rng)
}

/// Every move if they are few, and otherwise a sample that includes a brisk one.
fn candidates(position: &Position, heaps: &Heaps, rng: &mut Rng) -> Vec<Move> {
    let cost = |&heap| {
        let game = heaps.game_of(heap);
        game.solving.values.search_cost(game, heap.size) + 1
    };
    let cost_of_one: u32 = heaps.iter().map(cost).sum();
    let affordable = ((SEARCH_BUDGET / cost_of_one) as usize).clamp(1, MOST_TRIES);
    let mut moves: Vec<_> = position.moves().take(affordable + 1).collect();
    if moves.len() > affordable {
        moves = (0..affordable).filter_map(|_| position.random_move(rng)).collect();
        if let Some(largest) = heaps.iter().max_by_key(|heap| heap.size) {
            let halve = HeapMove::Take { heap: largest.id, count: largest.size / 2 };
            moves.extend(Some(Move::of(&halve)).filter(|mv| position.after(mv).is_ok()));
        }
    }
    moves
}

/// Whether a beginner would try this reply: it clears a heap, or leaves only equal pairs.
fn is_obvious(position: &Position, heaps: &Heaps, reply: &Move) -> bool {
    let clears = |mv: HeapMove| heaps.named(mv.heap()).is_some_and(|it| it.size == mv.count());
    position.shares_of(reply).into_iter().any(clears)
        || position.after(reply).is_ok_and(|next| next.heaps().is_some_and(Heaps::pair_off))
}
