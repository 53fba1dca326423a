//! The periods that serve large heaps. An octal game that splits them is hunted for its own.

use crate::limits::MAX_MATCHES;
use crate::slow::{Findings, Memory};
use crate::{Effort, HeapGame, MoveShape, Period, PeriodHunt, Readiness};

/// Enough for 0.56, whose proof takes 654,000 values and 107 rounds.
const MOST_VALUES: u32 = 700_000;
const MOST_ROUNDS: usize = 120;
const ROUND_SPLITS: u32 = 1_000_000;
const ROUND_EFFORT: u32 = 200_000;

struct Search {
    hunt: PeriodHunt,
    rounds: usize,
}

impl Findings for Search {
    fn bytes(&self) -> usize {
        size_of_val(self.hunt.values())
    }
}

impl Search {
    fn of(game: &HeapGame) -> Option<Memory<Self>> {
        let code = game.octal_code().filter(|_| game.shape() != MoveShape::COUNT)?;
        let fresh = || Self { hunt: PeriodHunt::with_limit(code, MOST_VALUES), rounds: 0 };
        Some(Memory::recall(game.kind(), game.to_string(), fresh))
    }

    fn advance(&mut self, effort: &mut Effort) -> Readiness {
        while self.rounds < MOST_ROUNDS {
            if effort.is_spent() {
                return Readiness::partly(self.rounds, MOST_ROUNDS);
            }
            effort.spend(ROUND_EFFORT);
            self.rounds =
                if self.hunt.advance(ROUND_SPLITS) { MOST_ROUNDS } else { self.rounds + 1 };
        }
        Readiness::Ready
    }
}

/// Advances the slow work that heaps of this game, up to this size, would otherwise do at once.
pub fn prepare(game: &HeapGame, size: u64, effort: &mut Effort) -> Readiness {
    match (size > MAX_MATCHES.into()).then(|| Search::of(game)).flatten() {
        Some(search) => search.lock().advance(effort),
        None => game.prepare(size.min(MAX_MATCHES.into()) as u32, effort),
    }
}

/// Once there is one, the game gives the value of any size quickly.
pub fn proved(game: &HeapGame) -> Option<Period> {
    let Some(memory) = Search::of(game) else { return game.period() };
    let mut search = memory.lock();
    search.advance(&mut Effort::endless());
    search.hunt.period().inspect(|&period| game.learn(search.hunt.values(), period))
}
