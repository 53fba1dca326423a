use nim_core::Position;

use super::{Oracle, boards, sizes};

pub struct Count;

impl Oracle for Count {
    /// The numbers left to say, and the most that a move says.
    type State = (u32, u32);

    fn starts() -> Vec<String> {
        [1, 2, 3, 10].iter().flat_map(|step| boards(&format!("count:{step}"), 1, 40)).collect()
    }

    fn state(position: &Position) -> (u32, u32) {
        (sizes(position)[0], position.start().parameter().parse().unwrap())
    }

    fn next(&(left, step): &(u32, u32)) -> Vec<(u32, u32)> {
        (1..=step.min(left)).map(|said| (left - said, step)).collect()
    }
}
