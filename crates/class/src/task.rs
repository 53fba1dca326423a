//! One task of a set, and its text.

use std::fmt;

use nim_core::notation::{LinkError, Quoted, clean, parse_number};
use nim_core::teach::{self, Drill, Skill};
use nim_core::{AnyPosition, Game, Opponent, Position, Registry, Rng, Rules, Setup};

use crate::MAX_PROBLEMS;

/// The steps of the lesson with a number, or none if there is no such lesson.
pub type Course = fn(u32) -> Vec<Problem>;

/// A step of a lesson, or a problem for practice.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    /// The board.
    pub game: Game,
    /// What is asked about it.
    pub question: teach::Task,
}

/// Problems that are the same for everybody.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Practice {
    /// What they practise.
    pub skill: Skill,
    /// How many there are.
    pub count: u32,
    /// From 1 to [`Drill::LEVELS`].
    pub level: u32,
    /// Which problems they are.
    pub seed: u32,
}

/// Something for a pupil to do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Task {
    /// Choose who starts and beat Hard, or else play with a partner at one device.
    Game {
        /// The board.
        start: AnyPosition,
        /// Whether a partner plays the other side.
        is_for_two: bool,
        /// Whether the table is shown.
        binary: bool,
    },
    /// The lesson with this number, and its steps.
    Lesson(u32, Vec<Problem>),
    /// Practice, and its problems.
    Practice(Practice, Vec<Problem>),
}

/// Why a text is no task.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum TaskError {
    /// It names no game, lesson or practice that there is.
    Unknown(Quoted),
    /// Its game cannot be opened.
    Link(LinkError),
    /// This key must be a number from 1 to this.
    Range(&'static str, u32),
}

impl Practice {
    /// The largest seed.
    pub const SEEDS: u32 = 9_999;

    fn problems(self) -> Vec<Problem> {
        let mut rng = Rng::with_seed(self.seed.into());
        let mut draw = || {
            let drawn = self.skill.generate(self.level, &mut Rng::with_seed(rng.u64(..)));
            // A shuffle differs between 32-bit and 64-bit machines, so the order is not kept.
            let mut sizes = drawn.sizes();
            sizes.sort_unstable();
            let start = Position::nim(&sizes, drawn.rule()).unwrap_or(drawn);
            let game = Game::new(Setup { start, ..Setup::default() });
            Problem { game, question: self.skill.strict_task() }
        };
        let mut problems = Vec::new();
        for _ in 0..self.count {
            // The lowest levels have few problems, so in the end one may repeat.
            let fresh = (0..20).map(|_| draw()).find(|problem| !problems.contains(problem));
            problems.push(fresh.unwrap_or_else(&mut draw));
        }
        problems
    }
}

impl Task {
    /// Reads a game link, `lesson=3` or `practice=move&count=5&level=3&seed=1`.
    pub fn read(written: &str, course: Course) -> Result<Self, TaskError> {
        let text = clean(written).to_ascii_lowercase();
        let unknown = || TaskError::Unknown(Quoted::new(&text));
        let value = |key: &str| {
            let mut fields = text.split('&').filter_map(|field| field.split_once('='));
            fields.find(|(own, _)| own.trim() == key).map(|(_, value)| value.trim())
        };
        let number = |key: &'static str, absent: u32, most: u32| {
            let given = value(key).map_or(Some(absent), |value| parse_number(value).ok());
            given.filter(|given| (1..=most).contains(given)).ok_or(TaskError::Range(key, most))
        };
        if let Some(lesson) = value("lesson") {
            let number = parse_number(lesson).map_err(|_| unknown())?;
            let steps = course(number);
            return if steps.is_empty() { Err(unknown()) } else { Ok(Self::Lesson(number, steps)) };
        }
        if let Some(skill) = value("practice") {
            return Ok(Self::from(Practice {
                skill: Skill::from_key(skill).ok_or_else(unknown)?,
                count: number("count", 5, MAX_PROBLEMS)?,
                level: number("level", 3, Drill::LEVELS)?,
                seed: number("seed", 1, Practice::SEEDS)?,
            }));
        }
        let link =
            Registry::ALL.read_link(written).map_err(TaskError::Link)?.ok_or_else(unknown)?;
        let reached = link.game.position().afresh().filter(|start| !start.is_over());
        let mut start = reached.unwrap_or_else(|| link.game.setup().start.clone());
        start.give_turn(Default::default());
        let is_for_two = link.game.setup().opponent == Opponent::Friend;
        Ok(Self::Game { start, is_for_two, binary: link.binary && link.help })
    }

    /// The steps of a lesson or the problems of practice. A game has none.
    pub fn problems(&self) -> &[Problem] {
        match self {
            Self::Game { .. } => &[],
            Self::Lesson(_, problems) | Self::Practice(_, problems) => problems,
        }
    }

    /// The position that the task opens with, if its first question is what to do there.
    pub fn opening(&self) -> Option<AnyPosition> {
        match self {
            Self::Game { start, .. } => Some(start.clone()),
            Self::Practice(practice, problems) if practice.skill != Skill::NimSum => {
                Some(problems.first()?.game.position().into())
            }
            _ => None,
        }
    }
}

impl From<Practice> for Task {
    fn from(practice: Practice) -> Self {
        Self::Practice(practice, practice.problems())
    }
}

impl fmt::Display for Task {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Game { start, is_for_two, binary } => {
                start.start().fmt(f)?;
                f.write_str(if *is_for_two { "&vs=friend" } else { "" })?;
                f.write_str(if *binary { "&binary=on" } else { "" })
            }
            Self::Lesson(number, _) => write!(f, "lesson={number}"),
            Self::Practice(Practice { skill, count, level, seed }, _) => {
                write!(f, "practice={}&count={count}&level={level}&seed={seed}", skill.key())
            }
        }
    }
}
