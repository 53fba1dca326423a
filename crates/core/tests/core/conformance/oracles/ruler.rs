use nim_core::Position;

use super::{Oracle, pieces};

pub struct Ruler;

impl Oracle for Ruler {
    type State = u32;

    fn starts() -> Vec<String> {
        pieces::rows("ruler", 9)
    }

    fn state(position: &Position) -> u32 {
        pieces::heads(position)
    }

    fn next(&heads: &u32) -> Vec<u32> {
        pieces::turned(heads, |set| !format!("{set:b}").contains("01"))
    }
}
