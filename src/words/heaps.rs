//! The words that games of matches in heaps share.

use nim_core::limits::MAX_OCTAL_DIGITS;
use nim_core::notation::join;
use nim_core::{
    Heap, HeapGame, HeapId, HeapMove, Heaps, Move, MoveShape, Played, Position, Rule, Target,
};

use crate::games;
use crate::words::{GameWords, Mover, matches, sentences, t, tn};

const SIZES_LISTED: usize = 5;
/// A game that has a move on every heap up to this size has one on every heap.
const LARGEST_STUCK: u32 = MAX_OCTAL_DIGITS as u32 + 2;

pub fn goal(position: &Position) -> String {
    let never_sticks =
        |game: &HeapGame| (1..=LARGEST_STUCK).all(|size| game.option_count(size) > 0);
    let always_empties = |heaps: &Heaps| heaps.games().iter().all(never_sticks);
    match (position.rule(), position.heaps().is_some_and(always_empties)) {
        (Rule::Normal, true) => t!("Take the last match to win."),
        (Rule::Misere, true) => t!("Misère: whoever takes the last match loses."),
        (Rule::Normal, false) => t!("Make the last move to win."),
        (Rule::Misere, false) => t!("Misère: whoever makes the last move loses."),
    }
}

/// What a move on a heap of this game is.
pub fn move_rule(game: &HeapGame) -> String {
    games::say!(game.kind(), move_rule(game.parameter()))
}

/// A heap's accessible name. On a mixed board it includes the heap's own rule.
pub fn name(heap: Heap, heaps: &Heaps) -> String {
    let (count, id) = (heap.size, heap.id);
    match heaps.sole_game() {
        Some(_) => tn!("Heap {id}, {count} match", "Heap {id}, {count} matches", count, id),
        None => tn!(
            "Heap {id}, {count} match. {rule}",
            "Heap {id}, {count} matches. {rule}",
            count,
            id,
            rule = move_rule(heaps.game_of(heap))
        ),
    }
}

pub fn invitation(position: &Position) -> String {
    match position.heaps().and_then(Heaps::sole_game).map(HeapGame::shape) {
        Some(MoveShape::SPLIT) => t!("Choose a heap, then where to split it."),
        Some(MoveShape::PLACE) => t!("Choose a heap, then which matches to take."),
        _ => t!("Choose a heap, then how many to take."),
    }
}

pub fn prompt(target: Target, shape: MoveShape, is_small: bool) -> String {
    let Target::One(heap) = target else { return String::new() };
    match shape {
        MoveShape::SPLIT => t!("Split heap {heap} where?", heap),
        MoveShape::PLACE if is_small => {
            t!("Pick matches that touch, or take from the end of heap {heap}.", heap)
        }
        _ => t!("Take how many from heap {heap}?", heap),
    }
}

/// A move on one heap, as its sentences need it.
enum Action {
    Take(u32),
    One(u32),
    Two(u32, u32),
    Run(u32, u32),
    Split(u32, u32),
}

/// Where the place matters, a take from the end says which matches too.
fn action(position: &Position, mv: &Move, size: u32) -> Option<(HeapId, Action)> {
    let (mut mv, heaps): (HeapMove, _) = (mv.read().ok()?, position.heaps()?);
    if let HeapMove::Take { heap, count } = mv
        && heaps.game_of(heaps.named(heap)?).shape().has_places
    {
        mv = HeapMove::TakeAt { heap, count, first: mv.left_of(size) + 1 };
    }
    let action = match mv {
        HeapMove::TakeAt { count: 1, first, .. } => Action::One(first),
        HeapMove::TakeAt { count: 2, first, .. } => Action::Two(first, first + 1),
        HeapMove::TakeAt { count, first, .. } => Action::Run(first, first + count - 1),
        HeapMove::Split { left, .. } => Action::Split(left, size.saturating_sub(left)),
        _ => Action::Take(mv.count()),
    };
    Some((mv.heap(), action))
}

pub fn took(mover: Mover, count: u32, heap: HeapId) -> String {
    match mover {
        Mover::You => t!("You took {count} from heap {heap}.", count, heap),
        Mover::Named(player) => t!("{player} took {count} from heap {heap}.", player, count, heap),
    }
}

pub fn take(count: u32, heap: HeapId) -> String {
    t!("Take {count} from heap {heap}.", count, heap)
}

pub fn played(mover: Mover, played: &Played, now: &Position) -> String {
    let Some((heap, action)) = action(now, &played.mv, played.size_before) else {
        return String::new();
    };
    let Mover::Named(player) = mover else {
        return match action {
            Action::Take(count) => took(Mover::You, count, heap),
            Action::One(a) => t!("You took match {a} of heap {heap}.", a, heap),
            Action::Two(a, b) => t!("You took matches {a} and {b} of heap {heap}.", a, b, heap),
            Action::Run(a, b) => t!("You took matches {a} to {b} of heap {heap}.", a, b, heap),
            Action::Split(a, b) => t!("You split heap {heap} into {a} and {b}.", a, b, heap),
        };
    };
    match action {
        Action::Take(count) => took(Mover::Named(player), count, heap),
        Action::One(a) => t!("{player} took match {a} of heap {heap}.", player, a, heap),
        Action::Two(a, b) => {
            t!("{player} took matches {a} and {b} of heap {heap}.", player, a, b, heap)
        }
        Action::Run(a, b) => {
            t!("{player} took matches {a} to {b} of heap {heap}.", player, a, b, heap)
        }
        Action::Split(a, b) => {
            t!("{player} split heap {heap} into {a} and {b}.", player, a, b, heap)
        }
    }
}

pub fn order(position: &Position, mv: &Move) -> String {
    let heap = || position.heaps()?.named(position.target_of(mv).one()?);
    let size = heap().map_or(0, |heap| heap.size);
    let Some((heap, action)) = action(position, mv, size) else { return String::new() };
    match action {
        Action::Take(count) => take(count, heap),
        Action::One(a) => t!("Take match {a} of heap {heap}.", a, heap),
        Action::Two(a, b) => t!("Take matches {a} and {b} of heap {heap}.", a, b, heap),
        Action::Run(a, b) => t!("Take matches {a} to {b} of heap {heap}.", a, b, heap),
        Action::Split(a, b) => t!("Split heap {heap} into {a} and {b}.", a, b, heap),
    }
}

pub fn describe(words: &(impl GameWords + ?Sized), position: &Position) -> String {
    let Some(heaps) = position.heaps() else { return String::new() };
    let own_rule = |heap| heaps.sole_game().is_none().then(|| move_rule(heaps.game_of(heap)));
    let each =
        heaps.iter().flat_map(|&heap| [words.holds(heap), own_rule(heap).unwrap_or_default()]);
    sentences(&Vec::from_iter(each))
}

/// The heaps that the last move took from, and any that it split off.
pub fn changed(
    words: &(impl GameWords + ?Sized),
    position: &Position,
    last: &Played,
) -> Option<String> {
    let (heaps, mut changed) = (position.heaps()?, Vec::new());
    for mv in position.shares_of(&last.mv) {
        let heap = heaps.named(mv.heap())?;
        changed.push(words.holds(heap));
        if heap.size + mv.count() < last.size_before {
            changed.push(words.holds(heaps.named(HeapId(heaps.len() - 1))?));
        }
    }
    Some(sentences(&changed))
}

pub fn summary(position: &Position) -> String {
    let sizes = position.sizes();
    match sizes.len() {
        0 => position.start().board.unwrap_or_default(),
        1 => matches(sizes[0]),
        2..=SIZES_LISTED => join(sizes, "-"),
        count => tn!("{count} heap", "{count} heaps", count),
    }
}
