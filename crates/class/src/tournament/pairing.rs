//! Who plays whom, as the cheapest perfect matching.

use std::cmp::Reverse;

use fnv::FnvHashMap;
use mwmatching::Matching;
use nim_core::order::Arrange;
use nim_core::{Player, Rng};

use super::Round;

/// The costs of a pair. Each outweighs all of the next that a class can have.
const SECOND_STAND_IN: i32 = 1 << 21;
const REPEAT: i32 = 1 << 15;
const WIDEST_GAP: u32 = 24;
const WORTH: i32 = 1 << 26;

/// Pairs pupils by their points in these rounds, the leaders first. `None` is the computer, which
/// an odd one out plays. Nobody meets it twice, nor anybody else, while that can be helped.
pub fn pair(earlier: &[Round], pupils: &[u32], rng: &mut Rng) -> Vec<(u32, Option<u32>)> {
    let (mut points, mut meetings) =
        (FnvHashMap::<_, u32>::default(), FnvHashMap::<_, i32>::default());
    for table in earlier.iter().flat_map(|round| round.tables.values()) {
        for side in [Player::One, Player::Two] {
            *points.entry(table.pupil(side)).or_default() += table.points()[side as usize];
            *meetings.entry((table.pupil(side), table.pupil(side.other()))).or_default() += 1;
        }
    }
    let mut players = Vec::from_iter(
        pupils.iter().map(|&pupil| (Some(pupil), points.get(&Some(pupil)).copied().unwrap_or(0))),
    );
    rng.shuffle(&mut players);
    players.arrange_by_key(|&(_, points)| Reverse(points));
    players.extend(
        players.last().filter(|_| pupils.len() % 2 == 1).map(|&(_, lowest)| (None, lowest)),
    );

    let edge = |(higher, lower): (usize, usize)| {
        let [(one, more), (other, fewer)] = [players[higher], players[lower]];
        let met = meetings.get(&(one, other)).copied().unwrap_or(0).min(30);
        let gap = (more - fewer).min(WIDEST_GAP).pow(2) as i32;
        (higher, lower, WORTH - met * if other.is_none() { SECOND_STAND_IN } else { REPEAT } - gap)
    };
    let pairs = (0..players.len()).flat_map(|lower| (0..lower).map(move |higher| (higher, lower)));
    let mates = Matching::new(pairs.map(edge).collect()).max_cardinality().solve();
    let table = |(higher, lower): (usize, usize)| {
        Some((players[higher].0?, players.get(lower).filter(|_| higher < lower)?.0))
    };
    mates.into_iter().enumerate().filter_map(table).collect()
}
