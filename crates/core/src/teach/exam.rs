use crate::{Game, Level, Opponent, Player, Position, Rng, Rule, Setup, Variant, random_heaps};

/// The final test: five wins in a row against Hard, three normal and two misère.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Exam {
    pub(crate) rules: [Rule; Self::GAMES],
    /// The game on the table, counting from 0. Every earlier one was won.
    pub(crate) round: usize,
    /// Whether the learner has chosen who starts it.
    pub(crate) begun: bool,
    /// The game on the table.
    pub game: Game,
}

/// Where a final test stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ExamState {
    /// The learner is to choose who starts.
    Choosing,
    /// A game is under way.
    Playing,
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
        Self { rules, round: 0, begun: false, game: deal(rules[0], rng) }
    }

    /// The game on the table, counting from 0.
    pub fn round(&self) -> usize {
        self.round
    }

    /// The games won.
    pub fn wins(&self) -> usize {
        self.round + usize::from(self.game.winner() == Some(Player::One))
    }

    /// Where the test stands.
    pub fn state(&self) -> ExamState {
        match self.game.winner() {
            None if self.begun => ExamState::Playing,
            None => ExamState::Choosing,
            Some(Player::Two) => ExamState::Failed,
            Some(Player::One) if self.wins() == Self::GAMES => ExamState::Passed,
            Some(Player::One) => ExamState::Won,
        }
    }

    /// Begins the game on the table, if it has not begun.
    pub fn choose_start(&mut self, first: Player) {
        if self.state() == ExamState::Choosing {
            self.game = Game::new(Setup { first, ..self.game.setup().clone() });
            self.begun = true;
        }
    }

    /// After a game ends, deals the next one, or begins a new test if this one is over.
    pub fn advance(&mut self, rng: &mut Rng) {
        match self.state() {
            ExamState::Won => {
                self.round += 1;
                self.begun = false;
                self.game = deal(self.rules[self.round], rng);
            }
            ExamState::Passed | ExamState::Failed => *self = Self::new(rng),
            ExamState::Choosing | ExamState::Playing => {}
        }
    }

    /// Whether this test should be kept in place of `other`.
    ///
    /// Within one game the later state is, even if it is a loss. Otherwise the better run that
    /// can still go on is.
    pub(crate) fn is_ahead_of(&self, other: &Self) -> bool {
        let same_game = (self.rules, self.round, &self.game.setup().start)
            == (other.rules, other.round, &other.game.setup().start);
        let rank = |exam: &Self| {
            let ended = matches!(exam.state(), ExamState::Passed | ExamState::Failed);
            (ended == same_game, exam.wins(), exam.round, exam.begun, exam.game.history().len())
        };
        rank(self) > rank(other)
    }
}

fn deal(rule: Rule, rng: &mut Rng) -> Game {
    let sizes = random_heaps(rng.u32(3..=5) as usize, 7, rng);
    let start = Position::unchecked(&sizes, &[Variant::Nim], rule);
    Game::new(Setup { start, opponent: Opponent::Computer(Level::Hard), first: Player::One })
}
