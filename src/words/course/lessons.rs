use nim_core::teach::Task;

use super::{Lesson, QuizOption, Shows, Step};

/// Saved progress knows a lesson by its place here, so new ones go at the end.
pub const LESSONS: [Lesson; 8] =
    [RULES, BUNDLES, BINARY, FIND_THE_MOVE, WHOLE_GAME, MISERE, PROOF, VALUES];

const fn step(
    board: &'static str,
    task: Task,
    shows: Shows,
    ask: &'static str,
    then: &'static str,
) -> Step {
    Step { board, task, shows, ask, then, options: &[] }
}

const fn option(label: &'static str, objection: &'static str) -> QuizOption {
    QuizOption { label, objection }
}

impl Step {
    const fn offering(self, options: &'static [QuizOption]) -> Self {
        Self { options, ..self }
    }
}

const RULES: Lesson = Lesson {
    title: "The rules",
    summary: "One heap, then two equal ones.",
    steps: &[
        step(
            "heaps=4",
            Task::WinningMove,
            Shows::Heaps,
            "Two players take turns. On your turn, choose one heap and take as many of its \
             matches as you like. Whoever takes the last match wins. Try it: win this game in one \
             move.",
            "With only one heap, whoever moves takes it all.",
        ),
        step(
            "heaps=1-1",
            Task::Quiz(2),
            Shows::Heaps,
            "Nobody may pass, so every game ends with a winner and is never a draw. Here there \
             are two heaps of one match each, and it is your turn. What happens?",
            "Having to move from two equal heaps is bad news.",
        )
        .offering(&[
            option(
                "I take both and win",
                "A turn takes from one heap only, and these matches are in different heaps.",
            ),
            option("I pass, and it is a draw", "Nobody may pass. You have to take a match."),
            option("I take one, then lose", ""),
        ]),
        step(
            "heaps=2-5",
            Task::WinningMove,
            Shows::Heaps,
            "Two equal heaps are bad for whoever must move. So hand them to your opponent: make \
             these two heaps equal.",
            "Now it is your opponent who is in trouble.",
        ),
        step(
            "heaps=4-4&first=computer",
            Task::WinGame,
            Shows::Heaps,
            "Here is why. The heaps are equal and the computer must move. Whatever it takes from \
             one heap, take the same from the other. This is called mirroring.",
            "You always had a reply, so the last match was yours.",
        ),
        step(
            "heaps=3-6",
            Task::WinGame,
            Shows::Heaps,
            "Put it together: make the heaps equal, then mirror to the end.",
            "You can now win any two unequal heaps.",
        ),
    ],
};

const BUNDLES: Lesson = Lesson {
    title: "Bundles",
    summary: "Break heaps into 1, 2, 4 and 8, and cancel pairs.",
    steps: &[
        step(
            "heaps=5",
            Task::Digits(0),
            Shows::Heaps,
            "To mirror with more than two heaps, picture each heap tied into bundles. A bundle \
             holds 1, 2, 4 or 8 matches, and a heap uses each size once at most. Which bundles \
             make this heap of 5?",
            "5 is 4 + 1.",
        ),
        step(
            "heaps=6",
            Task::Digits(0),
            Shows::Heaps,
            "Start with the biggest bundle that fits, then tie up the rest. Which bundles make 6?",
            "6 is 4 + 2.",
        ),
        step(
            "heaps=11",
            Task::Digits(0),
            Shows::Heaps,
            "One more. Which bundles make 11?",
            "11 is 8 + 2 + 1. Every number can be tied in exactly one way.",
        ),
        step(
            "heaps=1-2-3",
            Task::Cancel,
            Shows::Bundles,
            "Two equal bundles in different heaps are like two equal heaps: they cancel each \
             other. Press a bundle, then another of the same size. Cancel every pair.",
            "Nothing is left over, so the heaps are balanced. Like two equal heaps, they lose for \
             whoever must move.",
        ),
        step(
            "heaps=3-4-5",
            Task::Cancel,
            Shows::Bundles,
            "Now these heaps. Cancel every pair that you can.",
            "A bundle of 2 is left over. These heaps are not balanced, so whoever moves can win.",
        ),
        step(
            "heaps=3-4-5",
            Task::WinningMove,
            Shows::Bundles,
            "To win, leave the heaps balanced: every bundle with a partner. Take away the bundle \
             that is left over.",
            "Every bundle has a partner. That is the whole secret.",
        ),
    ],
};

const BINARY: Lesson = Lesson {
    title: "Bundles are binary",
    summary: "Fill in the table and its nim-sum.",
    steps: &[
        step(
            "heaps=5",
            Task::Digits(0),
            Shows::Digits,
            "A table keeps track of bundles. It has a column for each size: 4, 2 and 1. Write 1 \
             where the heap has that bundle, and 0 where it has not. Press the digits to change \
             them, then check.",
            "1 0 1 means one 4, no 2 and one 1. You have just written 5 in binary.",
        ),
        step(
            "heaps=5-6",
            Task::Digits(1),
            Shows::Digits,
            "Binary is counting with bundles. Fill in the row for heap B.",
            "6 is 1 1 0: a 4 and a 2.",
        ),
        step(
            "heaps=5-6-2",
            Task::Digits(2),
            Shows::Digits,
            "And the row for heap C.",
            "2 is 0 1 0.",
        ),
        step(
            "heaps=5-6-2",
            Task::NimSum,
            Shows::Digits,
            "Equal bundles cancel in pairs, so count the 1s in each column. If the count is even, \
             they all cancel: write 0 below. If it is odd, one is left over: write 1. This bottom \
             row is called the nim-sum.",
            "The nim-sum shows what is left over. Here it is one bundle of 1.",
        ),
        step(
            "heaps=3-1",
            Task::Quiz(1),
            Shows::Digits,
            "In an ordinary sum, two 1s would carry into the next column. In a nim-sum they just \
             cancel. Adding without carrying is called exclusive or, or XOR, and is written ⊕. \
             What is 3 ⊕ 1?",
            "The two 1s cancel, and the 2 is left.",
        )
        .offering(&[
            option("4", "That is 3 + 1, where the two 1s carry. In a nim-sum they cancel instead."),
            option("2", ""),
            option("3", "The 1s column has two 1s, so it cancels to 0."),
        ]),
        step(
            "heaps=9-5-12",
            Task::NimSum,
            Shows::Digits,
            "A bigger one, with a column for 8. Fill in the nim-sum.",
            "Every column is even. Nim-sum 0 means balanced: whoever must move loses.",
        ),
    ],
};

const FIND_THE_MOVE: Lesson = Lesson {
    title: "Find the move",
    summary: "A column, a heap, and its new size.",
    steps: &[
        step(
            "heaps=2-5-1",
            Task::HighestOddColumn,
            Shows::NimSum,
            "A winning move leaves nim-sum 0, with an even number of 1s in every column. It takes \
             three steps to find. First: which is the highest odd column, the one furthest left?",
            "The 4s column. That bundle of 4 has to go.",
        ),
        step(
            "heaps=2-5-1",
            Task::HeapToChange,
            Shows::NimSum,
            "Second: pick a heap that has a 1 in that column, the 4s.",
            "Heap B holds the bundle of 4.",
        ),
        step(
            "heaps=2-5-1",
            Task::WinningMove,
            Shows::NimSum,
            "Third: in heap B’s row, flip the digit in every odd column, so 1 becomes 0 and 0 \
             becomes 1. The new row is the size to leave. Work it out, then take the rest.",
            "1 0 1 became 0 1 1, which is 3. So you took 2.",
        ),
        step(
            "heaps=5-6-7",
            Task::WinningMove,
            Shows::NimSum,
            "Sometimes several heaps have a 1 in the highest odd column. Any of them will do. \
             Find a winning move.",
            "Taking 4 from any of the three heaps wins.",
        ),
        step(
            "heaps=2-5-4",
            Task::WinningMove,
            Shows::NimSum,
            "Taking more is not better. Use the three steps: column, heap, flip.",
            "A single match was enough.",
        ),
        step(
            "heaps=1-4-2",
            Task::WinningMove,
            Shows::NimSum,
            "You may hear of a shortcut: take the nim-sum from the largest heap. It fails. Here \
             the nim-sum is 7, and no heap even has 7. Use the three steps instead.",
            "Flipping turned 4 into 3. The three steps never fail.",
        ),
    ],
};

const WHOLE_GAME: Lesson = Lesson {
    title: "A whole game",
    summary: "Win from 3-4-5, and choose who starts.",
    steps: &[
        step(
            "heaps=3-4-5",
            Task::WinningMove,
            Shows::NimSum,
            "Play a game from 3-4-5, one turn at a time. Each turn, leave nim-sum 0: find the \
             highest odd column, pick a heap with a 1 there, and flip its odd columns.",
            "1-4-5 has nim-sum 0.",
        ),
        step(
            "moves=A2.C3",
            Task::WinningMove,
            Shows::NimSum,
            "The computer took 3 from heap C. Bring the nim-sum back to 0.",
            "1-3-2 has nim-sum 0.",
        ),
        step(
            "moves=A2.C3.B1.B3",
            Task::WinGame,
            Shows::NimSum,
            "The computer emptied heap B. Two heaps are left, and you know what to do. Finish the \
             game.",
            "You left nim-sum 0 every time, and the computer never had a chance.",
        ),
        step(
            "heaps=1-3-5-7",
            Task::ChooseStart,
            Shows::NimSum,
            "If the nim-sum is already 0, whoever moves first must spoil it. Suppose that you may \
             choose. Should you go first or second?",
            "At nim-sum 0, be polite and let your opponent start.",
        ),
        step(
            "heaps=2-4-7",
            Task::ChooseStart,
            Shows::Digits,
            "This time, count the columns yourself. First or second?",
            "The 1s column is odd, so the first player wins.",
        ),
        step(
            "heaps=1-3-5-7&first=computer",
            Task::WinGame,
            Shows::NimSum,
            "Now beat the computer at its best. It starts, from nim-sum 0.",
            "That was Hard, and you beat it.",
        ),
    ],
};

const MISERE: Lesson = Lesson {
    title: "The misère switch",
    summary: "When the last match loses.",
    steps: &[
        step(
            "heaps=3&rule=misere",
            Task::WinningMove,
            Shows::Heaps,
            "In misère Nim (say mee-ZAIR), whoever takes the last match loses. Win this one.",
            "Your opponent has to take the last match.",
        ),
        step(
            "heaps=1-1-3&rule=misere",
            Task::PlayToZero,
            Shows::NimSum,
            "Does the normal method still work? Find out: leave nim-sum 0 on every turn, to the \
             very end.",
            "The normal method handed you the last match, and you lost. The ending needs a fix.",
        ),
        step(
            "heaps=1-1-1&rule=misere",
            Task::ChooseStart,
            Shows::Heaps,
            "When only single matches are left, each turn takes exactly one. Count it out: with \
             three, and the last one losing, should you go first or second?",
            "So in misère you want to leave an odd number of single matches.",
        ),
        step(
            "heaps=1-1-3&rule=misere",
            Task::WinningMove,
            Shows::Heaps,
            "Back to the game that you lost. Only one heap has more than one match. Cut it so \
             that you leave an odd number of single matches, and nothing else.",
            "Three singles. That is the switch.",
        ),
        step(
            "heaps=1-1-1-4&rule=misere",
            Task::WinningMove,
            Shows::Heaps,
            "Again there is just one big heap. Should it keep one match, or none?",
            "None: there were three singles already.",
        ),
        step(
            "heaps=3-4-5&rule=misere",
            Task::WinGame,
            Shows::NimSum,
            "The whole method: leave nim-sum 0 while two or more heaps are bigger than 1. When \
             just one is, switch and leave an odd number of singles. Win this game.",
            "One switch at the end is all that misère needs.",
        ),
    ],
};

const PROOF: Lesson = Lesson {
    title: "Why it always works",
    summary: "Bouton’s three facts, tried by hand.",
    steps: &[
        step(
            "heaps=1-1&first=computer&moves=A1.B1",
            Task::Quiz(0),
            Shows::Digits,
            "Charles Bouton proved the method in 1901, with three facts. The first is about the \
             end. The winner has just taken the last match. What nim-sum did they leave?",
            "Fact 1: the winning move leaves nim-sum 0.",
        )
        .offering(&[
            option("0", ""),
            option(
                "1",
                "Look down the column: there are no 1s at all, and none is an even number.",
            ),
        ]),
        step(
            "heaps=1-2-3",
            Task::TryMoves(3),
            Shows::NimSum,
            "The nim-sum here is 0. Try to move so that it is still 0. Have three different \
             tries.",
            "Fact 2: from 0, no move gets back to 0. A move changes just one row, and any digit \
             that changes makes its column odd.",
        ),
        step(
            "heaps=6-9-11",
            Task::WinningMove,
            Shows::NimSum,
            "Here the nim-sum is not 0. An odd column has at least one 1 in it, so there is \
             always a heap to flip. Get to 0.",
            "Fact 3: from any other nim-sum, some move reaches 0. Flipping drops the highest odd \
             bundle, which outweighs all that it adds.",
        ),
        step(
            "heaps=6-9-11&moves=A4",
            Task::Quiz(1),
            Shows::NimSum,
            "You have left nim-sum 0. Your opponent can never leave 0, you can always get back to \
             it, and the matches must run out. Who leaves the empty table?",
            "Only you ever leave 0, and the empty table is 0. That is the whole proof.",
        )
        .offering(&[
            option(
                "My opponent",
                "The empty table has nim-sum 0, and by fact 2 your opponent can never leave that.",
            ),
            option("I do", ""),
            option(
                "It depends on luck",
                "By fact 3 you have a way back to 0 after every move that they could make.",
            ),
        ]),
    ],
};

const VALUES: Lesson = Lesson {
    title: "Every game is Nim",
    summary: "Give other games’ heaps a value, and win those too.",
    steps: &[
        step(
            "heaps=1&game=take:1-3-4",
            Task::Value,
            Shows::Heaps,
            "A new game: take exactly 1, 3 or 4. Give each heap size a value. An empty heap is \
             worth 0. For any other, list the values that one move can reach, and pick the \
             smallest number missing, counting from 0. What is a heap of 1 worth?",
            "It can reach only value 0, so the smallest missing is 1.",
        ),
        step(
            "heaps=2&game=take:1-3-4",
            Task::Value,
            Shows::Heaps,
            "From 2, the only move takes 1 and leaves 1. Look up that value. What is the smallest \
             number missing?",
            "It can reach only value 1, so 0 is missing. Value 0 means that whoever must move \
             loses.",
        ),
        step(
            "heaps=3&game=take:1-3-4",
            Task::Value,
            Shows::Heaps,
            "From 3 you can leave 2 or 0. What is a heap of 3 worth?",
            "Both are worth 0, so 1 is missing.",
        ),
        step(
            "heaps=4&game=take:1-3-4",
            Task::Value,
            Shows::Heaps,
            "From 4 you can leave 3, 1 or 0. What is a heap of 4 worth?",
            "It reaches values 0 and 1, just as a Nim heap of 2 reaches 0 and 1.",
        ),
        step(
            "heaps=5&game=take:1-3-4",
            Task::Value,
            Shows::Heaps,
            "Work out 5 by yourself: take 1, 3 or 4.",
            "It plays like a Nim heap of 3. These numbers are called Grundy values.",
        ),
        step(
            "heaps=5-4-3&game=take:1-3-4,take:1-3-4,nim",
            Task::WinGame,
            Shows::NimSum,
            "Each heap plays like a Nim heap of its value, even when the heaps follow different \
             rules. So play Nim with the values: leave their nim-sum at 0.",
            "This works for any such game in which both sides have the same moves and the last \
             move wins. It is the Sprague–Grundy theorem.",
        ),
    ],
};
