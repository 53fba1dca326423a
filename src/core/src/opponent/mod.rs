//! The computer's three levels.

mod resist;
mod trap;

use crate::{Move, Position, Rng, Rule};

/// How well the computer plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Level {
    /// Mostly guesses.
    Easy,
    /// Slips now and then.
    Medium,
    /// Never lets a won position go, and sets traps in a lost one.
    Hard,
}

impl Level {
    /// How often, in a hundred turns, this level looks for a winning move.
    pub fn accuracy(self) -> u32 {
        match self {
            Self::Easy => 30,
            Self::Medium => 70,
            Self::Hard => 100,
        }
    }

    /// This level's move, or `None` when the game is over.
    ///
    /// ```
    /// use nim_core::{Level, Position, Rng, Rule};
    /// let position = Position::nim(&[100], Rule::Misere)?;
    /// let mv = Level::Hard.choose_move(&position, &mut Rng::with_seed(1));
    /// assert_eq!(mv, Some("A99".parse()?));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn choose_move(self, position: &Position, rng: &mut Rng) -> Option<Move> {
        let winning = position.winning_moves();
        if let Some(mv) = pick(&immediate_wins(position, &winning), rng) {
            return Some(mv);
        }
        match (winning.is_empty(), self) {
            (true, Self::Hard) => resist::best_try(position, rng),
            (false, _) if rng.u32(0..100) < self.accuracy() => pick(&winning, rng),
            _ => position.random_move(rng),
        }
    }
}

fn pick(moves: &[Move], rng: &mut Rng) -> Option<Move> {
    (!moves.is_empty()).then(|| moves[rng.u32(0..moves.len() as u32) as usize])
}

/// Those of `winning` that end the game or, in misère, force the other side to end it.
fn immediate_wins(position: &Position, winning: &[Move]) -> Vec<Move> {
    let live_heaps = position.heaps().iter().filter(|&&heap| position.can_move(heap)).count();
    if live_heaps > 2 {
        return Vec::new();
    }
    let ends = |position: &Position, mv| position.after(mv).is_ok_and(|next| next.is_over());
    let wins_at_once = |&mv: &Move| match position.rule() {
        Rule::Normal => ends(position, mv),
        Rule::Misere => position.after(mv).is_ok_and(|next| next.moves().all(|mv| ends(&next, mv))),
    };
    winning.iter().copied().filter(wins_at_once).collect()
}
