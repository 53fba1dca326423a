use nim_core::Position;

use super::{Oracle, pieces};

pub struct Turtles;

impl Oracle for Turtles {
    type State = u32;

    fn starts() -> Vec<String> {
        pieces::rows("turtles", 9)
    }

    fn state(position: &Position) -> u32 {
        pieces::heads(position)
    }

    fn next(&heads: &u32) -> Vec<u32> {
        pieces::turned(heads, |set| set.count_ones() <= 2)
    }
}
