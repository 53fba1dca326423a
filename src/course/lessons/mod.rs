mod binary;
mod bundles;
mod disguises;
mod find_the_move;
mod misere;
mod proof;
mod rules;
mod values;
mod whole_game;

use nim_core::teach::Question;

use super::{Lesson, QuizOption, Shows, Step};
use crate::words::Msg;

/// Saved progress knows a lesson by its place here, so new ones go at the end.
pub const LESSONS: [Lesson; 9] = [
    rules::LESSON,
    bundles::LESSON,
    binary::LESSON,
    find_the_move::LESSON,
    whole_game::LESSON,
    misere::LESSON,
    proof::LESSON,
    values::LESSON,
    disguises::LESSON,
];

const fn step(board: &'static str, question: Question, shows: Shows, ask: Msg, then: Msg) -> Step {
    Step { board, question, shows, ask, then, options: &[] }
}

const fn right(label: Msg) -> QuizOption {
    QuizOption { label, objection: None }
}

const fn wrong(label: Msg, objection: Msg) -> QuizOption {
    QuizOption { label, objection: Some(objection) }
}

impl Step {
    const fn offering(self, options: &'static [QuizOption]) -> Self {
        Self { options, ..self }
    }
}
