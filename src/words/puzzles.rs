//! What puzzles ask, and the ideas behind them.

use nim_core::puzzles::{CHAPTER_LEVELS, Family, LEVELS, Mystery};
use nim_core::teach::{Answer, Attempt, Question};
use nim_core::{HeapId, Player, Position};

use super::{Msg, any_of, msg, t, tn};
use crate::games;

pub struct Chapter {
    pub title: Msg,
    pub idea: Msg,
}

pub const CHAPTERS: [Chapter; (LEVELS / CHAPTER_LEVELS) as usize] = [
    Chapter {
        title: msg!("Copying"),
        idea: msg!("Make the two sides equal, then copy each move on the other side."),
    },
    Chapter {
        title: msg!("Remainders"),
        idea: msg!("Add one to the most that may be taken, and always leave a multiple of that."),
    },
    Chapter {
        title: msg!("Pairing"),
        idea: msg!("Two equal heaps cancel. Set the twins aside, and win what is left."),
    },
    Chapter {
        title: msg!("Mirrors"),
        idea: msg!("Leave two halves that are alike, then mirror each move."),
    },
    Chapter {
        title: msg!("Working backwards"),
        idea: msg!("Work up from 0. A size is lost if no move leads from it to a lost size."),
    },
    Chapter {
        title: msg!("Bundles"),
        idea: msg!(
            "Tie each heap into bundles of 8, 4, 2 and 1, and leave an even number of each kind."
        ),
    },
    Chapter {
        title: msg!("The last match loses"),
        idea: msg!("Play as usual until the very end, then leave an odd number of single matches."),
    },
    Chapter {
        title: msg!("Two heaps at once"),
        idea: msg!(
            "The lost pairs begin 1 and 2, then 3 and 5. Each uses the least new number, and its gap grows by one."
        ),
    },
    Chapter {
        title: msg!("Disguises"),
        idea: msg!("Nim is hiding here. A coin’s place, a gap or every other step is a heap."),
    },
    Chapter {
        title: msg!("Sums of games"),
        idea: msg!(
            "Each heap acts like a Nim heap of some size, its value. Find the values, and play Nim with them."
        ),
    },
    Chapter {
        title: msg!("Splitting"),
        idea: msg!(
            "Two parts are worth the nim-sum of their values. Find the values of small heaps first."
        ),
    },
    Chapter {
        title: msg!("Fibonacci’s numbers"),
        idea: msg!(
            "Write the heap as a sum of 1, 2, 3, 5, 8, 13, 21 and 34, largest first, and take the smallest part."
        ),
    },
];

pub fn chapter_of(level: u32) -> &'static Chapter {
    &CHAPTERS[((level - 1) / CHAPTER_LEVELS) as usize]
}

pub fn level(number: u32) -> String {
    t!(context = "of the journey", "Level {number}", number)
}

pub fn stars(count: u32, total: u32) -> String {
    t!("Stars: {count} of {total}", count, total)
}

/// What a puzzle asks, before any answer.
pub fn ask(attempt: &Attempt) -> String {
    match attempt.question() {
        Question::ChooseAndBeatHard => t!("Choose who starts, then beat Hard."),
        Question::EveryWin => t!("Find every move that wins."),
        Question::MakeLost => t!("Change one heap, so that whoever moves first loses."),
        Question::WinWithin(moves) => tn!(
            "Beat Hard in {moves} move of your own.",
            "Beat Hard in {moves} moves of your own.",
            moves
        ),
        Question::WinningMove => t!("Find a move that wins."),
        _ => t!("Beat Hard from here."),
    }
}

/// A right answer, as something to do.
pub fn advice(position: &Position, answer: &Answer) -> String {
    match answer {
        Answer::Start(Player::One) => t!("Go first."),
        Answer::Start(Player::Two) => t!("Go second."),
        Answer::Move(mv) => games::of(position).order(position, mv),
        Answer::Sizes(sizes) => {
            let row =
                position.sizes().iter().zip(sizes).take_while(|(own, other)| own == other).count();
            t!("Change heap {heap} to {size}.", heap = HeapId(row), size = sizes[row])
        }
        _ => String::new(),
    }
}

/// A position as the solver takes it.
pub fn link(position: &Position) -> String {
    let start = position.start();
    format!("{start}{}", if start.first == Player::Two { "&first=2" } else { "" })
}

/// What a start can be marked with.
pub fn mark(first: Option<Player>) -> String {
    match first {
        None => t!("Not sure"),
        Some(Player::One) => t!("First wins"),
        Some(Player::Two) => t!("Second wins"),
    }
}

pub fn marked_start(size: u32, first: Option<Player>) -> String {
    t!("Start {size}: {mark}", size, mark = mark(first))
}

/// A mystery's rule, in one sentence.
pub fn mystery(Mystery { family, numbers, .. }: &Mystery) -> String {
    match (family, &numbers[..]) {
        (Family::Parity, [a, b, c, d]) => t!(
            "Take {even} from an even heap, and {odd} from an odd one.",
            even = any_of(&[*a, *b]),
            odd = any_of(&[*c, *d])
        ),
        (Family::Avoid, &[most, number]) => {
            t!("Take from 1 to {most}, but never leave 0 or a multiple of {number}.", most, number)
        }
        (Family::Bonus, &[a, b, number, bonus]) => t!(
            "Take {amounts}; from a multiple of {number} you may take {bonus} instead.",
            amounts = any_of(&[a, b]),
            number,
            bonus
        ),
        (Family::Halve, _) => {
            t!("Take {amounts}, or half of an even heap.", amounts = any_of(numbers))
        }
        (Family::Powers, &[base, other]) => {
            t!(
                "Take {other}, or one of 1, {base}, {square}, {cube} and so on.",
                other,
                base,
                square = base.pow(2),
                cube = base.pow(3)
            )
        }
        (Family::Share, &[more]) => t!("Take any number up to half of the heap plus {more}.", more),
        _ => t!(context = "a rule", "Take {amounts}.", amounts = any_of(numbers)),
    }
}
