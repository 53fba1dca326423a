use nim_core::teach::Question;

use super::{Lesson, Shows, step};
use crate::words::msg;

pub const LESSON: Lesson = Lesson {
    title: msg!("The misère switch"),
    summary: msg!("When the last match loses."),
    section: "misere",
    steps: &[
        step(
            "heaps=3&rule=misere",
            Question::WinningMove,
            Shows::Heaps,
            msg!("In misère Nim (say mee-ZAIR), whoever takes the last match loses. Win this one."),
            msg!("Your opponent has to take the last match."),
        ),
        step(
            "heaps=1-1-3&rule=misere",
            Question::PlayToZero,
            Shows::NimSum,
            msg!(
                "Does the normal method still work? Find out: leave nim-sum 0 on every turn, to \
                 the very end."
            ),
            msg!(
                "The normal method handed you the last match, and you lost. The ending needs a \
                 fix."
            ),
        ),
        step(
            "heaps=1-1-1&rule=misere",
            Question::ChooseStart,
            Shows::Heaps,
            msg!(
                "When only single matches are left, each turn takes exactly one. Count it out: \
                 with three, and the last one losing, should you go first or second?"
            ),
            msg!("So in misère you want to leave an odd number of single matches."),
        ),
        step(
            "heaps=1-1-3&rule=misere",
            Question::WinningMove,
            Shows::Heaps,
            msg!(
                "Back to the game that you lost. Only one heap has more than one match. Cut it so \
                 that you leave an odd number of single matches, and nothing else."
            ),
            msg!("Three singles. That is the switch."),
        ),
        step(
            "heaps=1-1-1-4&rule=misere",
            Question::WinningMove,
            Shows::Heaps,
            msg!("Again there is just one big heap. Should it keep one match, or none?"),
            msg!("None: there were three singles already."),
        ),
        step(
            "heaps=3-4-5&rule=misere",
            Question::WinGame,
            Shows::NimSum,
            msg!(
                "The whole method: leave nim-sum 0 while two or more heaps are bigger than 1. \
                 When just one is, switch and leave an odd number of singles. Win this game."
            ),
            msg!("One switch at the end is all that misère needs."),
        ),
    ],
};
