use nim_core::teach::Question;

use super::{Lesson, Shows, step};
use crate::words::msg;

pub const LESSON: Lesson = Lesson {
    title: msg!("Find the heaps"),
    summary: msg!("Two games of coins, with Nim hidden in each."),
    section: "other-games",
    steps: &[
        step(
            "game=nimble&board=4",
            Question::HiddenHeaps,
            Shows::Heaps,
            msg!(
                "This is Nimble, and there is not a match in sight. Yet the coin is a Nim heap in \
                 disguise. Count the squares that it can slide to. How big is the heap?"
            ),
            msg!("The coin can go to 3, 2, 1 or 0, just as a heap of 4 can."),
        ),
        step(
            "game=nimble&board=0-2-5-6",
            Question::HiddenHeaps,
            Shows::Heaps,
            msg!(
                "Coins never get in each other’s way. The coin on 0 cannot slide, so its heap is empty. How big are the other three?"
            ),
            msg!("Each coin is a heap as big as its square."),
        ),
        step(
            "game=nimble&board=2-5-6",
            Question::WinGame,
            Shows::NimSum,
            msg!(
                "So this is Nim with heaps of 2, 5 and 6. Leave their nim-sum at 0, and beat Hard."
            ),
            msg!("You played Nim, and the coins never knew."),
        ),
        step(
            "game=turtles&board=TTHTT",
            Question::HiddenHeaps,
            Shows::Heaps,
            msg!(
                "A better disguise: Turning Turtles. A move turns a head to tails, so that it is gone. \
                 It may also turn a coin on its left, so that the head lands there. How big a heap is this head?"
            ),
            msg!("The head can move to place 2 or 1, or vanish, just as a heap of 3 can."),
        ),
        step(
            "game=turtles&board=THHTH",
            Question::HiddenHeaps,
            Shows::Heaps,
            msg!("Find every heap in this row."),
            msg!("Each head is a heap as big as its place. Tails count for nothing."),
        ),
        step(
            "game=turtles&board=THHTH",
            Question::WinningMove,
            Shows::NimSum,
            msg!(
                "Find the move that wins in Nim, and make it with the coins: choose the head, then \
                 the place that it moves to, and then press the button that turns them over."
            ),
            msg!("The heap of 5 became a heap of 1, and 1, 2 and 3 cancel."),
        ),
        step(
            "game=turtles&board=HHHTHH",
            Question::WinGame,
            Shows::Heaps,
            msg!(
                "Move a head onto another, and both become tails. That is still Nim, as two equal \
                 heaps cancel. Now beat Hard with no table."
            ),
            msg!("Faced with a new game, ask what can only shrink. That is where the heaps hide."),
        ),
    ],
};
