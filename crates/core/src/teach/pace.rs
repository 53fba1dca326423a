//! How long a game lasts when the winner hurries and the loser delays.
//!
//! Every way to play is tried, so this is for small boards of games that cannot go round in circles.

use rustc_hash::FxHashMap;

use crate::{Move, Outlook, Position};

type Known = FxHashMap<String, u32>;

/// Both sides' moves to the end, and the first of them.
fn search(position: &Position, known: &mut Known) -> Option<(u32, Move)> {
    let mut length = |mv: Move| {
        let next = position.after(&mv).ok()?;
        let key = next.start().to_string();
        let rest = known.get(&key).copied();
        let rest = rest.unwrap_or_else(|| search(&next, known).map_or(0, |(moves, _)| moves));
        known.insert(key, rest);
        Some((rest + 1, mv))
    };
    match position.outlook() {
        Outlook::Winning => {
            position.winning_moves().into_iter().filter_map(length).min_by_key(|it| it.0)
        }
        Outlook::Losing => position.moves().filter_map(&mut length).max_by_key(|it| it.0),
    }
}

/// The quickest win, or the move that holds out longest.
pub fn best_paced(position: &Position) -> Option<Move> {
    search(position, &mut Known::default()).map(|(_, mv)| mv)
}

/// How many more moves the winner must make.
///
/// ```
/// use nim_core::{Position, Rule, teach};
/// // Taking 3 from heap C leaves 12 matches, which can go one at a time.
/// assert_eq!(teach::moves_needed(&Position::nim(&[2, 6, 7], Rule::Normal)?), 7);
/// # Ok::<(), nim_core::SetupError>(())
/// ```
pub fn moves_needed(position: &Position) -> u32 {
    let moves = search(position, &mut Known::default()).map_or(0, |(moves, _)| moves);
    (moves + u32::from(position.outlook() == Outlook::Winning)) / 2
}
