use nim_core::teach::Question;

use super::{Lesson, Shows, right, step, wrong};
use crate::words::msg;

pub const LESSON: Lesson = Lesson {
    title: msg!("Bundles are binary"),
    summary: msg!("Fill in the table and its nim-sum."),
    section: "columns",
    steps: &[
        step(
            "heaps=5",
            Question::Digits(0),
            Shows::Digits,
            msg!(
                "A table keeps track of bundles. It has a column for each size: 4, 2 and 1. Write \
                 1 where the heap has that bundle, and 0 where it has not. Press the digits to \
                 change them, then check."
            ),
            msg!("1 0 1 means one 4, no 2 and one 1. You have just written 5 in binary."),
        ),
        step(
            "heaps=5-6",
            Question::Digits(1),
            Shows::Digits,
            msg!("Binary is counting with bundles. Fill in the row for heap B."),
            msg!("6 is 1 1 0: a 4 and a 2."),
        ),
        step(
            "heaps=5-6-2",
            Question::Digits(2),
            Shows::Digits,
            msg!("And the row for heap C."),
            msg!("2 is 0 1 0."),
        ),
        step(
            "heaps=5-6-2",
            Question::NimSum,
            Shows::Digits,
            msg!(
                "Equal bundles cancel in pairs, so count the 1s in each column. If the count is \
                 even, they all cancel: write 0 below. If it is odd, one is left over: write 1. \
                 This bottom row is called the nim-sum."
            ),
            msg!("The nim-sum shows what is left over. Here it is one bundle of 1."),
        ),
        step(
            "heaps=3-1",
            Question::Quiz(1),
            Shows::Digits,
            msg!(
                "In an ordinary sum, two 1s would carry into the next column. In a nim-sum they \
                 just cancel. Adding without carrying is called exclusive or, or XOR, and is \
                 written ⊕. What is 3 ⊕ 1?"
            ),
            msg!("The two 1s cancel, and the 2 is left."),
        )
        .offering(&[
            wrong(
                msg!("4"),
                msg!("That is 3 + 1, where the two 1s carry. In a nim-sum they cancel instead."),
            ),
            right(msg!("2")),
            wrong(msg!("3"), msg!("The 1s column has two 1s, so it cancels to 0.")),
        ]),
        step(
            "heaps=9-5-12",
            Question::NimSum,
            Shows::Digits,
            msg!("A bigger one, with a column for 8. Fill in the nim-sum."),
            msg!("Every column is even. Nim-sum 0 means balanced: whoever must move loses."),
        ),
    ],
};
