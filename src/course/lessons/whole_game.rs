use nim_core::teach::Question;

use super::{Lesson, Shows, step};
use crate::words::msg;

pub const LESSON: Lesson = Lesson {
    title: msg!("A whole game"),
    summary: msg!("Win from 3-4-5, and choose who starts."),
    section: "example",
    steps: &[
        step(
            "heaps=3-4-5",
            Question::WinningMove,
            Shows::NimSum,
            msg!(
                "Play a game from 3-4-5, one turn at a time. Each turn, leave nim-sum 0: find the \
                 highest odd column, pick a heap with a 1 there, and flip its odd columns."
            ),
            msg!("1-4-5 has nim-sum 0."),
        ),
        step(
            "moves=A2.C3",
            Question::WinningMove,
            Shows::NimSum,
            msg!("The computer took 3 from heap C. Bring the nim-sum back to 0."),
            msg!("1-3-2 has nim-sum 0."),
        ),
        step(
            "moves=A2.C3.B1.B3",
            Question::WinGame,
            Shows::NimSum,
            msg!(
                "The computer emptied heap B. Two heaps are left, and you know what to do. Finish \
                 the game."
            ),
            msg!("You left nim-sum 0 every time, and the computer never had a chance."),
        ),
        step(
            "heaps=1-3-5-7",
            Question::ChooseStart,
            Shows::NimSum,
            msg!(
                "If the nim-sum is already 0, whoever moves first must spoil it. Suppose that you \
                 may choose. Should you go first or second?"
            ),
            msg!("At nim-sum 0, be polite and let your opponent start."),
        ),
        step(
            "heaps=2-4-7",
            Question::ChooseStart,
            Shows::Digits,
            msg!("This time, count the columns yourself. First or second?"),
            msg!("The 1s column is odd, so the first player wins."),
        ),
        step(
            "heaps=1-3-5-7&first=computer",
            Question::WinGame,
            Shows::NimSum,
            msg!("Now beat the computer at its best. It starts, from nim-sum 0."),
            msg!("That was Hard, and you beat it."),
        ),
    ],
};
