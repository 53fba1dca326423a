//! How Hard plays a lost position: it leaves the winner as much to get wrong as it can.

use super::trap::TrapSearch;
use super::{immediate_wins, pick};
use crate::{Move, Position, Rng};

const MOST_CANDIDATES: u32 = 48;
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

pub(super) fn best_try(position: &Position, rng: &mut Rng) -> Option<Move> {
    let candidates = candidates(position, rng);
    if let [only] = candidates[..] {
        return Some(only);
    }
    let mut traps = TrapSearch::fitting(position);
    let mut least = None;
    let mut best = Vec::new();
    for mv in candidates {
        let next = position.after(mv).ok()?;
        let replies = next.winning_moves();
        let weakness = Weakness {
            escapes_trap: traps.as_mut().map_or(0, |search| search.escape_chance(&next)),
            loses_at_once: next.is_over() || !immediate_wins(&next, &replies).is_empty(),
            dawdles: position.largest() > BRISK_ABOVE && 4 * mv.count() < position.largest(),
            has_obvious_reply: replies
                .iter()
                .take(REPLIES_EXAMINED)
                .any(|&mv| is_obvious(&next, mv)),
            winning_replies: replies.len(),
        };
        if least.is_none_or(|least| weakness < least) {
            least = Some(weakness);
            best.clear();
        }
        if least == Some(weakness) {
            best.push(mv);
        }
    }
    pick(&best, rng)
}

/// Every move if they are few, and otherwise a sample that includes a brisk one.
fn candidates(position: &Position, rng: &mut Rng) -> Vec<Move> {
    let cost = |&heap| position.variant_of(heap).search_cost(heap.size) + 1;
    let cost_of_one: u32 = position.heaps().iter().map(cost).sum();
    let affordable = (SEARCH_BUDGET / cost_of_one).clamp(1, MOST_CANDIDATES);
    if position.move_count() <= affordable {
        return position.moves().collect();
    }
    let mut sample: Vec<_> = (0..affordable).filter_map(|_| position.random_move(rng)).collect();
    if let Some(largest) = position.heaps().iter().max_by_key(|heap| heap.size) {
        let halve = Move::Take { heap: largest.id, count: largest.size / 2 };
        sample.extend(position.after(halve).is_ok().then_some(halve));
    }
    sample
}

/// Whether a beginner would try this reply: it clears a heap, or leaves only equal pairs.
fn is_obvious(position: &Position, reply: Move) -> bool {
    let clears_heap = reply
        .heap()
        .and_then(|id| position.heap(id))
        .is_some_and(|heap| heap.size == reply.count());
    clears_heap
        || position.after(reply).is_ok_and(|next| {
            let heaps = next.heaps();
            let twins = |size| heaps.iter().filter(|heap| heap.size == size).count();
            heaps.iter().all(|heap| heap.size == 0 || twins(heap.size).is_multiple_of(2))
        })
}
