//! The course, as data. Each step is a board, a question that the core judges, and a few words.

mod lessons;
#[cfg(test)]
mod tests;

use std::ops::RangeInclusive;

pub use lessons::LESSONS;
use nim_core::Registry;
use nim_core::teach::{Exercise, Question};

use crate::words::Msg;

/// The lessons on Nim itself, which lead up to the final test. The rest go beyond it.
pub const NIM_LESSONS: usize = 7;

/// The sizes offered when a step asks for hidden heaps.
pub const HEAP_SIZES: RangeInclusive<u32> = 1..=6;

pub struct Lesson {
    pub title: Msg,
    pub summary: Msg,
    /// The id of its section in the guide.
    pub section: &'static str,
    pub steps: &'static [Step],
}

#[derive(Clone, Copy)]
pub struct Step {
    /// The board, as a link.
    pub board: &'static str,
    pub question: Question,
    pub shows: Shows,
    pub ask: Msg,
    /// Said once the task is done.
    pub then: Msg,
    pub options: &'static [QuizOption],
}

#[derive(Clone, Copy)]
pub struct QuizOption {
    pub label: Msg,
    /// Why it is wrong, unless it is the right one.
    pub objection: Option<Msg>,
}

/// How much help is on the screen. Each includes the ones before it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Shows {
    #[default]
    Heaps,
    Bundles,
    Digits,
    NimSum,
    Verdict,
}

impl Step {
    /// The tests open every one.
    pub fn exercise(&self) -> Exercise {
        let link = Registry::ALL.read_link(self.board).ok().flatten().unwrap_or_default();
        let mut exercise = Exercise::new(link.game.position().clone(), self.question);
        exercise.setup.first = link.game.side_after(link.game.history().len());
        exercise
    }
}

/// The lesson with this number, counting from 1.
pub fn lesson(number: u32) -> Option<&'static Lesson> {
    LESSONS.get(number.checked_sub(1)? as usize)
}

/// Its steps, as a set needs them.
pub fn exercises(number: u32) -> Vec<Exercise> {
    lesson(number).map_or(&[][..], |lesson| lesson.steps).iter().map(Step::exercise).collect()
}
