use nim_core::Position;
use nim_core::games::written;
use nim_core::written::Rulebook;

use super::Oracle;

/// One written game stands for all; `written/naive.rs` tries the language itself.
pub struct Written;

impl Oracle for Written {
    type State = Vec<i64>;

    fn starts() -> Vec<String> {
        let code = Rulebook::encode("n -> n - k for k in {1, 4}\nn -> i | n - 1 - i for i in 1..n - 2 if prime(i)");
        (1..=7).flat_map(|a| (0..=3).map(move |b| format!("{a}-{b}"))).map(|board| format!("game=rule:{code}&board={board}")).collect()
    }

    fn state(position: &Position) -> Self::State {
        position.downcast::<written::Written>().unwrap().piles().iter().map(|pile| pile.numbers()[0]).collect()
    }

    fn next(heaps: &Self::State) -> Vec<Self::State> {
        let mut next = Vec::new();
        for (at, &size) in heaps.iter().enumerate() {
            let takes = [1, 4].into_iter().filter(|&taken| taken <= size).map(|taken| vec![size - taken]);
            let splits = [2, 3, 5].into_iter().filter(|&left| left <= size - 2).map(|left| vec![left, size - 1 - left]);
            next.extend(takes.chain(splits).map(|left| [&heaps[..at], &left, &heaps[at + 1..]].concat()));
        }
        next
    }
}
