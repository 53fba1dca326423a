use nim_core::teach::Question;

use super::{Lesson, Shows, step};
use crate::words::msg;

pub const LESSON: Lesson = Lesson {
    title: msg!("Every game is Nim"),
    summary: msg!("Give other games’ heaps a value, and win those too."),
    section: "other-games",
    steps: &[
        step(
            "heaps=1&game=take:1-3-4",
            Question::Value,
            Shows::Heaps,
            msg!(
                "A new game: take exactly 1, 3 or 4. Give each heap size a value. An empty heap \
                 is worth 0. For any other, list the values that one move can reach, and pick the \
                 smallest number missing, counting from 0. What is a heap of 1 worth?"
            ),
            msg!("It can reach only value 0, so the smallest missing is 1."),
        ),
        step(
            "heaps=2&game=take:1-3-4",
            Question::Value,
            Shows::Heaps,
            msg!(
                "From 2, the only move takes 1 and leaves 1. Look up that value. What is the \
                 smallest number missing?"
            ),
            msg!(
                "It can reach only value 1, so 0 is missing. Value 0 means that whoever must move \
                 loses."
            ),
        ),
        step(
            "heaps=3&game=take:1-3-4",
            Question::Value,
            Shows::Heaps,
            msg!("From 3 you can leave 2 or 0. What is a heap of 3 worth?"),
            msg!("Both are worth 0, so 1 is missing."),
        ),
        step(
            "heaps=4&game=take:1-3-4",
            Question::Value,
            Shows::Heaps,
            msg!("From 4 you can leave 3, 1 or 0. What is a heap of 4 worth?"),
            msg!("It reaches values 0 and 1, just as a Nim heap of 2 reaches 0 and 1."),
        ),
        step(
            "heaps=5&game=take:1-3-4",
            Question::Value,
            Shows::Heaps,
            msg!("Work out 5 by yourself: take 1, 3 or 4."),
            msg!("It plays like a Nim heap of 3. These numbers are called Grundy values."),
        ),
        step(
            "heaps=5-4-3&game=take:1-3-4,take:1-3-4,nim",
            Question::WinGame,
            Shows::NimSum,
            msg!(
                "Each heap plays like a Nim heap of its value, even when the heaps follow \
                 different rules. So play Nim with the values: leave their nim-sum at 0."
            ),
            msg!(
                "This works for any such game in which both sides have the same moves and the \
                 last move wins. It is the Sprague–Grundy theorem."
            ),
        ),
    ],
};
