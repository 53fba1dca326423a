//! What the games of separate heaps share: a move replaces one heap with what it leaves.

use nim_core::Position;

use super::{Oracle, grundy, kayles, lasker, nim, octal, pyramid, squares, take, upto};

/// A game of separate heaps, which [`remains`] has the rules of.
pub trait Sum {
    fn starts() -> Vec<String>;
}

/// The two parts that each move on one heap leaves.
pub type Remains = Vec<(u32, u32)>;

fn remains(game: &str, size: u32) -> Remains {
    match game.split_once(':').unwrap_or((game, "")) {
        ("nim", _) => nim::remains(size),
        ("upto", most) => upto::remains(most, size),
        ("take", counts) => take::remains(counts, size),
        ("squares", _) => squares::remains(size),
        ("kayles", _) => kayles::remains(size),
        ("pyramid", _) => pyramid::remains(size),
        ("grundy", _) => grundy::remains(size),
        ("lasker", _) => lasker::remains(size),
        ("octal", code) => octal::remains(code, size),
        _ => panic!("{game} has no oracle for one heap"),
    }
}

/// What is left by taking each allowed count.
pub fn taking(size: u32, allowed: impl Fn(u32) -> bool) -> Remains {
    (1..=size).filter(|&count| allowed(count)).map(|count| (size - count, 0)).collect()
}

impl<S: Sum> Oracle for S {
    /// The size and game of each heap that is not empty, sorted.
    type State = Vec<(u32, String)>;

    fn starts() -> Vec<String> {
        <S as Sum>::starts()
    }

    fn state(position: &Position) -> Self::State {
        let heaps = position.heaps().unwrap();
        tidy(heaps.iter().map(|&heap| (heap.size, heaps.game_of(heap).to_string())).collect())
    }

    fn next(heaps: &Self::State) -> Vec<Self::State> {
        let mut next = Vec::new();
        for (index, (size, game)) in heaps.iter().enumerate() {
            for (left, right) in remains(game, *size) {
                let mut after = heaps.clone();
                after[index].0 = left;
                after.push((right, game.clone()));
                next.push(tidy(after));
            }
        }
        next
    }
}

fn tidy(mut heaps: Vec<(u32, String)>) -> Vec<(u32, String)> {
    heaps.retain(|&(size, _)| size > 0);
    heaps.sort_unstable();
    heaps
}
