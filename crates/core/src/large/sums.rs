//! Large boards of games that are played heap by heap.

use super::values::Valuer;
use super::{Answer, LargeError, MOST_WINS, refusal, targets};
use crate::{HeapGame, Rule, SetupError};

/// The largest heap of each game, of which there is one, or one for each heap.
pub fn largest(games: &[HeapGame], sizes: &[u64]) -> Vec<u64> {
    if games.len() == 1 { Vec::from_iter(sizes.iter().copied().max()) } else { sizes.to_vec() }
}

pub fn solve(games: &[HeapGame], sizes: &[u64], rule: Rule) -> Result<Answer, LargeError> {
    let sized = games.iter().zip(largest(games, sizes));
    let valuers = sized.map(|(game, largest)| Valuer::new(game, largest, rule));
    let valuers = valuers.collect::<Result<Vec<_>, _>>()?;
    let heaps = || sizes.iter().copied().zip(valuers.iter().cycle()).enumerate();
    if !heaps().any(|(_, (size, valuer))| valuer.has_move(size)) {
        return Err(refusal(SetupError::NoMove));
    }
    let values = Vec::from_iter(heaps().map(|(_, (size, valuer))| valuer.value(size)));
    let ((nim_sum, target), mut wins) = (targets(&values, rule), Vec::new());
    // A value can always be lowered. Raising one seldom works, so only a few heaps are asked.
    for lowers in [true, false] {
        let wanted = |&(heap, (size, valuer)): &(usize, (u64, &Valuer))| {
            let (now, then) = (values[heap], target(values[heap]));
            then != now && (then < now) == lowers && valuer.has_move(size)
        };
        for (heap, (size, valuer)) in heaps().filter(wanted).take(MOST_WINS) {
            if wins.len() < MOST_WINS {
                let takes = valuer.takes(heap, size, target(values[heap]), MOST_WINS - wins.len());
                wins.extend(takes.into_iter().map(|take| vec![take]));
            }
        }
    }
    Ok(Answer::of(wins, Some(nim_sum)))
}
