//! Which legal move a touch stands for. Matches are counted from 0 at the left.

use std::ops::Range;

use nim_core::{Heap, HeapMove, Move, Position, Target};

use crate::boards::heaps::share_of;

/// A move, and the matches that it takes. A split takes none, from where it cuts.
pub type Pick = (Move, Range<u32>);

/// What may be done with one heap of a position.
pub struct Options {
    position: Position,
    target: Target,
    pub heap: Heap,
    pub place_matters: bool,
    /// The player has chosen to split a heap that could be taken from.
    pub only_splits: bool,
    /// The counts on offer, least first.
    counts: Vec<u32>,
}

impl Options {
    pub fn new(position: &Position, target: Target, heap: Heap) -> Option<Self> {
        let place_matters = position.heaps()?.game_of(heap).shape().has_places;
        let mut counts = Vec::new();
        for count in position
            .offer(target)
            .iter()
            .filter_map(|mv| share_of(position, mv))
            .map(HeapMove::count)
        {
            if let (1.., Err(place)) = (count, counts.binary_search(&count)) {
                counts.insert(place, count);
            }
        }
        Some(Self {
            position: position.clone(),
            target,
            heap,
            place_matters,
            only_splits: false,
            counts,
        })
    }

    /// As many of the swept matches as may go, from where the sweep began. In a game with nothing
    /// to take, they part from those that lie ahead.
    pub fn swept(&self, run: Range<u32>, rightwards: bool) -> Option<Pick> {
        let all = run.end - run.start;
        let fewer = self.counts.iter().rev().copied().filter(|&count| count < all);
        let from_the_start = |count| {
            if rightwards { run.start..run.start + count } else { run.end - count..run.end }
        };
        (std::iter::once(all).chain(fewer))
            .find_map(|count| self.taking(from_the_start(count)))
            .or_else(|| self.splitting(if rightwards { run.end } else { run.start }))
    }

    /// A match and those beyond it. Where the place matters, it joins the matches `in_hand` if it
    /// can, and is otherwise one of the fewest that may go.
    pub fn tapped(&self, index: u32, in_hand: Option<Range<u32>>) -> Option<Pick> {
        if !self.place_matters {
            return self.taking(index..self.heap.size).or_else(|| self.splitting(index));
        }
        let joined = in_hand
            .filter(|held| index + 1 == held.start || index == held.end)
            .map(|held| held.start.min(index)..held.end.max(index + 1));
        let around = self.counts.iter().flat_map(|&count| {
            ((index + 1).saturating_sub(count)..=index).rev().map(move |first| first..first + count)
        });
        joined.into_iter().chain(around).find_map(|run| self.taking(run))
    }

    fn taking(&self, run: Range<u32>) -> Option<Pick> {
        let (heap, count) = (self.heap.id, run.end - run.start);
        let mv = match self.place_matters && run.end != self.heap.size {
            true => HeapMove::TakeAt { heap, count, first: run.start + 1 },
            false => HeapMove::Take { heap, count },
        };
        Some((self.legal(mv).filter(|_| !self.only_splits)?, run))
    }

    fn splitting(&self, left: u32) -> Option<Pick> {
        let mv = HeapMove::Split { heap: self.heap.id, left };
        Some((self.legal(mv)?, left..left))
    }

    fn legal(&self, share: HeapMove) -> Option<Move> {
        Some(self.position.with_share(self.target, share))
            .filter(|mv| self.position.after(mv).is_ok())
    }
}

#[cfg(test)]
mod tests {
    use nim_core::{Registry, Start};

    use super::*;

    fn options(game: &str, size: u32) -> Options {
        let start = Start { game: game.into(), heaps: Some(size.to_string()), ..Start::default() };
        let position = Registry::ALL.open(&start).unwrap();
        let heap = position.heaps().unwrap()[0];
        Options::new(&position, Target::One(heap.id), heap).unwrap()
    }

    fn text(pick: Option<Pick>) -> String {
        pick.map_or("none".into(), |(mv, run)| format!("{mv} {run:?}"))
    }

    #[test]
    fn a_sweep_takes_what_it_may_from_where_it_began() {
        for (game, run, rightwards, expected) in [
            ("nim", 1..4, true, "A3 1..4"),
            ("upto:3", 2..8, true, "A3 2..5"),
            ("upto:3", 2..8, false, "A3 5..8"),
            ("take:2-5", 0..4, true, "A2 0..2"),
            ("take:2-5", 3..4, true, "none"),
            ("kayles", 2..7, true, "A2@3 2..4"),
            ("kayles", 5..10, false, "A2 8..10"),
            ("grundy", 0..3, true, "A/3 3..3"),
            ("grundy", 0..5, true, "none"),
        ] {
            assert_eq!(text(options(game, 10).swept(run, rightwards)), expected, "{game}");
        }
    }

    #[test]
    fn a_tap_reaches_to_the_end_unless_the_place_matters() {
        for (game, index, in_hand, expected) in [
            ("nim", 6, None, "A4 6..10"),
            ("upto:3", 6, None, "none"),
            ("kayles", 6, None, "A1@7 6..7"),
            ("kayles", 6, Some(5..6), "A2@6 5..7"),
            ("kayles", 6, Some(4..6), "A1@7 6..7"),
            ("grundy", 6, None, "A/6 6..6"),
        ] {
            assert_eq!(text(options(game, 10).tapped(index, in_hand)), expected, "{game}");
        }
    }
}
