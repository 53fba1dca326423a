//! Which positions of one game are P, lost for the player to move, and which are N.

use std::slice;

use nim_core::limits::MAX_MATCHES;
use nim_core::{Effort, HeapGame, HeapSum, Outlook, Position, Readiness, Rule, SetupError};

/// A game under a rule.
#[derive(Clone, PartialEq)]
pub struct Subject {
    pub game: HeapGame,
    pub rule: Rule,
}

impl Subject {
    pub fn position(&self, sizes: &[u32]) -> Result<Position, SetupError> {
        HeapSum::new(sizes, slice::from_ref(&self.game), self.rule).map(Position::new)
    }

    /// The largest heap that is solved exactly, where only a search can solve it.
    pub fn search_limit(&self) -> Option<u32> {
        match self.position(&[MAX_MATCHES]) {
            Err(SetupError::MisereTooLarge { most, .. }) => Some(most),
            _ => None,
        }
    }

    /// Advances the work for the heaps up to `last`.
    pub fn prepare(&self, last: u32, effort: &mut Effort) -> Readiness {
        let values = self.game.prepare(last, effort);
        // The largest comes first, since its search settles most of the others.
        let searched = (1..=self.search_limit().unwrap_or(0).min(last)).rev();
        let searches =
            searched.filter_map(|size| Some(self.position(&[size]).ok()?.prepare(effort)));
        Readiness::of_all([values].into_iter().chain(searches))
    }

    /// `None` beyond what is solved exactly.
    pub fn is_lost(&self, sizes: &[u32]) -> Option<bool> {
        match self.position(sizes) {
            Ok(sum) => Some(sum.outlook() == Outlook::Losing),
            Err(SetupError::NoMove | SetupError::NoHeaps) => Some(self.rule == Rule::Normal),
            Err(_) => None,
        }
    }

    pub fn survey(&self, last: u32) -> Survey {
        Survey {
            values: (0..=last).map(|size| self.game.value(size)).collect(),
            lost: (0..=last).map_while(|size| self.is_lost(&[size])).collect(),
        }
    }
}

/// Single heaps, from size 0 up.
#[derive(Clone, PartialEq)]
pub struct Survey {
    pub values: Vec<u32>,
    /// This may stop before the values do.
    pub lost: Vec<bool>,
}

impl Survey {
    pub fn highest(&self) -> u32 {
        self.values.iter().copied().max().unwrap_or(0)
    }

    pub fn lost_sizes(&self) -> Vec<u32> {
        (0..).zip(&self.lost).filter(|(_, lost)| **lost).map(|(size, _)| size).collect()
    }
}
