//! The table's verdict and the hints.

use nim_core::{Analysis, Clue, Game, Hint, Outlook, Position, Reason, Rule, Working};

use super::{capitalised, counted, listed, play};

pub const WORKING: &str = "Working out the values…";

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
    if position.is_nim() {
        counted(count, "single match", "single matches")
    } else {
        counted(count, "heap of value 1", "heaps of value 1")
    }
}

/// Why the player to move is winning or losing.
pub fn why(position: &Position, analysis: &Analysis) -> String {
    let unit = if position.is_nim() { "single matches" } else { "heaps of value 1" };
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

pub fn no_move_wins(position: &Position, analysis: &Analysis) -> String {
    let why = match analysis.reason {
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
            let unit = if position.is_nim() { "single matches" } else { "heaps of value 1" };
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
    let after = position.after(mv).map(|after| after.analysis().reason);
    let working = match (analysis.reason, after) {
        (Reason::NimSum(sum), _) => format!(
            "The nim-sum is {sum}. Flip the odd columns in {}: {from}\u{a0}⊕\u{a0}{sum}\u{a0}=\u{a0}{to}. With {to} there, every column is even.",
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
    let others = match hint.other_wins as u32 {
        0 => String::new(),
        count => format!(" {} too.", counted(count, "other move wins", "other moves win")),
    };
    let raising = hint.raising.map_or(String::new(), |Working { mv, from, to, .. }| {
        format!(
            " You could {}, which raises its value from {from} to {to}.",
            play::order(mv, position)
        )
    });
    format!("{}. {working}{rise}{others}{raising}", capitalised(play::order(mv, position)))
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
