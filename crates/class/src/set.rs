//! A title and some tasks, as one link.

use std::fmt;

use nim_core::notation::{clean, join, parse_number};
use nim_core::{Effort, Readiness};
use percent_encoding::{NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

use crate::{Course, MAX_SET_BYTES, MAX_TASKS, MAX_TITLE_CHARS, Task, TaskError, fingerprint};

const VERSION: u32 = 1;

/// What a teacher sets. It is written as what follows `#/set/`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TaskSet {
    title: String,
    tasks: Vec<Task>,
    written: String,
}

/// Why there is no set.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SetError {
    /// It has no task.
    Empty,
    /// It has this many tasks.
    TooManyTasks(usize),
    /// Its title is past [`MAX_TITLE_CHARS`].
    LongTitle,
    /// Its link is past [`MAX_SET_BYTES`].
    TooLong,
    /// A later release wrote it.
    Newer,
    /// This task, counting from 1, cannot be read.
    Task(usize, TaskError),
}

impl TaskSet {
    /// A set, if it is within the limits.
    pub fn new(title: &str, tasks: Vec<Task>) -> Result<Self, SetError> {
        // Mail programs escape a tilde, so even an escaped one must end the title.
        let title = title.replace('~', "-").replace(char::is_control, " ");
        let title = join(title.split_whitespace(), " ");
        let escaped = utf8_percent_encode(&title, NON_ALPHANUMERIC).to_string();
        let written = format!("title={}~{}", escaped.replace("%20", "+"), join(&tasks, "~"));
        match tasks.len() {
            0 => Err(SetError::Empty),
            count if count > MAX_TASKS => Err(SetError::TooManyTasks(count)),
            _ if title.chars().count() > MAX_TITLE_CHARS => Err(SetError::LongTitle),
            _ if written.len() > MAX_SET_BYTES => Err(SetError::TooLong),
            _ => Ok(Self { title, tasks, written }),
        }
    }

    /// Reads a set as it was typed, or as mail left it.
    pub fn read(text: &str, course: Course) -> Result<Self, SetError> {
        if text.len() > 3 * MAX_SET_BYTES {
            return Err(SetError::TooLong);
        }
        let text = text.replace("%7E", "~").replace("%7e", "~");
        let (mut title, mut tasks) = (String::new(), Vec::new());
        for part in text.split('~') {
            let spaced = part.replace('+', " ");
            let decoded = percent_decode_str(&spaced).decode_utf8_lossy();
            let (key, value) = decoded.split_once('=').unwrap_or_default();
            match key.trim().to_ascii_lowercase().as_str() {
                "title" => title = value.into(),
                "v" if parse_number(value) == Ok(VERSION) => {}
                "v" if parse_number(value).is_ok_and(|later| later > VERSION) => {
                    return Err(SetError::Newer);
                }
                _ if clean(part).trim().is_empty() => {}
                _ => tasks.push(part),
            }
        }
        if tasks.len() > MAX_TASKS {
            return Err(SetError::TooManyTasks(tasks.len()));
        }
        let read = |(number, task)| Task::read(task, course).map_err(|e| SetError::Task(number, e));
        Self::new(&title, (1..).zip(tasks).map(read).collect::<Result<_, _>>()?)
    }

    /// Its title, which may be empty.
    pub fn title(&self) -> &str {
        &self.title
    }

    /// Its tasks, of which there is at least one.
    pub fn tasks(&self) -> &[Task] {
        &self.tasks
    }

    /// Advances the slow work that judging its exercises needs.
    pub fn prepare(&self, effort: &mut Effort) -> Readiness {
        let exercises = self.tasks.iter().flat_map(Task::exercises);
        let (count, mut done) = (exercises.clone().count(), 0);
        let each = exercises.map(|exercise| exercise.position().prepare(effort));
        match Readiness::of_all(each.inspect(|it| done += usize::from(it.is_ready()))) {
            Readiness::Working(percent) => {
                Readiness::partly(done * 100 + percent as usize, count * 100)
            }
            finished => finished,
        }
    }

    /// Its text, which is the same however it was typed.
    pub fn as_str(&self) -> &str {
        &self.written
    }

    /// A short name to store things under.
    pub fn id(&self) -> u32 {
        fingerprint(self.written.as_bytes())
    }
}

impl fmt::Display for TaskSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.written)
    }
}
