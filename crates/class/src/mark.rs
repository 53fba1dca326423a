//! Replays the steps of one task through the rules.

use nim_core::teach::{Answer, Exercise};
use nim_core::{
    AnyGame, AnyMove, AnyPosition, AnySetup, Level, Opponent, Outlook, Player, Rules, Verdict,
};

use crate::{Problem, Step, Task};

/// What a pupil decided in a position.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Choice {
    /// Who starts.
    Start(Player),
    /// A move.
    Move(AnyMove),
    /// Some other answer.
    Answer,
}

/// A wrong choice, and where it was made.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Slip {
    /// The board before it.
    pub position: AnyPosition,
    /// The choice.
    pub choice: Choice,
}

/// How one pupil stands in one task.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Mark {
    /// Whether any step was taken.
    pub is_begun: bool,
    /// Problems solved. A game counts as one, once it is won or, between two, finished.
    pub solved: usize,
    /// Problems set.
    pub total: usize,
    /// Problems solved at the first try.
    pub at_first_try: usize,
    /// Whether the problem in hand has steps that would be lost by drawing it afresh.
    pub is_midway: bool,
    /// The tries at a game.
    pub tries: usize,
    /// The first try at a game, and the latest if that is another.
    pub games: Vec<AnyGame>,
    /// What was first chosen in the task's [`opening`](Task::opening).
    pub opening: Option<Choice>,
    /// The wrong choices, each once.
    pub slips: Vec<Slip>,
}

impl Choice {
    /// Whether it wins from this position.
    pub fn wins(&self, position: &AnyPosition) -> bool {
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
    /// `None` if the steps break the rules, or have Hard throw a win away.
    pub fn of(task: &Task, steps: &[Step]) -> Option<Self> {
        let total = task.problems().len().max(1);
        let mut mark = Self { is_begun: !steps.is_empty(), total, ..Self::default() };
        match task {
            Task::Game { start, is_for_two, .. } => mark.replay_games(start, *is_for_two, steps)?,
            _ => mark.replay_problems(task.problems(), steps),
        }
        Some(mark)
    }

    /// Whether nothing is left to do.
    pub fn is_done(&self) -> bool {
        self.solved == self.total
    }

    fn slip(&mut self, position: AnyPosition, choice: Choice) {
        let slip = Slip { position, choice };
        if !self.slips.contains(&slip) {
            self.slips.push(slip);
        }
    }

    fn replay_games(
        &mut self,
        start: &AnyPosition,
        is_for_two: bool,
        steps: &[Step],
    ) -> Option<()> {
        let opponent = if is_for_two { Opponent::Friend } else { Opponent::Computer(Level::Hard) };
        for step in steps {
            match *step {
                Step::Start(first) => {
                    self.tries += 1;
                    self.games.truncate(1);
                    self.games.push(AnyGame::new(AnySetup {
                        start: start.clone(),
                        opponent,
                        first,
                    }));
                }
                Step::Move(ref word) => {
                    let game = self.games.last_mut()?;
                    game.play(game.position().read_move(word).ok()?).ok()?;
                }
                _ => return None,
            }
        }
        self.opening = self.games.first().and_then(|game| match game.setup().first {
            Player::One => Some(Choice::Move(game.history().first()?.mv.clone())),
            Player::Two => Some(Choice::Start(Player::Two)),
        });
        let is_done =
            |game: &AnyGame| game.winner().is_some_and(|side| is_for_two || side == Player::One);
        self.solved = self.games.iter().any(is_done).into();
        self.at_first_try = self.games.first().is_some_and(is_done).into();
        if !is_for_two {
            for game in self.games.clone() {
                self.judge(&game)?;
            }
        }
        Some(())
    }

    fn judge(&mut self, game: &AnyGame) -> Option<()> {
        let AnySetup { start, first, .. } = game.setup();
        if !Choice::Start(*first).wins(start) {
            self.slip(start.clone(), Choice::Start(*first));
        }
        for (index, (verdict, played)) in game.verdicts().iter().zip(game.history()).enumerate() {
            if *verdict == Verdict::MissedWin {
                (played.player == Player::One).then_some(())?;
                self.slip(game.at(index).position().clone(), Choice::Move(played.mv.clone()));
            }
        }
        Some(())
    }

    /// A step that does not fit is only a wrong answer, as a lesson may since have been reworded.
    fn replay_problems(&mut self, problems: &[Problem], steps: &[Step]) {
        let (mut attempt, mut has_missed) = (None, false);
        for step in steps {
            let Some(problem) = problems.get(self.solved) else { break };
            let Some(answer) = step.answer() else {
                attempt = None;
                continue;
            };
            let (game, exercise) = attempt
                .get_or_insert_with(|| (problem.game.clone(), Exercise::new(problem.question)));
            let (before, moves) = (AnyPosition::from(game.position()), game.history().len());
            let choice = match answer {
                Answer::Move(mv) => Choice::Move(AnyMove::of(&mv)),
                Answer::Start(first) => Choice::Start(first),
                _ => Choice::Answer,
            };
            let is_reply = exercise.has_opponent() && game.turn() == Some(Player::Two);
            let is_right = match answer {
                Answer::Move(mv) if is_reply => game.play(mv).is_ok(),
                _ => exercise.answer(game, answer).is_ok(),
            };
            let is_legal = !matches!(&choice, Choice::Move(mv) if before.after(mv).is_err());
            if is_legal && self.solved == 0 {
                self.opening.get_or_insert_with(|| choice.clone());
            }
            if is_legal && !is_right {
                self.slip(before, choice);
            }
            has_missed |= !is_right;
            if exercise.is_solved(game) {
                self.solved += 1;
                self.at_first_try += usize::from(!has_missed);
                (attempt, has_missed) = (None, false);
            } else if game.history().len() > moves && !(is_right && exercise.has_opponent()) {
                exercise.retry(game);
            }
        }
        self.is_midway = attempt.is_some();
    }
}
