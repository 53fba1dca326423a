//! The table's verdict and the hints.

use nim_core::limits::MAX_WINS_LISTED;
use nim_core::{
    Assessment, Column, Game, Grounds, HeapId, HeapSum, Hint, Method, Outlook, Part, Position,
    Rule, Win,
};

use super::{Mover, Msg, Sides, all_of, any_of, misere, msg, sentences, t, tn};
use crate::games;

pub const WORKING: Msg = msg!("Working out the values…");
/// Whether the game can be won, where to look, and the move.
pub const HINT_STEPS: u32 = 3;
const SIZES_LISTED: usize = 4;

/// How a game explains itself. The defaults speak of heaps, their values and the nim-sum.
pub trait Theory: Sync {
    /// Why the player to move is winning or losing, while the game is on.
    fn why(&self, position: &Position, assessment: &Assessment) -> String {
        why_by_values(position.sizes_are_values(), assessment.grounds)
    }

    /// Why no move wins, for someone who may not have seen the table.
    fn no_win(&self, position: &Position, assessment: &Assessment) -> String {
        match assessment.grounds {
            Grounds::NimSum(_) if position.sizes_are_values() => {
                t!("Broken into bundles of 1, 2, 4 and so on, the heaps pair off exactly \
                 (their nim-sum is 0), and any move spoils a pair.")
            }
            Grounds::NimSum(_) => {
                t!("The heaps’ values cancel (their nim-sum is 0), and any move changes one.")
            }
            _ => self.why(position, assessment),
        }
    }

    /// Where to look for the winning move.
    fn clue(&self, position: &Position, hint: &Hint) -> String {
        clue_by_values(position, hint)
    }

    /// Why the best move wins.
    fn working(&self, position: &Position, hint: &Hint) -> String {
        working_by_values(position, hint)
    }

    /// The table's headings: what a row is, and then its value, or else its size and its value.
    fn headings(&self, position: &Position) -> Vec<String> {
        let value = (!position.sizes_are_values()).then(|| t!("Value"));
        [t!("Heap"), t!("Size")].into_iter().chain(value).collect()
    }

    /// What a row of the table is called.
    fn part_name(&self, part: HeapId) -> String {
        part.to_string()
    }

    /// The table's rows, for someone who listens.
    fn parts(&self, position: &Position, assessment: &Assessment) -> String {
        let kind = self.headings(position).swap_remove(0);
        let worth = |part: &Part| {
            t!(
                "{kind} {name} is worth {value}.",
                kind = kind.clone(),
                name = self.part_name(part.name),
                value = part.value
            )
        };
        sentences(&Vec::from_iter(assessment.parts.iter().map(worth)))
    }

    /// What the table's numbers are, for someone who has just switched it on.
    fn legend(&self, position: &Position) -> String {
        match (position.sizes_are_values(), position.rule()) {
            (true, Rule::Normal) => t!("Each 1 is a bundle, of the size above its column."),
            (true, Rule::Misere) => t!(
                "Each 1 is a bundle, of the size above its column. Misère changes only the ending."
            ),
            _ => t!("A heap’s Grundy value is the size of the Nim heap that it plays like."),
        }
    }
}

pub struct ByValues;

impl Theory for ByValues {}

pub fn theory(position: &Position) -> &'static dyn Theory {
    match position.downcast().map(HeapSum::method) {
        Some(Method::Values) => &ByValues,
        Some(Method::Search) => &misere::SearchWords,
        _ => games::of(position).theory().unwrap_or(&ByValues),
    }
}

/// Who is winning, in a few words.
pub fn leader(game: &Game, sides: &Sides, outlook: Outlook) -> String {
    match (game.turn().map(|side| sides.mover(side)), outlook) {
        (None, _) => t!("The game is over."),
        (Some(Mover::You), Outlook::Winning) => t!("You are winning."),
        (Some(Mover::You), Outlook::Losing) => t!("You are losing."),
        (Some(Mover::Named(player)), Outlook::Winning) => t!("{player} is winning.", player),
        (Some(Mover::Named(player)), Outlook::Losing) => t!("{player} is losing.", player),
    }
}

pub fn why(position: &Position, assessment: &Assessment) -> String {
    if position.is_over() {
        t!("No move is left.")
    } else {
        theory(position).why(position, assessment)
    }
}

/// All that the reveal shows.
pub fn revealed(position: &Position, assessment: &Assessment) -> String {
    let theory = theory(position);
    sentences(&[
        theory.legend(position),
        theory.parts(position, assessment),
        why(position, assessment),
    ])
}

/// What a press of Hint says, and at its last step the move, or `none`.
pub fn hint(position: &Position, presses: u32) -> (String, Option<String>) {
    let theory = if lone_heap(position).is_some() { &LoneHeap } else { theory(position) };
    let Some(hint) = position.hint() else {
        let why = theory.no_win(position, &position.assess());
        let said =
            [t!("No move wins against perfect play."), why, t!("Play on, and watch for a slip.")];
        return (sentences(&said), Some("none".into()));
    };
    match presses {
        ..=1 => (t!("You can win from here. Press again to see where to look."), None),
        2 => (sentences(&[theory.clue(position, &hint), t!("Press again for the move.")]), None),
        _ => (solution(position, theory, &hint), Some(hint.best.mv.to_string())),
    }
}

fn solution(position: &Position, theory: &dyn Theory, hint: &Hint) -> String {
    let order = |mv| games::of(position).order(position, mv);
    let mut said = vec![order(&hint.best.mv), theory.working(position, hint)];
    said.push(match hint.other_wins {
        0 => String::new(),
        count if count + 1 >= MAX_WINS_LISTED => t!("Many other moves win too."),
        count => tn!("{count} other move wins too.", "{count} other moves win too.", count),
    });
    if let Some(Win { mv, from, to, .. }) =
        hint.raising.as_ref().filter(|_| lone_heap(position).is_none())
    {
        said.push(t!(
            "This one raises its value from {from} to {to}: {order}",
            from,
            to,
            order = order(mv)
        ));
    }
    sentences(&said)
}

fn why_by_values(are_sizes: bool, grounds: Grounds) -> String {
    let ending = || match are_sizes {
        true => t!("In this misère ending the count of single matches decides, not the nim-sum."),
        false => {
            t!("In this misère ending the count of heaps of value 1 decides, not the nim-sum.")
        }
    };
    match grounds {
        Grounds::NimSum(0) => {
            t!("Every column is even, so the nim-sum is 0. Any move makes a column odd again.")
        }
        Grounds::NimSum(sum) => t!(
            "The odd columns add up to {sum}, the nim-sum. The right move makes every column even.",
            sum
        ),
        Grounds::LastBigPart(heap) if !are_sizes => sentences(&[
            ending(),
            t!(
                "Only heap {heap} has a larger value, and a move there can leave an odd number of them.",
                heap
            ),
        ]),
        Grounds::LastBigPart(heap) => sentences(&[
            ending(),
            t!(
                "Only heap {heap} is bigger, and it can be cut to leave an odd number of them.",
                heap
            ),
        ]),
        Grounds::Singles(count) if count % 2 == 0 => sentences(&[
            ending(),
            t!(
                "With {count}, an even number, the player to move need not make the last move.",
                count
            ),
        ]),
        Grounds::Singles(count) => sentences(&[
            ending(),
            t!("With {count}, an odd number, the player to move must make the last move.", count),
        ]),
        Grounds::Own => t!("No formula decides this position: every way to play it was tried."),
    }
}

fn clue_by_values(position: &Position, hint: &Hint) -> String {
    if let Some(Column { worth, parts }) = &hint.column {
        let bundles = match position.sizes_are_values() {
            true => t!("Break each heap into bundles of 1, 2, 4 and so on."),
            false => t!("Break each heap’s value into bundles of 1, 2, 4 and so on."),
        };
        let column =
            t!("The highest odd column, where a bundle has no partner, is the {worth}s.", worth);
        return sentences(&[bundles, column, t!("Look at heap {heaps}.", heaps = any_of(parts))]);
    }
    let ending = match position.sizes_are_values() {
        true => t!(
            "This is the misère ending: leave an odd number of single matches, and nothing bigger."
        ),
        false => t!(
            "This is the misère ending: leave an odd number of heaps of value 1, and nothing bigger."
        ),
    };
    match position.assess().grounds {
        Grounds::LastBigPart(heap) if position.sizes_are_values() => {
            sentences(&[ending, t!("Look at heap {heap}, the last big one.", heap)])
        }
        Grounds::LastBigPart(heap) => sentences(&[
            ending,
            t!("Look at heap {heap}, the only one whose value is more than 1.", heap),
        ]),
        Grounds::Singles(_) if position.sizes_are_values() => ending,
        Grounds::Singles(_) => {
            sentences(&[ending, games::of(position).point_at(position, &hint.best.mv)])
        }
        _ => games::of(position).point_at(position, &hint.best.mv),
    }
}

fn working_by_values(position: &Position, hint: &Hint) -> String {
    let Win { ref mv, from, to, .. } = hint.best;
    let after = position.after(mv).map(|after| after.assess().grounds);
    let working = match (position.assess().grounds, after, position.sizes_are_values()) {
        (Grounds::NimSum(sum), _, true) => t!(
            "The odd columns add up to {sum}, the nim-sum. Flip them in that heap, which is written \
             {from}\u{a0}⊕\u{a0}{sum}\u{a0}=\u{a0}{to}. With {to} there, every column is even.",
            sum,
            from,
            to
        ),
        (Grounds::NimSum(sum), _, false) => t!(
            "The odd columns add up to {sum}, the nim-sum. Flip them in its value, which is written \
             {from}\u{a0}⊕\u{a0}{sum}\u{a0}=\u{a0}{to}. With {to} there, every column is even.",
            sum,
            from,
            to
        ),
        (Grounds::Own, ..) => return t!("After that, every reply loses."),
        (_, Ok(Grounds::Singles(count)), true) => tn!(
            "That leaves {count} single match, an odd number.",
            "That leaves {count} single matches, an odd number.",
            count
        ),
        (_, Ok(Grounds::Singles(count)), false) => tn!(
            "That leaves {count} heap of value 1, an odd number.",
            "That leaves {count} heaps of value 1, an odd number.",
            count
        ),
        _ => String::new(),
    };
    let rise = (to > from).then(|| t!("It raises the heap’s value from {from} to {to}.", from, to));
    sentences(&[working, rise.unwrap_or_default()])
}

/// The losing sizes of a lone heap of another game than Nim. They say it all, without values.
pub fn lone_heap(position: &Position) -> Option<Vec<u32>> {
    position.downcast::<HeapSum>().filter(|_| !position.sizes_are_values())?.losing_sizes()
}

struct LoneHeap;

impl Theory for LoneHeap {
    fn no_win(&self, _: &Position, _: &Assessment) -> String {
        t!("This is a losing size: every move from it leaves a size that wins.")
    }

    fn clue(&self, position: &Position, hint: &Hint) -> String {
        let losing = lone_heap(position).unwrap_or_default();
        let end = losing.partition_point(|&size| size <= left_by(position, hint)).max(SIZES_LISTED);
        let sizes = match losing.len() {
            count @ ..=SIZES_LISTED => {
                tn!(
                    "Here that is {sizes}.",
                    "Here those are {sizes}.",
                    count,
                    sizes = all_of(&losing)
                )
            }
            _ => t!("Among those are {sizes}.", sizes = all_of(&losing[end - SIZES_LISTED..end])),
        };
        sentences(&[t!("Leave a size that loses for whoever moves next."), sizes])
    }

    fn working(&self, position: &Position, hint: &Hint) -> String {
        t!("That leaves {left}, a losing size.", left = left_by(position, hint))
    }
}

fn left_by(position: &Position, hint: &Hint) -> u32 {
    let after = position.after(&hint.best.mv).ok();
    after.as_ref().and_then(Position::heaps).map_or(0, |heaps| heaps.largest())
}
