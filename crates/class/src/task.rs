//! One task of a set, and its text.

use std::fmt;

use nim_core::notation::{LinkError, Quoted, clean, parse_number};
use nim_core::teach::{Drill, Exercise, Question, Skill};
use nim_core::{Opponent, Player, Position, Registry, Rng};

use crate::MAX_PROBLEMS;

/// The steps of the lesson with a number, or none if there is no such lesson.
pub type Course = fn(u32) -> Vec<Exercise>;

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

/// Where a task's exercises come from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    /// A link: one game, against Hard or a partner.
    Game {
        /// Whether the table is shown.
        binary: bool,
    },
    /// The lesson with this number.
    Lesson(u32),
    /// A seed.
    Practice(Practice),
}

/// Something for a pupil to do: one exercise or several, in order.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Task {
    source: Source,
    exercises: Vec<Exercise>,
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
}

impl Task {
    /// Choose who starts and beat Hard, or else play with a partner at one device.
    pub fn game(start: Position, is_for_two: bool, binary: bool) -> Self {
        let question = if is_for_two { Question::PlayPartner } else { Question::ChooseAndBeatHard };
        let exercises = vec![Exercise::new(start.with_mover(Player::One), question)];
        Self { source: Source::Game { binary }, exercises }
    }

    /// A whole lesson, if the course has one of that number.
    pub fn lesson(number: u32, course: Course) -> Option<Self> {
        let exercises = course(number);
        (!exercises.is_empty()).then_some(Self { source: Source::Lesson(number), exercises })
    }

    /// The problems that a seed stands for.
    pub fn practice(practice: Practice) -> Self {
        let Practice { skill, count, level, seed } = practice;
        let mut rng = Rng::with_seed(seed.into());
        let mut draw = || {
            let drawn = skill.generate(level, &mut Rng::with_seed(rng.u64(..)));
            // A shuffle differs between 32-bit and 64-bit machines, so the order is not kept.
            let mut sizes = drawn.sizes();
            sizes.sort_unstable();
            Exercise::new(Position::nim(&sizes, drawn.rule()).unwrap_or(drawn), skill.question())
        };
        let mut exercises = Vec::new();
        for _ in 0..count.max(1) {
            // The lowest levels have few problems, so in the end one may repeat.
            let fresh = (0..20).map(|_| draw()).find(|problem| !exercises.contains(problem));
            exercises.push(fresh.unwrap_or_else(&mut draw));
        }
        Self { source: Source::Practice(practice), exercises }
    }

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
            return Self::lesson(number, course).ok_or_else(unknown);
        }
        if let Some(skill) = value("practice") {
            return Ok(Self::practice(Practice {
                skill: Skill::from_key(skill).ok_or_else(unknown)?,
                count: number("count", 5, MAX_PROBLEMS)?,
                level: number("level", 3, Drill::LEVELS)?,
                seed: number("seed", 1, Practice::SEEDS)?,
            }));
        }
        let link =
            Registry::ALL.read_link(written).map_err(TaskError::Link)?.ok_or_else(unknown)?;
        let reached = link.game.position().afresh().filter(|start| !start.is_over());
        let start = reached.unwrap_or_else(|| link.game.setup().start.clone());
        let is_for_two = link.game.setup().opponent == Opponent::Friend;
        Ok(Self::game(start, is_for_two, link.binary && link.help))
    }

    /// Where its exercises come from.
    pub fn source(&self) -> Source {
        self.source
    }

    /// Its exercises, of which there is at least one.
    pub fn exercises(&self) -> &[Exercise] {
        &self.exercises
    }

    /// The exercise that it opens with.
    pub fn first(&self) -> &Exercise {
        &self.exercises[0]
    }

    /// The position that it opens with, if the class's choices there are worth comparing.
    pub fn opening(&self) -> Option<&Position> {
        let is_lesson = matches!(self.source, Source::Lesson(_));
        (!is_lesson && self.first().question != Question::NimSum).then(|| self.first().position())
    }
}

impl fmt::Display for Task {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.source {
            Source::Game { binary } => {
                let is_for_two = self.first().question == Question::PlayPartner;
                self.first().position().start().fmt(f)?;
                f.write_str(if is_for_two { "&vs=friend" } else { "" })?;
                f.write_str(if binary { "&binary=on" } else { "" })
            }
            Source::Lesson(number) => write!(f, "lesson={number}"),
            Source::Practice(Practice { skill, count, level, seed }) => {
                write!(f, "practice={}&count={count}&level={level}&seed={seed}", skill.key())
            }
        }
    }
}
