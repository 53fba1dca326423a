use nim_core::{Position};

use super::{Oracle, boards, sizes};

pub struct Fibonacci;

impl Oracle for Fibonacci {
    /// The size, and the most that may be taken.
    type State = (u32, u32);

    fn starts() -> Vec<String> {
        let limits = ["", "&limit=1", "&limit=2", "&limit=4", "&limit=7", "&limit=20", "&limit=999"];
        let with_limits = |board: String| limits.map(|limit| format!("{board}{limit}"));
        boards("fibonacci", 1, 100).into_iter().flat_map(with_limits).collect()
    }

    fn state(position: &Position) -> (u32, u32) {
        let size = sizes(position)[0];
        (size, position.start().limit.map_or_else(|| size - 1, |limit| limit.parse().unwrap()))
    }

    fn next(&(size, limit): &(u32, u32)) -> Vec<(u32, u32)> {
        (1..=limit).map(|count| (size - count, (2 * count).min(size - count))).collect()
    }
}
