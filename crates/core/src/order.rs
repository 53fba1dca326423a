//! One stable sort for all short lists.
//!
//! The standard sorts are compiled afresh for each type and order, and players would download
//! four kilobytes for each. This one sorts the items' places, and then moves the items.

use std::cmp::Ordering;

pub trait Arrange<T> {
    fn arrange_by(&mut self, compare: impl Fn(&T, &T) -> Ordering);

    fn arrange_by_key<K: Ord>(&mut self, key: impl Fn(&T) -> K) {
        self.arrange_by(|one, other| key(one).cmp(&key(other)));
    }
}

impl<T> Arrange<T> for [T] {
    fn arrange_by(&mut self, compare: impl Fn(&T, &T) -> Ordering) {
        let swaps = swaps(self.len(), &|one, other| compare(&self[one], &self[other]));
        swaps.into_iter().enumerate().for_each(|(place, other)| self.swap(place, other));
    }
}

/// For each place in turn, the one to swap it with.
#[inline(never)]
fn swaps(count: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<usize> {
    let mut sources = Vec::from_iter(0..count);
    sources.sort_by(|&one, &other| compare(one, other));
    for place in 0..count {
        // An item that was before this place has been swapped away since.
        while sources[place] < place {
            sources[place] = sources[sources[place]];
        }
    }
    sources
}

#[test]
fn it_agrees_with_the_standard_stable_sort() {
    let mut rng = crate::Rng::with_seed(3);
    for count in 0..200 {
        let mut items = Vec::from_iter((0..count).map(|place| (rng.u8(..9), place)));
        let mut expected = items.clone();
        expected.sort_by_key(|item| item.0);
        items.arrange_by_key(|item| item.0);
        assert_eq!(items, expected);
    }
}
