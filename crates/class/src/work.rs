//! What one pupil did, answer by answer. It holds no score.

use nim_core::notation::tidy_name;
use nim_core::teach::Answer;

use crate::task::split_note;
use crate::{MAX_CODE_CHARS, Outline, TaskSet};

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
        Self { name: tidy_name(name), pupil, age: 0, set: set.text().into(), tasks }
    }

    /// A short number that both the pupil and the teacher can see, to tell namesakes apart.
    pub fn badge(&self) -> u32 {
        1000 + self.pupil % 9000
    }

    /// The set that it was done on.
    pub fn outline(&self) -> Option<Outline> {
        Outline::read(&self.set).ok().filter(|outline| outline.tasks.len() == self.tasks.len())
    }

    /// The same work on another revision of its set, where each task that stayed keeps its answers.
    /// `None` if it is another group's.
    pub fn carried_to(mut self, set: &TaskSet) -> Option<Self> {
        let own = self.outline().filter(|own| own.group() == set.group())?;
        let mut earlier: Vec<_> = own
            .tasks
            .iter()
            .map(|task| split_note(task).0)
            .zip(std::mem::take(&mut self.tasks))
            .collect();
        for task in &set.outline().tasks {
            let task = split_note(task).0;
            let place = earlier.iter().position(|(own, _)| *own == task);
            self.tasks.push(place.map(|place| earlier.remove(place).1).unwrap_or_default());
        }
        Some(Self { set: set.text().into(), ..self })
    }

    /// Notes an answer. `false` means that a code would no longer hold it, and nothing changed.
    #[must_use]
    pub fn note(&mut self, task: usize, answer: Answer) -> bool {
        let mut next = self.clone();
        let Some(answers) = next.tasks.get_mut(task) else { return false };
        make_way(answers, &answer);
        answers.push(answer);
        next.age = next.age.saturating_add(1);
        let fits = next.code().len() <= MAX_CODE_CHARS;
        if fits {
            *self = next;
        }
        fits
    }
}

/// Drops the answers that this one outdates.
fn make_way(answers: &mut Vec<Answer>, answer: &Answer) {
    match answer {
        Answer::Text(_) => answers.retain(|own| !matches!(own, Answer::Text(_))),
        Answer::Guess(size, _) => {
            answers.retain(|own| !matches!(own, Answer::Guess(same, _) if same == size))
        }
        // Of the tries at one game, only the first and the latest keep their moves.
        Answer::Start(_) => {
            let game =
                answers.iter().enumerate().rev().take_while(|(_, own)| **own != Answer::Afresh);
            let tries = game.filter(|(_, own)| matches!(own, Answer::Start(_))).map(|(at, _)| at);
            if let [latest, _, ..] = Vec::from_iter(tries)[..] {
                let rest = answers.split_off(latest);
                answers.extend(rest.into_iter().filter(|own| !matches!(own, Answer::Move(_))));
            }
        }
        _ => {}
    }
}
