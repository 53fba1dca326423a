//! The table's verdict and the hints.

use nim_core::notation::join;
use nim_core::{Analysis, Clue, Game, Hint, Outlook, Position, Reason, Rule, Working};

use super::{capitalised, counted, listed, play};

pub const WORKING: &str = "Working out the values…";
const SIZES_LISTED: usize = 4;

/// Who is winning, in a few words.
pub fn leader(game: &Game, analysis: &Analysis) -> String {
    let Some(mover) = game.turn() else { return "The game is over.".into() };
    let name = play::player(game.setup().opponent, mover);
    let verb = if name == "you" { "are" } else { "is" };
    let state = if analysis.outlook == Outlook::Winning { "winning" } else { "losing" };
    capitalised(format!("{name} {verb} {state}."))
}

/// "1 single match", or in other games "2 heaps of value 1".
fn singles(count: u32, position: &Position) -> String {
    let one = if position.is_nim() { "single match" } else { "heap of value 1" };
    counted(count, one, kind_of_singles(position))
}

fn kind_of_singles(position: &Position) -> &'static str {
    if position.is_nim() { "single matches" } else { "heaps of value 1" }
}

/// Why the player to move is winning or losing.
pub fn why(position: &Position, analysis: &Analysis) -> String {
    let unit = kind_of_singles(position);
    let winning = analysis.outlook == Outlook::Winning;
    match analysis.reason {
        _ if position.is_over() => "No move is left.".into(),
        Reason::NimSum(0) => {
            "Every column is even, so the nim-sum is 0. Any move makes a column odd again.".into()
        }
        Reason::NimSum(sum) => format!(
            "The odd columns add up to {sum}, the nim-sum. The right move makes every column even."
        ),
        Reason::LastBigHeap { heap, .. } => format!(
            "In this misère ending the count of {unit} decides, not the nim-sum. \
             Only heap {heap} is bigger, and it can be cut to leave an odd number of them."
        ),
        Reason::Singles(count) => format!(
            "In this misère ending the count of {unit} decides, not the nim-sum. With {}, an {} number, \
             the player to move {} make the last move.",
            singles(count, position),
            if winning { "even" } else { "odd" },
            if winning { "need not" } else { "must" },
        ),
        Reason::Pair(a, b) if winning => {
            format!("{a} and {b} are not a losing pair, and one move can reach one.")
        }
        Reason::Pair(a, b) => format!(
            "{a} and {b} are a losing pair, and no move leads from one such pair to another."
        ),
    }
}

/// A lone heap of another game needs no values: its losing sizes say it all.
pub fn lone_heap(position: &Position) -> Option<Vec<u32>> {
    if position.is_nim() { None } else { position.losing_sizes() }
}

pub fn no_move_wins(position: &Position, analysis: &Analysis) -> String {
    let why = match analysis.reason {
        _ if lone_heap(position).is_some() => {
            "This is a losing size: every move from it leaves a size that wins.".into()
        }
        Reason::NimSum(_) if position.is_nim() => {
            "Broken into bundles of 1, 2, 4 and so on, the heaps pair off \
            exactly (their nim-sum is 0), and any move spoils a pair."
                .into()
        }
        Reason::NimSum(_) => {
            "The heaps’ values cancel (their nim-sum is 0), and any move changes one.".into()
        }
        _ => why(position, analysis),
    };
    format!("No move wins against perfect play. {why} Play on, and watch for a slip.")
}

pub const CAN_WIN: &str = "You can win from here. Press again to see where to look.";

pub fn clue(position: &Position, clue: &Clue) -> String {
    let advice = lone_heap(position)
        .map_or_else(|| where_to_look(position, clue), |lost| what_to_leave(&lost));
    format!("{advice} Press again for the move.")
}

fn what_to_leave(losing: &[u32]) -> String {
    let sizes = match losing {
        [only] => format!("Here that is {only}"),
        _ if losing.len() <= SIZES_LISTED => format!("Here those are {}", listed(losing, "and")),
        _ => format!("Those begin {}", join(&losing[..SIZES_LISTED], ", ")),
    };
    format!("Leave a size that loses for whoever moves next. {sizes}.")
}

fn where_to_look(position: &Position, clue: &Clue) -> String {
    match clue {
        Clue::Column { worth, heaps } => format!(
            "Break each heap{} into bundles of 1, 2, 4 and so on. The highest odd column, where a bundle \
             has no partner, is the {worth}s. Look at heap {}.",
            if position.is_nim() { "" } else { "’s value" },
            listed(heaps, "or"),
        ),
        Clue::Special(Reason::Pair(..)) => {
            "Leave a losing pair, such as 3 and 5 or 4 and 7. Look for one that shares \
            a heap with this position, or has the same difference."
                .into()
        }
        Clue::Special(reason) => {
            let unit = kind_of_singles(position);
            let place = match reason {
                Reason::LastBigHeap { heap, .. } => {
                    format!(" Look at heap {heap}, the last big one.")
                }
                _ => String::new(),
            };
            format!(
                "This is the misère ending: leave an odd number of {unit}, and nothing bigger.{place}"
            )
        }
    }
}

/// The move, its working, and a word on any others.
pub fn solution(position: &Position, analysis: &Analysis, hint: &Hint) -> String {
    let Working { mv, from, to, .. } = hint.best;
    if lone_heap(position).is_some() {
        let (order, left) = (play::order(mv, position), position.largest() - mv.count());
        return capitalised(format!(
            "{order}. That leaves {left}, a losing size.{}",
            other_wins(hint)
        ));
    }
    let after = position.after(mv).map(|after| after.analysis().reason);
    let working = match (analysis.reason, after) {
        (Reason::NimSum(sum), _) => format!(
            "The odd columns add up to {sum}, the nim-sum. Flip them in {}, which is written {from}\u{a0}⊕\u{a0}{sum}\u{a0}=\u{a0}{to}. With {to} there, every column is even.",
            if position.is_nim() { "that heap" } else { "its value" },
        ),
        (_, Ok(Reason::Pair(a, b))) => format!("That leaves {a} and {b}, a losing pair."),
        (_, Ok(Reason::Singles(count))) => {
            format!("That leaves {}, an odd number.", singles(count, position))
        }
        _ => String::new(),
    };
    let rise = if to > from {
        format!(" It raises the heap’s value from {from} to {to}.")
    } else {
        String::new()
    };
    let others = other_wins(hint);
    let raising = hint.raising.map_or(String::new(), |Working { mv, from, to, .. }| {
        format!(
            " You could {}, which raises its value from {from} to {to}.",
            play::order(mv, position)
        )
    });
    format!("{}. {working}{rise}{others}{raising}", capitalised(play::order(mv, position)))
}

fn other_wins(hint: &Hint) -> String {
    match hint.other_wins as u32 {
        0 => String::new(),
        count => format!(" {} too.", counted(count, "other move wins", "other moves win")),
    }
}

/// What the table's numbers are, for someone who has just switched it on.
pub fn legend(position: &Position) -> &'static str {
    match (position.wythoff_pair(), position.is_nim(), position.rule()) {
        (Some(_), ..) => {
            "Binary is no help in this game. Whoever must move from one of these pairs loses."
        }
        (_, true, Rule::Normal) => "Each 1 is a bundle, of the size above its column.",
        (_, true, Rule::Misere) => {
            "Each 1 is a bundle, of the size above its column. Misère changes only the ending."
        }
        _ => "A heap’s Grundy value is the size of the Nim heap that it plays like.",
    }
}
