//! What a learner is asked in practice, and told about an answer.

#[cfg(test)]
mod tests;
mod tutor;

use nim_core::teach::{Attempt, Exam, ExamState, Question, Skill};
pub use tutor::{Tutor, refutation};

use super::{Msg, msg, t, tn};

/// The class and the words for a move that was no mistake, where more are wanted.
pub fn tried(attempt: &Attempt) -> (&'static str, String) {
    match attempt.question() {
        Question::EveryWin => (
            "feedback right",
            tn!(
                "That wins. There is {count} more.",
                "That wins. There are {count} more.",
                count = attempt.tries_wanted()
            ),
        ),
        _ => (
            "feedback",
            t!(
                "Now the nim-sum is {sum}, not 0.",
                sum = attempt.position().assess().nim_sum.unwrap_or(0)
            ),
        ),
    }
}

/// A skill's name and its question.
pub fn skill(skill: Skill) -> (Msg, Msg) {
    match skill {
        Skill::Pairs => {
            (msg!("Pairs"), msg!("Move so that every heap has a twin of the same size."))
        }
        Skill::NimSum => (
            msg!("Nim-sum"),
            msg!("Fill in the nim-sum: 1 under each odd column, 0 under each even one."),
        ),
        Skill::Start => {
            (msg!("First or second?"), msg!("You may choose who starts. Which side wins?"))
        }
        Skill::FindMove => (msg!("Find the move"), msg!("Find a move that wins.")),
        Skill::Misere => {
            (msg!("Misère endings"), msg!("The last match loses. Find a move that wins."))
        }
    }
}

/// Says how it went and nothing of the position.
pub fn exam_state(exam: &Exam) -> String {
    let wins = exam.wins();
    match exam.state() {
        ExamState::Going => t!("Look at the heaps and the rule. Who should start?"),
        ExamState::Won => t!("That is {wins} of {total}.", wins, total = Exam::GAMES),
        ExamState::Passed => {
            t!("Five in a row against Hard, with no help. You have passed: you can win every game \
             of Nim that can be won.")
        }
        ExamState::Failed => tn!(
            "This run ends at {wins} win. Review the game to see where it turned.",
            "This run ends at {wins} wins. Review the game to see where it turned.",
            wins
        ),
    }
}
