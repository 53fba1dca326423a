use std::collections::BTreeSet;

use nim_core::Position;

use super::{Oracle, pieces};
use crate::all_sizes;

pub struct Chomp;

impl Oracle for Chomp {
    /// The row and column of each square, from 0.
    type State = BTreeSet<(u32, u32)>;

    fn starts() -> Vec<String> {
        let bars = all_sizes(5, 6).chain(all_sizes(3, 12));
        let bars = bars.filter(|rows| rows[0] > 0 && rows.iter().rev().is_sorted());
        // Twelve rows are more than the table has, so these are turned on their side.
        let tall = (0..=12).map(|long| [vec![3; long], vec![2; 12 - long]].concat());
        bars.chain(tall).map(|rows| pieces::link("chomp", &rows)).collect()
    }

    fn state(position: &Position) -> Self::State {
        let rows = (0..).zip(pieces::numbers(position));
        rows.flat_map(|(row, length)| (0..length).map(move |column| (row, column))).collect()
    }

    fn next(squares: &Self::State) -> Vec<Self::State> {
        let bite = |&(row, column): &(u32, u32)| {
            squares.iter().copied().filter(|&(r, c)| r < row || c < column).collect()
        };
        squares.iter().filter(|&&square| square != (0, 0)).map(bite).collect()
    }
}
