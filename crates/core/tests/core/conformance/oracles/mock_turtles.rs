use nim_core::Position;

use super::{Oracle, pieces};

pub struct MockTurtles;

impl Oracle for MockTurtles {
    type State = u32;

    fn starts() -> Vec<String> {
        pieces::rows("mock-turtles", 9)
    }

    fn state(position: &Position) -> u32 {
        pieces::heads(position)
    }

    fn next(&heads: &u32) -> Vec<u32> {
        pieces::turned(heads, |set| set.count_ones() <= 3)
    }
}
