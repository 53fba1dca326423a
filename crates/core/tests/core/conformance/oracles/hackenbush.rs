use nim_core::{Position, Rng};

use super::{Oracle, pieces};

pub struct Hackenbush;

impl Oracle for Hackenbush {
    type State = Vec<[u32; 2]>;

    /// Random graphs, rich in cycles, loops and double edges.
    fn starts() -> Vec<String> {
        let mut rng = Rng::with_seed(1976);
        let graph = |_| {
            let (mut edges, mut last) = (Vec::new(), 0);
            for _ in 0..rng.u32(1..=9) {
                let from = rng.u32(0..=last);
                let to = if rng.u32(0..3) == 0 { rng.u32(0..=last) } else { last + 1 };
                last = last.max(to);
                edges.push(if rng.bool() { [from, to] } else { [to, from] });
            }
            rng.shuffle(&mut edges);
            pieces::link_of_pairs("hackenbush", edges.as_flattened())
        };
        (0..600).map(graph).collect()
    }

    fn state(position: &Position) -> Self::State {
        let mut edges = Vec::from_iter(pieces::pairs(position).iter().map(|&[a, b]| [a.min(b), a.max(b)]));
        edges.sort_unstable();
        edges
    }

    fn next(edges: &Self::State) -> Vec<Self::State> {
        let cut = |index| {
            let mut left = edges.clone();
            left.remove(index);
            let mut grounded = vec![0];
            while let Some(&[a, b]) =
                left.iter().find(|[a, b]| grounded.contains(a) != grounded.contains(b))
            {
                grounded.extend([a, b]);
            }
            left.retain(|[a, _]| grounded.contains(a));
            left
        };
        (0..edges.len()).map(cut).collect()
    }
}
