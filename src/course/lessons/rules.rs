use nim_core::teach::Question;

use super::{Lesson, Shows, right, step, wrong};
use crate::words::msg;

pub const LESSON: Lesson = Lesson {
    title: msg!("The rules"),
    summary: msg!("One heap, then two equal ones."),
    section: "mirror",
    steps: &[
        step(
            "heaps=4",
            Question::WinningMove,
            Shows::Heaps,
            msg!(
                "Two players take turns. On your turn, choose one heap and take as many of its \
                 matches as you like. Whoever takes the last match wins. Try it: win this game in \
                 one move."
            ),
            msg!("With only one heap, whoever moves takes it all."),
        ),
        step(
            "heaps=1-1",
            Question::Quiz(2),
            Shows::Heaps,
            msg!(
                "Nobody may pass, so every game ends with a winner and is never a draw. Here \
                 there are two heaps of one match each, and it is your turn. What happens?"
            ),
            msg!("Having to move from two equal heaps is bad news."),
        )
        .offering(&[
            wrong(
                msg!("I take both and win"),
                msg!("A turn takes from one heap only, and these matches are in different heaps."),
            ),
            wrong(
                msg!("I pass, and it is a draw"),
                msg!("Nobody may pass. You have to take a match."),
            ),
            right(msg!("I take one, then lose")),
        ]),
        step(
            "heaps=2-5",
            Question::WinningMove,
            Shows::Heaps,
            msg!(
                "Two equal heaps are bad for whoever must move. So hand them to your opponent: \
                 make these two heaps equal."
            ),
            msg!("Now it is your opponent who is in trouble."),
        ),
        step(
            "heaps=4-4&first=computer",
            Question::WinGame,
            Shows::Heaps,
            msg!(
                "Here is why. The heaps are equal and the computer must move. Whatever it takes \
                 from one heap, take the same from the other. This is called mirroring."
            ),
            msg!("You always had a reply, so the last match was yours."),
        ),
        step(
            "heaps=3-6",
            Question::WinGame,
            Shows::Heaps,
            msg!("Put it together: make the heaps equal, then mirror to the end."),
            msg!("You can now win any two unequal heaps."),
        ),
    ],
};
