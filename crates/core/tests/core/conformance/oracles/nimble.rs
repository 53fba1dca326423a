use nim_core::Position;

use super::{Oracle, pieces};
use crate::all_sizes;

pub struct Nimble;

impl Oracle for Nimble {
    type State = Vec<u32>;

    fn starts() -> Vec<String> {
        let boards = all_sizes(4, 8).filter(|squares| squares.is_sorted()).chain(all_sizes(2, 31));
        boards.map(|squares| pieces::link("nimble", &squares)).collect()
    }

    fn state(position: &Position) -> Vec<u32> {
        pieces::numbers(position)
    }

    fn next(coins: &Vec<u32>) -> Vec<Vec<u32>> {
        let mut next = Vec::new();
        for (coin, &from) in coins.iter().enumerate() {
            for to in 0..from {
                let mut moved = coins.clone();
                moved[coin] = to;
                moved.sort();
                next.push(moved);
            }
        }
        next
    }
}
