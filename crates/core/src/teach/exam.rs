use super::{Answer, Attempt, Exercise, Phase, Question};
use crate::notation::{digits, join};
use crate::{Link, Position, Registry, Rng, Rule, random_heaps};

/// The final test: five wins in a row against Hard, three normal and two misère.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Exam {
    rules: [Rule; Self::GAMES],
    /// The game on the table, counting from 0. Every earlier one was won.
    round: usize,
    attempt: Attempt,
}

/// Where a final test stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ExamState {
    /// A game is to be begun, or is under way.
    Going,
    /// A game is won, and another follows.
    Won,
    /// All five are won.
    Passed,
    /// A game is lost.
    Failed,
}

impl Exam {
    /// The wins needed.
    pub const GAMES: usize = 5;

    /// A new test, with the rules in shuffled order.
    pub fn new(rng: &mut Rng) -> Self {
        let mut rules = [Rule::Normal, Rule::Normal, Rule::Normal, Rule::Misere, Rule::Misere];
        rng.shuffle(&mut rules);
        Self { rules, round: 0, attempt: deal(rules[0], rng) }
    }

    /// The game on the table, counting from 0.
    pub fn round(&self) -> usize {
        self.round
    }

    /// How that game has gone.
    pub fn attempt(&self) -> &Attempt {
        &self.attempt
    }

    /// The games won.
    pub fn wins(&self) -> usize {
        self.round + usize::from(self.attempt.phase() == Phase::Solved)
    }

    /// Where the test stands.
    pub fn state(&self) -> ExamState {
        match self.attempt.phase() {
            Phase::Lost => ExamState::Failed,
            Phase::Solved if self.wins() == Self::GAMES => ExamState::Passed,
            Phase::Solved => ExamState::Won,
            _ => ExamState::Going,
        }
    }

    /// Takes the choice of who starts, or a move. No game has a second try.
    pub fn answer(&mut self, answer: Answer) {
        if let (Phase::Choosing, Answer::Start(_)) | (Phase::Asking, Answer::Move(_)) =
            (self.attempt.phase(), &answer)
        {
            self.attempt.answer(answer);
        }
    }

    /// After a game ends, deals the next one, or begins a new test if this one is over.
    pub fn advance(&mut self, rng: &mut Rng) {
        match self.state() {
            ExamState::Won => {
                self.round += 1;
                self.attempt = deal(self.rules[self.round], rng);
            }
            ExamState::Passed | ExamState::Failed => *self = Self::new(rng),
            ExamState::Going => {}
        }
    }

    /// Whether this test should be kept in place of `other`.
    ///
    /// Within one game the later state is, even if it is a loss. Otherwise the better run that
    /// can still go on is.
    pub(crate) fn is_ahead_of(&self, other: &Self) -> bool {
        let same_game = (self.rules, self.round, self.attempt.exercise())
            == (other.rules, other.round, other.attempt.exercise());
        let rank = |exam: &Self| {
            let ended = matches!(exam.state(), ExamState::Passed | ExamState::Failed);
            (ended == same_game, exam.wins(), exam.round, exam.attempt.answers().len())
        };
        rank(self) > rank(other)
    }

    fn letters(&self) -> String {
        join(self.rules.map(|rule| if rule == Rule::Misere { 'm' } else { 'n' }), "")
    }

    /// One word that tells the game on the table from those of other tests.
    pub(crate) fn round_key(&self) -> String {
        let heaps = join(self.attempt.exercise().position().sizes(), "-");
        format!("{}/{}/{heaps}", self.letters(), self.round)
    }

    /// The words that a save holds for it.
    pub(crate) fn write(&self) -> String {
        let rules = self.letters();
        let stage = if self.attempt.phase() == Phase::Choosing { "choosing" } else { "playing" };
        format!("{rules} {} {stage} {}", self.round, Link::from(self.attempt.game().clone()))
    }

    pub(crate) fn read(words: &[&str]) -> Option<Self> {
        let [rules, round, stage @ ("choosing" | "playing"), link] = *words else { return None };
        let rule = |letter| match letter {
            'n' => Some(Rule::Normal),
            'm' => Some(Rule::Misere),
            _ => None,
        };
        let game = Registry::NIM.read_clean_link(link).ok()??.game;
        let moves = game.history().iter().map(|played| Answer::Move(played.mv.clone()));
        let answers = [Answer::Start(game.setup().first)].into_iter().chain(moves);
        let exercise = round_on(game.setup().start.clone());
        Some(Self {
            rules: rules.chars().map(rule).collect::<Option<Vec<_>>>()?.try_into().ok()?,
            round: Some(digits(round)? as usize).filter(|&round| round < Self::GAMES)?,
            attempt: Attempt::replayed(exercise, answers.filter(|_| stage == "playing")),
        })
    }
}

fn round_on(start: Position) -> Exercise {
    Exercise::new(start, Question::ChooseAndBeatHard)
}

fn deal(rule: Rule, rng: &mut Rng) -> Attempt {
    let sizes = random_heaps(rng.u32(3..=5) as usize, 7, rng);
    Attempt::new(round_on(Position::nim(&sizes, rule).unwrap_or_default()))
}
