use nim_core::{Position};

use super::{Oracle, pieces};
use crate::all_sizes;

pub struct Northcott;

impl Oracle for Northcott {
    /// The rows, and which column of each pair is the mover's.
    type State = (Vec<[u32; 2]>, usize);

    const LOOPS: bool = true;

    fn starts() -> Vec<String> {
        let exists = |columns: &Vec<u32>| {
            !columns.contains(&0) && columns.chunks(2).all(|row| row[0] != row[1])
        };
        let boards = all_sizes(2, 8).chain(all_sizes(4, 8).step_by(5)).filter(exists);
        let links = boards.map(|columns| pieces::link_of_pairs("northcott", &columns));
        links.chain(["game=northcott&board=1:6-2:4-3:8".into()]).collect()
    }

    fn state(position: &Position) -> Self::State {
        (pieces::pairs(position), position.start().first as usize)
    }

    fn next((rows, side): &Self::State) -> Vec<Self::State> {
        let mut next = Vec::new();
        for (row, step) in (0..rows.len()).flat_map(|row| [(row, -1), (row, 1)]) {
            let mut moved = rows.clone();
            loop {
                let column = moved[row][*side].wrapping_add_signed(step);
                if column == 0 || column == 9 || column == rows[row][1 - side] {
                    break;
                }
                moved[row][*side] = column;
                next.push((moved.clone(), 1 - side));
            }
        }
        next
    }
}
