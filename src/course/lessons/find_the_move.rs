use nim_core::teach::Question;

use super::{Lesson, Shows, step};
use crate::words::msg;

pub const LESSON: Lesson = Lesson {
    title: msg!("Find the move"),
    summary: msg!("A column, a heap, and its new size."),
    section: "columns",
    steps: &[
        step(
            "heaps=2-5-1",
            Question::HighestOddColumn,
            Shows::NimSum,
            msg!(
                "A winning move leaves nim-sum 0, with an even number of 1s in every column. It \
                 takes three steps to find. First: which is the highest odd column, the one \
                 furthest left?"
            ),
            msg!("The 4s column. That bundle of 4 has to go."),
        ),
        step(
            "heaps=2-5-1",
            Question::HeapToChange,
            Shows::NimSum,
            msg!("Second: pick a heap that has a 1 in that column, the 4s."),
            msg!("Heap B holds the bundle of 4."),
        ),
        step(
            "heaps=2-5-1",
            Question::WinningMove,
            Shows::NimSum,
            msg!(
                "Third: in heap B’s row, flip the digit in every odd column, so 1 becomes 0 and 0 \
                 becomes 1. The new row is the size to leave. Work it out, then take the rest."
            ),
            msg!("1 0 1 became 0 1 1, which is 3. So you took 2."),
        ),
        step(
            "heaps=5-6-7",
            Question::WinningMove,
            Shows::NimSum,
            msg!(
                "Sometimes several heaps have a 1 in the highest odd column. Any of them will do. \
                 Find a winning move."
            ),
            msg!("Taking 4 from any of the three heaps wins."),
        ),
        step(
            "heaps=2-5-4",
            Question::WinningMove,
            Shows::NimSum,
            msg!("Taking more is not better. Use the three steps: column, heap, flip."),
            msg!("A single match was enough."),
        ),
        step(
            "heaps=1-4-2",
            Question::WinningMove,
            Shows::NimSum,
            msg!(
                "You may hear of a shortcut: take the nim-sum from the largest heap. It fails. \
                 Here the nim-sum is 7, and no heap even has 7. Use the three steps instead."
            ),
            msg!("Flipping turned 4 into 3. The three steps never fail."),
        ),
    ],
};
