//! A title and some tasks, as one link.

use nim_core::{Effort, Readiness};

use crate::outline::tidy;
use crate::{Course, MAX_SET_BYTES, MAX_TASKS, MAX_TITLE_CHARS, Outline, Task, TaskError};

/// What a teacher sets for one group, within the limits and with every task opened.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TaskSet {
    outline: Outline,
    tasks: Vec<Task>,
    text: String,
}

/// Why there is no set.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SetError {
    /// It has no task.
    Empty,
    /// It has this many tasks.
    TooManyTasks(usize),
    /// Its title or its group's name is past [`MAX_TITLE_CHARS`].
    LongTitle,
    /// Its link is past [`MAX_SET_BYTES`].
    TooLong,
    /// Its link has lost its end.
    CutShort,
    /// A later release wrote it.
    Newer,
    /// This task, counting from 1, cannot be read.
    Task(usize, TaskError),
}

impl TaskSet {
    /// Opens an outline. It comes out the same however it was typed.
    pub fn open(typed: &Outline, course: Course) -> Result<Self, SetError> {
        let (title, group_name) = (tidy(&typed.title), tidy(&typed.group_name));
        match typed.tasks.len() {
            0 => return Err(SetError::Empty),
            count if count > MAX_TASKS => return Err(SetError::TooManyTasks(count)),
            _ if title.chars().count().max(group_name.chars().count()) > MAX_TITLE_CHARS => {
                return Err(SetError::LongTitle);
            }
            _ => {}
        }
        let read = |(number, task): (_, &String)| {
            Task::read(task, course).map_err(|it| SetError::Task(number, it))
        };
        let tasks: Vec<_> = (1..).zip(&typed.tasks).map(read).collect::<Result<_, _>>()?;
        let texts = tasks.iter().map(Task::to_string).collect();
        let mut outline = Outline { title, group_name, tasks: texts, ..*typed };
        outline.given_stamp = Some(outline.stamp());
        let text = outline.text();
        if text.len() > MAX_SET_BYTES {
            Err(SetError::TooLong)
        } else {
            Ok(Self { outline, tasks, text })
        }
    }

    /// Reads a set as it was typed, or as mail left it.
    pub fn read(text: &str, course: Course) -> Result<Self, SetError> {
        Self::open(&Outline::read(text)?, course)
    }

    /// Its title, group and stamp, and its tasks as text.
    pub fn outline(&self) -> &Outline {
        &self.outline
    }

    /// The number of its group.
    pub fn group(&self) -> u32 {
        self.outline.group()
    }

    /// Its tasks, of which there is at least one.
    pub fn tasks(&self) -> &[Task] {
        &self.tasks
    }

    /// See [`Outline::text`].
    pub fn text(&self) -> &str {
        &self.text
    }

    /// Advances the slow work that judging its exercises needs.
    pub fn prepare(&self, effort: &mut Effort) -> Readiness {
        let positions = self.tasks.iter().flat_map(Task::positions);
        let (count, mut done) = (positions.clone().count(), 0);
        let each = positions.map(|position| position.prepare(effort));
        match Readiness::of_all(each.inspect(|it| done += usize::from(it.is_ready()))) {
            Readiness::Working(percent) => {
                Readiness::partly(done * 100 + percent as usize, count * 100)
            }
            finished => finished,
        }
    }
}
