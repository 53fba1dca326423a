use nim_core::Position;
use nim_core::games::ring;

use super::{Oracle, boards};

pub struct Ring;

impl Oracle for Ring {
    /// Whether each place has a coin, and the most that a move takes.
    type State = (Vec<bool>, usize);

    fn starts() -> Vec<String> {
        let games = [1, 2, 3].map(|most| format!("ring:{most}"));
        games.iter().flat_map(|game| [boards(game, 1, 10), boards(game, 2, 4)].concat()).collect()
    }

    fn state(position: &Position) -> Self::State {
        let ring: &ring::Ring = position.downcast().unwrap();
        let mut coins = vec![false; ring.places() as usize];
        for &arc in position.heaps().unwrap().iter() {
            ring.along(ring.arc(arc)).for_each(|place| coins[place as usize] = true);
        }
        (coins, ring.most() as usize)
    }

    fn next((coins, most): &Self::State) -> Vec<Self::State> {
        let mut next = Vec::new();
        for first in 0..coins.len() {
            let mut left = coins.clone();
            for place in (first..first + most).map(|place| place % coins.len()) {
                if !std::mem::take(&mut left[place]) {
                    break;
                }
                next.push((left.clone(), *most));
            }
        }
        next
    }
}
