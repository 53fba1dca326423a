//! What one pupil did, answer by answer. It holds no score.

use nim_core::teach::Answer;
use nim_live::tidy_name;

use crate::{MAX_CODE_CHARS, TaskSet};

/// One pupil's work on one set. It is handed in, and stored, as its [`code`](Self::code).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Work {
    /// As the pupil gave it.
    pub name: String,
    /// Drawn at random, to tell apart two pupils of one name.
    pub pupil: u32,
    /// The answers ever given, so that the later of two copies is known.
    pub age: u32,
    /// The set's text, so that a hand-in needs nothing beside it.
    pub set: String,
    /// The answers in each task.
    pub tasks: Vec<Vec<Answer>>,
}

impl Work {
    /// Work that has not begun.
    pub fn new(set: &TaskSet, name: &str, pupil: u32) -> Self {
        let tasks = vec![Vec::new(); set.tasks().len()];
        Self { name: tidy_name(name), pupil, age: 0, set: set.to_string(), tasks }
    }

    /// Whether a typed name is this pupil's.
    pub fn is_by(&self, name: &str) -> bool {
        self.name.to_lowercase() == tidy_name(name).to_lowercase()
    }

    /// Notes an answer. `false` means that a code would no longer hold it, and nothing changed.
    #[must_use]
    pub fn note(&mut self, task: usize, answer: Answer) -> bool {
        let mut next = self.clone();
        let Some(answers) = next.tasks.get_mut(task) else { return false };
        let is_start = |answer: &Answer| matches!(answer, Answer::Start(_));
        // Of the tries at a game, only the first and the latest keep their moves.
        if is_start(&answer)
            && let Some(latest @ 1..) = answers.iter().rposition(is_start)
        {
            answers.truncate(latest + 1);
        }
        answers.push(answer);
        next.age = next.age.saturating_add(1);
        let fits = next.code().len() <= MAX_CODE_CHARS;
        if fits {
            *self = next;
        }
        fits
    }
}
