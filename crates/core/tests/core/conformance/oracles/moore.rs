use nim_core::{Position};

use super::{Oracle, boards, sizes};

pub struct Moore;

impl Oracle for Moore {
    /// The most heaps that a move changes, and the sizes.
    type State = (usize, Vec<u32>);

    const GATHERS: bool = true;

    fn starts() -> Vec<String> {
        let families = [(1, 3, 4), (2, 3, 8), (2, 4, 4), (2, 7, 1), (3, 5, 2), (3, 4, 3), (5, 3, 2)];
        families.map(|(k, heaps, largest)| boards(&format!("moore:{k}"), heaps, largest)).concat()
    }

    fn state(position: &Position) -> Self::State {
        (position.start().game["moore:".len()..].parse().unwrap(), sizes(position))
    }

    fn next((k, sizes): &Self::State) -> Vec<Self::State> {
        let mut no_larger = vec![Vec::new()];
        for &size in sizes {
            let longer = |start: &Vec<u32>| Vec::from_iter((0..=size).map(|left| [&start[..], &[left]].concat()));
            no_larger = no_larger.iter().flat_map(longer).collect();
        }
        let changed = |after: &Vec<u32>| after.iter().zip(sizes).filter(|(a, b)| a != b).count();
        no_larger.retain(|after| (1..=*k).contains(&changed(after)));
        no_larger.into_iter().map(|after| (*k, after)).collect()
    }
}
