use nim_core::teach::Question;

use super::{Lesson, Shows, right, step, wrong};
use crate::words::msg;

pub const LESSON: Lesson = Lesson {
    title: msg!("Why it always works"),
    summary: msg!("Bouton’s three facts, tried by hand."),
    section: "why",
    steps: &[
        step(
            "heaps=1-1&first=computer&moves=A1.B1",
            Question::Quiz(0),
            Shows::Digits,
            msg!(
                "Charles Bouton proved the method in 1901, with three facts. The first is about \
                 the end. The winner has just taken the last match. What nim-sum did they leave?"
),
            msg!("Fact 1: the winning move leaves nim-sum 0."),
        )
        .offering(&[
            right(msg!("0")),
            wrong(
                msg!("1"),
                msg!("Look down the column: there are no 1s at all, and none is an even number."),
            ),
        ]),
        step(
            "heaps=1-2-3",
            Question::TryMoves(3),
            Shows::NimSum,
            msg!(
                "The nim-sum here is 0. Try to move so that it is still 0. Have three different \
                 tries."
),
            msg!(
                "Fact 2: from 0, no move gets back to 0. A move changes just one row, and any \
                 digit that changes makes its column odd."
),
        ),
        step(
            "heaps=6-9-11",
            Question::WinningMove,
            Shows::NimSum,
            msg!(
                "Here the nim-sum is not 0. An odd column has at least one 1 in it, so there is \
                 always a heap to flip. Get to 0."
),
            msg!(
                "Fact 3: from any other nim-sum, some move reaches 0. Flipping drops the highest \
                 odd bundle, which outweighs all that it adds."
),
        ),
        step(
            "heaps=6-9-11&moves=A4",
            Question::Quiz(1),
            Shows::NimSum,
            msg!(
                "You have left nim-sum 0. Your opponent can never leave 0, you can always get \
                 back to it, and the matches must run out. Who leaves the empty table?"
),
            msg!("Only you ever leave 0, and the empty table is 0. That is the whole proof."),
        )
        .offering(&[
            wrong(
                msg!("My opponent"),
                msg!(
                "The empty table has nim-sum 0, and by fact 2 your opponent can never leave that."
),
            ),
            right(msg!("I do")),
            wrong(
                msg!("It depends on luck"),
                msg!("By fact 3 you have a way back to 0 after every move that they could make."),
            ),
        ]),
    ],
};
