use nim_core::Position;

use super::{Oracle, boards, sizes};

pub struct Wythoff;

impl Oracle for Wythoff {
    type State = (u32, u32);

    fn starts() -> Vec<String> {
        boards("wythoff", 2, 40)
    }

    fn state(position: &Position) -> (u32, u32) {
        (sizes(position)[0], sizes(position)[1])
    }

    fn next(&(a, b): &(u32, u32)) -> Vec<(u32, u32)> {
        let from_a = (0..a).map(|left| (left, b));
        let from_b = (0..b).map(|left| (a, left));
        let from_both = (1..=a.min(b)).map(|count| (a - count, b - count));
        from_a.chain(from_b).chain(from_both).collect()
    }
}
