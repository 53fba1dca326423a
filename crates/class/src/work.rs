//! What one pupil did, step by step. It holds no score.

use std::fmt;

use nim_core::teach::{Answer, Bundle};
use nim_core::{AnyMove, Player};
use nim_live::tidy_name;

use crate::{MAX_CODE_CHARS, TaskSet};

/// One thing that happened in a task.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Step {
    /// The choice of who starts. In a game it begins a try.
    Start(Player),
    /// A move by either side, as its game writes it.
    Move(String),
    /// A number given as an answer.
    Number(u32),
    /// Two bundles paired.
    Pair(Bundle, Bundle),
    /// The problem in hand was begun afresh.
    Afresh,
}

/// One pupil's work on one set. It is handed in, and stored, as its [`code`](Self::code).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Work {
    /// As the pupil gave it.
    pub name: String,
    /// Drawn at random, to tell apart two pupils of one name.
    pub pupil: u32,
    /// The steps ever taken, so that the later of two copies is known.
    pub age: u32,
    /// The set's text, so that a hand-in needs nothing beside it.
    pub set: String,
    /// The steps of each task.
    pub tasks: Vec<Vec<Step>>,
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

    /// Notes a step. `false` means that a code would no longer hold it, and nothing changed.
    #[must_use]
    pub fn note(&mut self, task: usize, step: Step) -> bool {
        let mut next = self.clone();
        let Some(steps) = next.tasks.get_mut(task) else { return false };
        steps.push(step);
        next.age = next.age.saturating_add(1);
        let fits = next.code().len() <= MAX_CODE_CHARS;
        if fits {
            *self = next;
        }
        fits
    }

    /// Begins another try at a game. Only the first and the latest keep their moves.
    #[must_use]
    pub fn try_again(&mut self, task: usize, first: Player) -> bool {
        if let Some(steps) = self.tasks.get_mut(task)
            && let Some(latest @ 1..) = steps.iter().rposition(|it| matches!(it, Step::Start(_)))
        {
            steps.truncate(latest + 1);
        }
        self.note(task, Step::Start(first))
    }
}

impl Step {
    pub(crate) fn read(word: &str) -> Option<Self> {
        let Some(numbers) = word.strip_prefix('#') else {
            return Some(match word {
                "*" => Self::Start(Player::One),
                "**" => Self::Start(Player::Two),
                "!" => Self::Afresh,
                _ => Self::Move(word.into()),
            });
        };
        let numbers: Option<Vec<u32>> = numbers.split(',').map(|it| it.parse().ok()).collect();
        let bundle = |row, worth| Bundle { row: row as usize, worth };
        match numbers?[..] {
            [number] => Some(Self::Number(number)),
            [a, b, c, d] => Some(Self::Pair(bundle(a, b), bundle(c, d))),
            _ => None,
        }
    }

    pub(crate) fn answer(&self) -> Option<Answer> {
        Some(match *self {
            Self::Start(first) => Answer::Start(first),
            Self::Move(ref mv) => Answer::Move(mv.parse().ok()?),
            Self::Number(number) => Answer::Number(number),
            Self::Pair(one, other) => Answer::Pair(one, other),
            Self::Afresh => return None,
        })
    }
}

impl From<AnyMove> for Step {
    fn from(mv: AnyMove) -> Self {
        Self::Move(mv.as_str().into())
    }
}

impl From<Answer> for Step {
    fn from(answer: Answer) -> Self {
        match answer {
            Answer::Move(mv) => Self::Move(mv.to_string()),
            Answer::Number(number) => Self::Number(number),
            Answer::Start(first) => Self::Start(first),
            Answer::Pair(one, other) => Self::Pair(one, other),
            _ => Self::Afresh,
        }
    }
}

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Start(Player::One) => f.write_str("*"),
            Self::Start(Player::Two) => f.write_str("**"),
            Self::Afresh => f.write_str("!"),
            Self::Move(mv) => f.write_str(mv),
            Self::Number(number) => write!(f, "#{number}"),
            Self::Pair(a, b) => write!(f, "#{},{},{},{}", a.row, a.worth, b.row, b.worth),
        }
    }
}
