//! Replays the answers to one task.

use nim_core::teach::{Answer, Attempt, Fault, Phase};
use nim_core::{Game, Move, Outlook, Player, Position};

use crate::Task;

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
}

impl Choice {
    /// Whether it wins from this position.
    pub fn wins(&self, position: &Position) -> bool {
        match self {
            Self::Start(first) => {
                (*first == Player::One) == (position.outlook() == Outlook::Winning)
            }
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
        let mut mark =
            Self { attempts: waiting.next().into_iter().collect(), total, ..Self::default() };
        for answer in answers {
            // Elsewhere a misfit is only a wrong answer, as a lesson may since have been reworded.
            if mark.take(answer).is_none() && task.first().question.is_played_out() {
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
        self.attempts.iter().any(|attempt| !attempt.answers().is_empty())
    }

    /// The exercises solved. A game is, once it is won or, between two, finished.
    pub fn solved(&self) -> usize {
        self.attempts.iter().filter(|attempt| attempt.phase() == Phase::Solved).count()
    }

    /// Whether nothing is left to do.
    pub fn is_done(&self) -> bool {
        self.solved() == self.total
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
