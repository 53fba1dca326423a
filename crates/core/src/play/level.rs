//! The computer's three levels.

use crate::{HeapSum, Move, Position, Rng, Rule, heaps};

/// The moves that Hard weighs in a lost position.
pub(crate) const MOST_TRIES: usize = 48;
/// The winning moves that are checked for ending the game. More than this means no end is near.
const MOST_FINISHES: usize = 32;
const FEW_HEAPS: usize = 6;
/// The winning replies that it looks at over them all. Where there are more, no try is narrow.
const MOST_REPLIES: usize = 1500;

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
        let mut winning = position.winning_moves();
        winning.retain(|mv| makes_progress(position, mv));
        let mut finishes = winning[..winning.len().min(MOST_FINISHES)].to_vec();
        finishes.retain(|mv| wins_at_once(position, mv));
        match (winning.is_empty(), self) {
            (true, Self::Hard) => position.hardest_try(rng),
            (false, _) if !finishes.is_empty() => pick(&finishes, rng),
            (false, _) if rng.u32(0..100) < self.accuracy() => pick(&winning, rng),
            _ => position.random_move(rng),
        }
    }
}

impl Position {
    /// In a lost position, the move that leaves the winner most to get wrong.
    pub fn hardest_try(&self, rng: &mut Rng) -> Option<Move> {
        // Where a move changes several of many heaps, each try has too many replies to weigh.
        let is_sum = self.downcast::<HeapSum>().is_some();
        match self.heaps().filter(|heaps| is_sum || heaps.len() <= FEW_HEAPS) {
            Some(heaps) => heaps::hardest_on_heaps(self, heaps, rng),
            None => narrowest_try(self, rng),
        }
    }
}

fn makes_progress(position: &Position, mv: &Move) -> bool {
    position.gist(mv).is_some_and(|gist| gist.makes_progress)
}

pub(crate) fn pick<M: Clone>(moves: &[M], rng: &mut Rng) -> Option<M> {
    (!moves.is_empty()).then(|| moves[rng.u32(0..moves.len() as u32) as usize].clone())
}

/// One of the moves whose weakness is least.
pub(crate) fn pick_least<M: Clone, W: Ord>(
    moves: Vec<M>,
    mut weakness_of: impl FnMut(&M) -> W,
    rng: &mut Rng,
) -> Option<M> {
    let (mut least, mut best) = (None, Vec::new());
    for mv in moves {
        let weakness = weakness_of(&mv);
        if least.as_ref().is_none_or(|least| weakness < *least) {
            (least, best) = (Some(weakness), vec![mv]);
        } else if least == Some(weakness) {
            best.push(mv);
        }
    }
    pick(&best, rng)
}

/// Whether a winning move ends the game or, in misère, forces the other side to end it.
pub(crate) fn wins_at_once(position: &Position, mv: &Move) -> bool {
    position.after(mv).is_ok_and(|next| match position.rule() {
        Rule::Normal => next.is_over(),
        Rule::Misere => next.moves().all(|mv| next.after(&mv).is_ok_and(|end| end.is_over())),
    })
}

/// Of a sample of moves, one that does not lose at once and leaves the fewest winning replies.
fn narrowest_try(position: &Position, rng: &mut Rng) -> Option<Move> {
    let mut tries: Vec<_> = position.moves().take(MOST_TRIES + 1).collect();
    if tries.len() > MOST_TRIES {
        tries = (0..MOST_TRIES).filter_map(|_| position.random_move(rng)).collect();
    }
    if tries.iter().any(|mv| makes_progress(position, mv)) {
        tries.retain(|mv| makes_progress(position, mv));
    }
    let mut replies_seen = 0;
    let weakness = |mv: &Move| {
        if replies_seen > MOST_REPLIES {
            return Some((true, usize::MAX));
        }
        let next = position.after(mv).ok()?;
        let replies = next.winning_moves();
        replies_seen += replies.len();
        let is_finished = replies.iter().take(MOST_FINISHES).any(|mv| wins_at_once(&next, mv));
        Some((next.is_over() || is_finished, replies.len()))
    };
    pick_least(tries, weakness, rng)
}
