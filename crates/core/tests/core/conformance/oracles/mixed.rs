use super::boards;
use super::sum::Sum;

pub struct Mixed;

impl Sum for Mixed {
    fn starts() -> Vec<String> {
        [
            boards("nim,upto:3,take:2-5-7,squares", 4, 8),
            boards("kayles,grundy,take:1-3-4,nim", 4, 6), boards("lasker,octal:0.137,octal:0.31", 3, 8),
        ]
        .concat()
    }
}
