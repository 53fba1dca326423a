use nim_core::Position;

use super::{Oracle, boards, pieces};

pub struct Staircase;

impl Oracle for Staircase {
    type State = Vec<u32>;

    fn starts() -> Vec<String> {
        [boards("staircase", 5, 2), boards("staircase", 4, 3), boards("staircase", 3, 6)].concat()
    }

    fn state(position: &Position) -> Vec<u32> {
        pieces::numbers(position)
    }

    fn next(steps: &Vec<u32>) -> Vec<Vec<u32>> {
        let mut next = Vec::new();
        for step in 0..steps.len() {
            let mut moved = steps.clone();
            while moved[step] > 0 {
                moved[step] -= 1;
                if step > 0 {
                    moved[step - 1] += 1;
                }
                next.push(moved.clone());
            }
        }
        next
    }
}
