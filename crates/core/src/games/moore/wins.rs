//! Lists winning moves by writing the new sizes one binary column at a time, from the highest.
//!
//! A heap that has lost a 1 in a higher column is free: any lower digits leave it smaller. As in
//! Moore's proof, a column can always be mended with the free heaps or by freeing a few more, so
//! no branch is wasted, however many moves there are.

use super::{Moore, Takes};
use crate::limits::MAX_WINS_LISTED;
use crate::{HeapId, Rule, bundles};

/// A set of heaps, one bit for each.
type Set = u32;

pub(super) fn winning_moves(position: &Moore) -> Vec<Takes> {
    let sizes = position.heaps.sizes();
    let mut listing = Listing { position, sizes, columns: Vec::new(), wins: Vec::new() };
    listing.mend(&bundles::columns(position.heaps.largest()), 0);
    listing.wins
}

struct Listing<'a> {
    position: &'a Moore,
    sizes: Vec<u32>,
    /// The heaps that keep a 1 in each column written so far.
    columns: Vec<Set>,
    /// In order.
    wins: Vec<Takes>,
}

impl Listing<'_> {
    /// Writes the columns of these worths in every way. `None` means that the list is full.
    fn mend(&mut self, worths: &[u32], free: Set) -> Option<()> {
        let [worth, lower @ ..] = worths else { return self.record() };
        let has_one = |&heap: &usize| bundles::has(self.sizes[heap], *worth);
        let bound =
            (0..self.sizes.len()).filter(has_one).fold(0, |set, heap| set | 1 << heap) & !free;
        let only_singles = lower.is_empty() && self.columns.iter().all(|&ones| ones == 0);
        let wanted = u32::from(only_singles && self.position.rule == Rule::Misere);
        let reach = self.position.reach;
        for dropped in 0..=bound.count_ones().min(reach - free.count_ones()) {
            let added =
                (wanted + reach + 1 - (bound.count_ones() - dropped) % (reach + 1)) % (reach + 1);
            if added > free.count_ones() {
                continue;
            }
            each_subset(bound, dropped, 0, &mut |dropped| {
                each_subset(free, added, 0, &mut |added| {
                    self.columns.push(bound ^ dropped | added);
                    self.mend(lower, free | dropped)?;
                    self.columns.pop().map(drop)
                })
            })?;
        }
        Some(())
    }

    fn record(&mut self) -> Option<()> {
        let left = |heap| self.columns.iter().fold(0, |size, ones| 2 * size + (ones >> heap & 1));
        let taken = |(heap, size): (usize, &u32)| (HeapId(heap), size - left(heap));
        let takes = self.sizes.iter().enumerate().map(taken).filter(|&(_, count)| count > 0);
        let win = Takes(takes.collect());
        if !win.0.is_empty() {
            self.wins.insert(self.wins.partition_point(|earlier| *earlier < win), win);
        }
        (self.wins.len() < MAX_WINS_LISTED).then_some(())
    }
}

/// Visits `chosen` with each choice of `count` more heaps from `set`, until a visit gives `None`.
fn each_subset(
    mut set: Set,
    count: u32,
    chosen: Set,
    visit: &mut dyn FnMut(Set) -> Option<()>,
) -> Option<()> {
    if count == 0 {
        return visit(chosen);
    }
    while set.count_ones() >= count {
        let first = 1 << set.trailing_zeros();
        set ^= first;
        each_subset(set, count - 1, chosen | first, visit)?;
    }
    Some(())
}
