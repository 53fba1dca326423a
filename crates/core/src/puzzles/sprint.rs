//! Nim positions that grow harder, one winning move each.

use super::dice::Dice;
use crate::teach::{Exercise, Question};
use crate::{Move, Outlook, Position, Rule};

/// How many positions, how many heaps each has, and the largest. The last stage never ends.
const STAGES: [(usize, u32, u32); 7] =
    [(1, 1, 5), (4, 2, 7), (4, 3, 5), (6, 3, 7), (6, 3, 15), (8, 4, 15), (usize::MAX, 5, 20)];

/// A seed, and the moves that have been made on its positions.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sprint {
    seed: u32,
    moves: Vec<Move>,
    /// The indices of those that did not win.
    misses: Vec<usize>,
}

impl Sprint {
    /// How long one lasts.
    pub const SECONDS: u32 = 180;
    /// What a miss costs.
    pub const PENALTY_SECONDS: u32 = 10;
    /// It ends after this many positions, which only an untimed one reaches.
    pub const LENGTH: usize = 300;

    /// The sprint of a seed, after these moves.
    pub fn replayed(seed: u32, moves: impl IntoIterator<Item = Move>) -> Self {
        let mut sprint = Self { seed, moves: Vec::new(), misses: Vec::new() };
        moves.into_iter().for_each(|mv| sprint.play(mv));
        sprint
    }

    /// Its seed.
    pub fn seed(&self) -> u32 {
        self.seed
    }

    /// A move for each position so far.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// The position with this index. It can be won, and is unlike the one before it.
    pub fn position(&self, index: usize) -> Position {
        let mut before = 0;
        let is_in = |stage: &&(usize, u32, u32)| {
            before = stage.0.saturating_add(before);
            index < before
        };
        let (_, heaps, largest) = STAGES.iter().find(is_in).copied().unwrap_or_default();
        let mut dice = Dice(u64::from(self.seed) << 16 | index as u64);
        loop {
            let sizes = dice.several(heaps, 1, largest);
            if sizes[0] as usize % 2 != index % 2
                && let Ok(position) = Position::nim(&sizes, Rule::Normal)
                && position.outlook() == Outlook::Winning
            {
                return position;
            }
        }
    }

    /// What is asked next.
    pub fn exercise(&self) -> Exercise {
        Exercise::new(self.position(self.moves.len()), Question::WinningMove)
    }

    /// Answers that, rightly or not.
    pub fn play(&mut self, mv: Move) {
        let index = self.moves.len();
        if index < Self::LENGTH {
            self.misses.extend((!self.position(index).is_winning_move(&mv)).then_some(index));
            self.moves.push(mv);
        }
    }

    /// How many moves won.
    pub fn score(&self) -> u32 {
        (self.moves.len() - self.misses.len()) as u32
    }

    /// The indices of those that did not.
    pub fn misses(&self) -> &[usize] {
        &self.misses
    }

    /// The milliseconds that are left once these have passed.
    pub fn time_left(&self, passed: u64) -> u64 {
        let seconds =
            Self::SECONDS.saturating_sub(Self::PENALTY_SECONDS * self.misses.len() as u32);
        (u64::from(seconds) * 1000).saturating_sub(passed)
    }
}
