//! One task of a set, and its text.

use std::fmt;
use std::ops::RangeInclusive;

use nim_core::limits::MAX_MATCHES;
use nim_core::notation::{LinkError, Quoted, clean, parse_number, parse_numbers};
use nim_core::puzzles::{LEVELS, level};
use nim_core::teach::{Drill, Exercise, Inquiry, Question, Skill};
use nim_core::{Opponent, Player, Position, Registry, Rng};

use crate::outline::{escaped, tidy, unescaped};
use crate::{MAX_NOTE_CHARS, MAX_PROBLEMS, MAX_STARTS};

/// How far past an investigation's last start its rule is tested.
const TESTS: [u32; 3] = [5, 10, 12];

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
    /// The journey's level with this number.
    Level(u32),
    /// Larger starts of its [`inquiry`](Task::inquiry), which test the rule that a pupil has written.
    Inquiry,
    /// It has none: the pupil makes up a game.
    Invention,
}

/// Something for a pupil to do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Task {
    source: Source,
    exercises: Vec<Exercise>,
    inquiry: Option<(Inquiry, Vec<Position>)>,
    note: String,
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
    /// The starts to investigate are no range, or more than [`MAX_STARTS`].
    Starts,
    /// The last number of the board cannot be each of the starts, and this one for a test.
    Unvaried(u32),
    /// Its instruction is past [`MAX_NOTE_CHARS`].
    LongNote,
}

impl Practice {
    /// The largest seed.
    pub const SEEDS: u32 = 9_999;
}

/// A task's text without its instruction, and that. Work stays with a task whose instruction changes.
pub(crate) fn split_note(text: &str) -> (String, String) {
    let is_note = |field: &&str| {
        field
            .trim_start_matches("amp;")
            .get(..5)
            .is_some_and(|key| key.eq_ignore_ascii_case("note="))
    };
    let (notes, others): (Vec<_>, Vec<_>) = text.split('&').partition(is_note);
    let note = notes.first().and_then(|field| field.split_once('=')).unwrap_or_default().1;
    (others.join("&"), unescaped(note))
}

impl Task {
    fn new(source: Source, exercises: Vec<Exercise>) -> Self {
        Self { source, exercises, inquiry: None, note: String::new() }
    }

    /// One of the journey's levels.
    pub fn level(number: u32) -> Option<Self> {
        Some(Self::new(Source::Level(number), vec![level(number)?]))
    }

    /// Find out who wins as the last number of a board runs through these sizes.
    pub fn investigation(board: &Position, sizes: RangeInclusive<u32>) -> Result<Self, TaskError> {
        let last = *sizes.end();
        if sizes.is_empty() || last - sizes.start() >= MAX_STARTS || last > MAX_MATCHES {
            return Err(TaskError::Starts);
        }
        let opened = Inquiry::new(board.clone().with_mover(Player::One).start(), sizes).and_then(
            |inquiry| {
                let test =
                    |more| inquiry.exercise(last + more).filter(|it| !it.position().is_over());
                let exercises = TESTS.into_iter().map(test).collect::<Option<_>>()?;
                let starts = inquiry.sizes().filter_map(|size| inquiry.start(size)).collect();
                Some(Self {
                    inquiry: Some((inquiry, starts)),
                    ..Self::new(Source::Inquiry, exercises)
                })
            },
        );
        opened.ok_or(TaskError::Unvaried(last + TESTS[TESTS.len() - 1]))
    }

    /// Make up a game, and say who should start.
    pub fn invention() -> Self {
        Self::new(Source::Invention, Vec::new())
    }

    /// The same, with a line of the teacher's own.
    pub fn with_note(self, note: &str) -> Result<Self, TaskError> {
        let note = tidy(note);
        (note.chars().count() <= MAX_NOTE_CHARS)
            .then_some(Self { note, ..self })
            .ok_or(TaskError::LongNote)
    }

    /// Choose who starts and beat Hard, or else play with a partner at one device.
    pub fn game(start: Position, is_for_two: bool, binary: bool) -> Self {
        let question = if is_for_two { Question::PlayPartner } else { Question::ChooseAndBeatHard };
        let exercises = vec![Exercise::new(start.with_mover(Player::One), question)];
        Self::new(Source::Game { binary }, exercises)
    }

    /// A whole lesson, if the course has one of that number.
    pub fn lesson(number: u32, course: Course) -> Option<Self> {
        let exercises = course(number);
        (!exercises.is_empty()).then(|| Self::new(Source::Lesson(number), exercises))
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
        Self::new(Source::Practice(practice), exercises)
    }

    /// Reads a game link, `lesson=3`, or another of the forms in `docs/formats/classes.md`.
    pub fn read(written: &str, course: Course) -> Result<Self, TaskError> {
        let (bare, note) = split_note(written);
        Self::read_bare(&bare, course)?.with_note(&note)
    }

    fn read_bare(written: &str, course: Course) -> Result<Self, TaskError> {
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
        if value("journey").is_some() {
            return Self::level(number("journey", 1, LEVELS)?).ok_or_else(unknown);
        }
        if value("invent").is_some() {
            return Ok(Self::invention());
        }
        let link =
            Registry::ALL.read_link(written).map_err(TaskError::Link)?.ok_or_else(unknown)?;
        let reached = link.game.position().afresh().filter(|start| !start.is_over());
        let start = reached.unwrap_or_else(|| link.game.setup().start.clone());
        if let Some(range) = value("investigate") {
            let Ok(&[first, last]) = parse_numbers(range).as_deref() else {
                return Err(TaskError::Starts);
            };
            return Self::investigation(&start, first..=last);
        }
        let is_for_two = link.game.setup().opponent == Opponent::Friend;
        Ok(Self::game(start, is_for_two, link.binary && link.help))
    }

    /// Where its exercises come from.
    pub fn source(&self) -> Source {
        self.source
    }

    /// Its exercises, in order.
    pub fn exercises(&self) -> &[Exercise] {
        &self.exercises
    }

    /// What it asks first.
    pub fn question(&self) -> Option<Question> {
        Some(self.exercises.first()?.question)
    }

    /// The board that stands for it: the one that it opens with, or the last to be investigated.
    pub fn board(&self) -> Option<&Position> {
        self.starts().last().or(self.exercises.first().map(Exercise::position))
    }

    /// The teacher's instruction, which may be empty.
    pub fn note(&self) -> &str {
        &self.note
    }

    /// What is to be investigated.
    pub fn inquiry(&self) -> Option<&Inquiry> {
        Some(&self.inquiry.as_ref()?.0)
    }

    /// Each start of that, in order.
    pub fn starts(&self) -> &[Position] {
        self.inquiry.as_ref().map_or(&[], |(_, starts)| starts)
    }

    /// All that must be solved to mark it.
    pub(crate) fn positions(&self) -> impl Iterator<Item = &Position> + Clone {
        self.exercises.iter().map(Exercise::position).chain(self.starts())
    }

    /// The position that it opens with, if the class's choices there are worth comparing.
    pub fn opening(&self) -> Option<&Position> {
        let is_series = matches!(self.source, Source::Lesson(_) | Source::Inquiry);
        let is_a_choice = !matches!(self.question()?, Question::NimSum | Question::MakeLost);
        self.board().filter(|_| !is_series && is_a_choice)
    }
}

impl fmt::Display for Task {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let board = self.board().map(Position::start).unwrap_or_default();
        match self.source {
            Source::Game { binary } => {
                let is_for_two = self.question() == Some(Question::PlayPartner);
                board.fmt(f)?;
                f.write_str(if is_for_two { "&vs=friend" } else { "" })?;
                f.write_str(if binary { "&binary=on" } else { "" })
            }
            Source::Lesson(number) => write!(f, "lesson={number}"),
            Source::Practice(Practice { skill, count, level, seed }) => {
                write!(f, "practice={}&count={count}&level={level}&seed={seed}", skill.key())
            }
            Source::Level(number) => write!(f, "journey={number}"),
            Source::Inquiry => {
                let (first, last) =
                    self.inquiry().map(|it| it.sizes().into_inner()).unwrap_or_default();
                write!(f, "investigate={first}-{last}&{board}")
            }
            Source::Invention => f.write_str("invent=1"),
        }?;
        if self.note.is_empty() { Ok(()) } else { write!(f, "&note={}", escaped(&self.note)) }
    }
}
