use nim_core::teach::Question;

use super::{Lesson, Shows, step};
use crate::words::msg;

pub const LESSON: Lesson = Lesson {
    title: msg!("Bundles"),
    summary: msg!("Break heaps into 1, 2, 4 and 8, and cancel pairs."),
    section: "bundles",
    steps: &[
        step(
            "heaps=5",
            Question::Digits(0),
            Shows::Heaps,
            msg!(
                "To mirror with more than two heaps, picture each heap tied into bundles. A \
                 bundle holds 1, 2, 4 or 8 matches, and a heap uses each size once at most. Which \
                 bundles make this heap of 5?"
            ),
            msg!("5 is 4 + 1."),
        ),
        step(
            "heaps=6",
            Question::Digits(0),
            Shows::Heaps,
            msg!(
                "Start with the biggest bundle that fits, then tie up the rest. Which bundles \
                 make 6?"
            ),
            msg!("6 is 4 + 2."),
        ),
        step(
            "heaps=11",
            Question::Digits(0),
            Shows::Heaps,
            msg!("One more. Which bundles make 11?"),
            msg!("11 is 8 + 2 + 1. Every number can be tied in exactly one way."),
        ),
        step(
            "heaps=1-2-3",
            Question::Cancel,
            Shows::Bundles,
            msg!(
                "Two equal bundles in different heaps are like two equal heaps: they cancel each \
                 other. Press a bundle, then another of the same size. Cancel every pair."
            ),
            msg!(
                "Nothing is left over, so the heaps are balanced. Like two equal heaps, they lose \
                 for whoever must move."
            ),
        ),
        step(
            "heaps=3-4-5",
            Question::Cancel,
            Shows::Bundles,
            msg!("Now these heaps. Cancel every pair that you can."),
            msg!(
                "A bundle of 2 is left over. These heaps are not balanced, so whoever moves can \
                 win."
            ),
        ),
        step(
            "heaps=3-4-5",
            Question::WinningMove,
            Shows::Bundles,
            msg!(
                "To win, leave the heaps balanced: every bundle with a partner. Take away the \
                 bundle that is left over."
            ),
            msg!("Every bundle has a partner. That is the whole secret."),
        ),
    ],
};
