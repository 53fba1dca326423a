//! Replays the answers to one task.

use nim_core::games::written::Written;
use nim_core::teach::{Answer, Attempt, Fault, Guesses, Phase, Question};
use nim_core::{Game, Move, Player, Position, Registry};

use crate::{Source, Task};

/// With this many mistakes in one exercise, a pupil needs help.
const STUCK: u32 = 3;

/// What a pupil decided in a position.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Choice {
    /// Who starts.
    Start(Player),
    /// A move.
    Move(Move),
    /// Some other answer.
    Answer,
}

/// A wrong choice, and where it was made.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Slip {
    /// The board before it.
    pub position: Position,
    /// The choice.
    pub choice: Choice,
}

/// How one pupil stands in one task.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Mark {
    /// One for each exercise that is solved, and one for the next.
    pub attempts: Vec<Attempt>,
    /// The exercises set.
    pub total: usize,
    /// What was first chosen in the task's [`opening`](Task::opening).
    pub opening: Option<Choice>,
    /// The wrong choices, each once.
    pub slips: Vec<Slip>,
    /// Whether a game's moves break the rules, or have Hard throw a win away. It then counts nothing.
    pub is_impossible: bool,
    /// The starts that were marked in an investigation.
    pub guesses: Guesses,
    /// An investigation's rule, or an invention's link.
    pub text: String,
    /// Whether the task wants such a text.
    wants_text: bool,
}

/// The game in an invention's [`text`](Mark::text). Its first side, who may move second, is said to win.
pub fn invention(link: &str) -> Option<Game> {
    let game = Registry::ALL.read_link(link).ok()??.game.at(0);
    game.position().downcast::<Written>().is_some().then_some(game)
}

impl Choice {
    /// Whether it wins from this position.
    pub fn wins(&self, position: &Position) -> bool {
        match self {
            Self::Start(first) => *first == position.winner(),
            Self::Move(mv) => position.is_winning_move(mv),
            Self::Answer => false,
        }
    }
}

impl Mark {
    /// Judges each answer in turn. That is quick once the task's positions are prepared.
    pub fn of(task: &Task, answers: &[Answer]) -> Self {
        let mut waiting = task.exercises().iter().cloned().map(Attempt::new);
        let total = waiting.len();
        let wants_text = matches!(task.source(), Source::Inquiry | Source::Invention);
        let mut mark = Self {
            attempts: waiting.next().into_iter().collect(),
            total,
            wants_text,
            ..Self::default()
        };
        for answer in answers {
            // Elsewhere a misfit is only a wrong answer, as a lesson may since have been reworded.
            if mark.take(answer).is_none() && task.question().is_some_and(Question::is_played_out) {
                return Self { is_impossible: true, ..Self::of(task, &[]) };
            }
            if mark.solved() == mark.attempts.len() {
                mark.attempts.extend(waiting.next());
            }
        }
        mark
    }

    /// `None` if no page could have sent this answer.
    fn take(&mut self, answer: &Answer) -> Option<()> {
        match answer {
            Answer::Guess(size, Some(first)) => _ = self.guesses.insert(*size, *first),
            Answer::Guess(size, None) => _ = self.guesses.remove(size),
            Answer::Text(text) => self.text = text.trim().into(),
            _ => return self.judge(answer),
        }
        Some(())
    }

    fn judge(&mut self, answer: &Answer) -> Option<()> {
        let is_first_exercise = self.attempts.len() == 1;
        let attempt = self.attempts.last_mut().filter(|it| it.phase() != Phase::Solved)?;
        attempt.take_back();
        let (position, choice) = match answer {
            Answer::Start(first) => (attempt.exercise().position(), Choice::Start(*first)),
            Answer::Move(mv) => (attempt.position(), Choice::Move(mv.clone())),
            _ => (attempt.position(), Choice::Answer),
        };
        let slip = Slip { position: position.clone(), choice };
        attempt.answer(answer.clone());
        if let Some(Fault::Illegal(_) | Fault::NotHards | Fault::OffQuestion) = attempt.fault() {
            return None;
        }
        let leads_to_a_move =
            slip.choice == Choice::Start(Player::One) && attempt.question().is_played_out();
        if is_first_exercise && attempt.first_try().is_none() && !leads_to_a_move {
            self.opening.get_or_insert_with(|| slip.choice.clone());
        }
        if attempt.fault().is_some() && !self.slips.contains(&slip) {
            self.slips.push(slip);
        }
        Some(())
    }

    /// Whether any answer was given.
    pub fn is_begun(&self) -> bool {
        let has_notes = !self.text.is_empty() || !self.guesses.is_empty();
        has_notes || self.attempts.iter().any(|attempt| !attempt.answers().is_empty())
    }

    /// Whether the exercise in hand has gone wrong again and again.
    pub fn is_stuck(&self) -> bool {
        let tries = |it: &Attempt| {
            it.answers().iter().filter(|it| matches!(it, Answer::Start(_))).count() as u32
        };
        self.attempts
            .last()
            .is_some_and(|it| it.phase() != Phase::Solved && it.misses().max(tries(it)) >= STUCK)
    }

    /// The exercises solved. A game is, once it is won or, between two, finished.
    pub fn solved(&self) -> usize {
        self.attempts.iter().filter(|attempt| attempt.phase() == Phase::Solved).count()
    }

    /// Whether nothing is left to do.
    pub fn is_done(&self) -> bool {
        self.solved() == self.total && !(self.wants_text && self.text.is_empty())
    }

    /// Whether it is done, and all at the first try.
    pub fn is_flawless(&self) -> bool {
        self.is_done() && self.attempts.iter().all(Attempt::is_flawless)
    }

    /// The first try at a game that is played out, and the latest if that is another.
    pub fn games(&self) -> impl Iterator<Item = &Game> {
        let is_begun = |it: &&Attempt| it.question().is_played_out() && !it.answers().is_empty();
        self.attempts
            .iter()
            .filter(is_begun)
            .flat_map(|it| it.first_try().into_iter().chain([it.game()]))
    }
}
