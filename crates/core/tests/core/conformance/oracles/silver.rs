use nim_core::Position;

use super::{Oracle, pieces};

pub struct Silver;

impl Oracle for Silver {
    /// A bit for each square that has a coin.
    type State = u32;

    fn starts() -> Vec<String> {
        let squares = |strip: u32| Vec::from_iter((0..11).filter(|square| strip >> square & 1 == 1));
        (1..1 << 11).map(|strip| pieces::link("silver", &squares(strip))).collect()
    }

    fn state(position: &Position) -> u32 {
        pieces::numbers(position).iter().map(|square| 1 << square).sum()
    }

    fn next(&strip: &u32) -> Vec<u32> {
        let is_empty = |square: &u32| strip >> square & 1 == 0;
        let slides = |from: u32| {
            (0..from).rev().take_while(is_empty).map(move |to| strip - (1 << from) + (1 << to))
        };
        (0..32).filter(|square| !is_empty(square)).flat_map(slides).collect()
    }
}
