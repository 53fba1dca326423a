//! A learner's work on one exercise. It follows from their answers alone, so they are all that a
//! save or a hand-in needs to hold.

use super::judge::{self, Fault};
use super::{Answer, Bundle, Exercise, Question, moves_needed};
use crate::{Game, Move, Outlook, Player, Position, Setup};

/// Where an attempt stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// The learner is to choose who starts the game.
    Choosing,
    /// An answer is wanted, or the other side's reply.
    Asking,
    /// A move or a change is on the board only to be looked at, and must be taken back.
    Showing,
    /// The game is lost, and can be tried again.
    Lost,
    /// There is nothing more to do.
    Solved,
}

/// An exercise, and the answers to it so far.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Attempt {
    exercise: Exercise,
    answers: Vec<Answer>,
    game: Game,
    phase: Phase,
    fault: Option<Fault>,
    misses: u32,
    /// The first game that was begun, once another has been.
    first_try: Option<Game>,
    cancelled: Vec<Bundle>,
    tried: Vec<Move>,
}

impl Attempt {
    /// One with no answer yet.
    pub fn new(exercise: Exercise) -> Self {
        let (answers, cancelled, tried) = Default::default();
        Self {
            game: Game::new(exercise.setup.clone()),
            phase: first_phase(exercise.question),
            exercise,
            answers,
            fault: None,
            misses: 0,
            first_try: None,
            cancelled,
            tried,
        }
    }

    /// The attempt that these answers make.
    pub fn replayed(exercise: Exercise, answers: impl IntoIterator<Item = Answer>) -> Self {
        let mut attempt = Self::new(exercise);
        answers.into_iter().for_each(|answer| attempt.answer(answer));
        attempt
    }

    /// What was set.
    pub fn exercise(&self) -> &Exercise {
        &self.exercise
    }

    /// What is asked.
    pub fn question(&self) -> Question {
        self.exercise.question
    }

    /// Every answer, the other side's replies among them.
    pub fn answers(&self) -> &[Answer] {
        &self.answers
    }

    /// The game on the board.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The board as it stands.
    pub fn position(&self) -> &Position {
        self.game.position()
    }

    /// Where it stands.
    pub fn phase(&self) -> Phase {
        self.phase
    }

    /// What was wrong with the last answer.
    pub fn fault(&self) -> Option<&Fault> {
        self.fault.as_ref()
    }

    /// How many answers were wrong.
    pub fn misses(&self) -> u32 {
        self.misses
    }

    /// The first game that was played out, if the one on the board is a later one.
    pub fn first_try(&self) -> Option<&Game> {
        self.first_try.as_ref()
    }

    /// Whether it was solved with no mistake, and in a game at the first try.
    pub fn is_flawless(&self) -> bool {
        self.phase == Phase::Solved && self.misses == 0 && self.first_try.is_none()
    }

    /// The bundles cancelled so far, each next to its partner.
    pub fn cancelled(&self) -> &[Bundle] {
        &self.cancelled
    }

    /// The moves that have been made and taken back without a fault.
    pub fn tried(&self) -> &[Move] {
        &self.tried
    }

    /// How many more of those the question wants.
    pub fn tries_wanted(&self) -> usize {
        let wanted = match self.question() {
            Question::TryMoves(wanted) => wanted,
            Question::EveryWin => self.exercise.position().winning_moves().len(),
            _ => 0,
        };
        wanted.saturating_sub(self.tried.len())
    }

    /// Whether the next move is the computer's.
    pub fn awaits_reply(&self) -> bool {
        let is_replied_to =
            self.question().has_opponent() && self.question() != Question::PlayPartner;
        is_replied_to && self.phase == Phase::Asking && self.game.turn() == Some(Player::Two)
    }

    /// Clears a fault, with the move or the game that is on show. The next answer does so too.
    pub fn take_back(&mut self) {
        self.fault = None;
        match self.phase {
            Phase::Showing => {
                match self.game.history().len() {
                    0 => self.game = Game::new(self.exercise.setup.clone()),
                    moves => self.game.seek(moves - 1),
                }
                self.phase = Phase::Asking;
            }
            Phase::Lost => self.begin_again(),
            _ => {}
        }
    }

    /// Judges an answer. Any right one is accepted, and a legal move is played.
    pub fn answer(&mut self, answer: Answer) {
        if self.phase == Phase::Solved {
            return;
        }
        self.take_back();
        self.fault = self.judge(&answer).err();
        let is_no_miss = matches!(self.fault, None | Some(Fault::NotHards | Fault::AlreadyTried));
        self.misses += u32::from(!is_no_miss);
        self.answers.push(answer);
    }

    fn begin_again(&mut self) {
        let question = self.question();
        let is_begun = match question {
            Question::ChooseAndBeatHard => self.phase != Phase::Choosing,
            _ => !self.game.history().is_empty(),
        };
        let game = std::mem::replace(&mut self.game, Game::new(self.exercise.setup.clone()));
        if question.is_played_out() && is_begun {
            self.first_try.get_or_insert(game);
        }
        (self.phase, self.cancelled, self.tried) = (first_phase(question), vec![], vec![]);
    }

    fn judge(&mut self, answer: &Answer) -> Result<(), Fault> {
        let (question, position) = (self.question(), self.game.position());
        let is_solved = match (answer, question) {
            (Answer::Afresh, _) => {
                self.begin_again();
                false
            }
            (&Answer::Start(first), Question::ChooseAndBeatHard | Question::PlayPartner) => {
                self.begin_again();
                self.game = Game::new(Setup { first, ..self.exercise.setup.clone() });
                self.phase = Phase::Asking;
                let is_judged = question != Question::PlayPartner;
                return if is_judged { judge::start(self.position(), first) } else { Ok(()) };
            }
            (Answer::Move(mv), _) if question.wants_move() && self.phase == Phase::Asking => {
                return self.judge_move(mv);
            }
            (&Answer::Start(first), Question::ChooseStart) => {
                judge::start(position, first).map(|()| true)?
            }
            (&Answer::Pair(one, other), Question::Cancel) => {
                judge::cancel(position, &mut self.cancelled, [one, other])?
            }
            (Answer::Sizes(sizes), Question::HiddenHeaps) => {
                judge::sizes(position, sizes).map(|()| true)?
            }
            (Answer::Sizes(sizes), Question::MakeLost) => {
                let start = judge::resized(position, sizes).ok_or(Fault::OffQuestion)?;
                self.game = Game::new(Setup { start, ..self.exercise.setup.clone() });
                self.phase = Phase::Showing;
                judge::position_left(question, self.position()).map(|()| true)?
            }
            (&Answer::Number(number), _) => {
                judge::number(question, position, number).map(|()| true)?
            }
            _ => return Err(Fault::OffQuestion),
        };
        if is_solved {
            self.phase = Phase::Solved;
        }
        Ok(())
    }

    fn judge_move(&mut self, mv: &Move) -> Result<(), Fault> {
        let (question, is_reply) = (self.question(), self.awaits_reply());
        if self.tried.contains(mv) {
            return Err(Fault::AlreadyTried);
        }
        let could_win = || self.position().outlook() == Outlook::Winning;
        let had_a_win = question != Question::PlayPartner && could_win();
        self.game.play(mv.clone()).map_err(Fault::Illegal)?;
        let after = self.game.position();
        let let_it_go = || had_a_win && after.outlook() == Outlook::Winning;
        let verdict = match question {
            _ if is_reply => (!let_it_go()).then_some(()).ok_or(Fault::NotHards),
            _ if question.is_played_out() => (!let_it_go()).then_some(()).ok_or(Fault::MissedWin),
            Question::WinWithin(most) if !let_it_go() => {
                let moves = self.game.history().len().div_ceil(2) as u32 + moves_needed(after);
                (moves <= most).then_some(()).ok_or(Fault::TooSlow(moves))
            }
            _ => judge::position_left(question, after),
        };
        self.phase = match (question, self.game.winner()) {
            (Question::TryMoves(_) | Question::EveryWin, _) if verdict.is_ok() => {
                self.tried.push(mv.clone());
                if self.tries_wanted() == 0 { Phase::Solved } else { Phase::Showing }
            }
            _ if verdict.is_err() && !is_reply && !question.is_played_out() => Phase::Showing,
            _ if !question.has_opponent() => Phase::Solved,
            (_, None) => Phase::Asking,
            (Question::PlayPartner | Question::PlayToZero, _) | (_, Some(Player::One)) => {
                Phase::Solved
            }
            (_, Some(Player::Two)) => Phase::Lost,
        };
        verdict
    }
}

fn first_phase(question: Question) -> Phase {
    if question == Question::ChooseAndBeatHard { Phase::Choosing } else { Phase::Asking }
}
