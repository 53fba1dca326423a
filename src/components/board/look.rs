//! Works out how one heap should look now. Equal looks are not redrawn.

use std::ops::Range;

use nim_core::teach::Bundle;
use nim_core::{Analysis, Game, Heap, Move, MoveShape, bundles};

use super::ROOMY_LINES;
use super::layout::{Layout, MOST_LOOSE};
use crate::state::{Pairing, Scene};

/// Left of the bundles, for the bracket that joins a pair.
const BRACKET_ROOM: u32 = 3;

#[derive(Clone, Default, PartialEq)]
pub struct Look {
    pub size: u32,
    /// The largest heap on the board, if the matches stand in binary bundles.
    pub binary_up_to: Option<u32>,
    /// One for each binary bundle, largest first.
    pub ties: Vec<Tie>,
    pub lit_column: Option<u32>,
    /// The matches that the move on show would take. An empty range is a place to split.
    pub going: Option<Range<u32>>,
    /// Matches that the last move took from the end.
    pub trace: u32,
    /// Emptied places to the left and right, where gaps stay.
    pub gaps: (u32, u32),
    /// Which of this heap's places, gaps included, the last move emptied.
    pub fresh_gap: Range<u32>,
    /// The Nim heap that this one equals, in other games.
    pub twin: Option<u32>,
}

/// How a bundle stands with the others of its worth.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Tie {
    Unmarked,
    InHand,
    LeftOver,
    /// Cancelled, by a partner this many rows below; 0 if no bracket starts here.
    Paired(usize),
}

/// The largest heap that the bundles must leave room for, if the board is bundled.
pub fn binary_up_to(game: &Game, scene: &Scene) -> Option<u32> {
    (scene.bundled && game.position().is_nim()).then(|| game.setup().start.largest())
}

/// Whether this starting heap is a row whose gaps are drawn.
fn keeps_gaps(game: &Game, origin: usize) -> bool {
    let start = &game.setup().start;
    start.variants()[origin].shape() == MoveShape::Place && start.heaps()[origin].size <= MOST_LOOSE
}

/// The width that the widest line of the board may come to need.
pub fn span(game: &Game, scene: &Scene) -> u32 {
    let largest = game.setup().start.largest();
    let now = game.position().heaps().iter().map(|heap| Layout::plain(heap.size).width);
    match binary_up_to(game, scene) {
        Some(largest) => BRACKET_ROOM + Layout::binary(0, largest).width,
        None => now.fold(Layout::widest_below(largest), u32::max),
    }
}

impl Look {
    pub fn of(
        row: usize,
        game: &Game,
        scene: &Scene,
        analysis: Option<&Analysis>,
        shown: Option<Move>,
    ) -> Self {
        let position = game.position();
        let Some(&heap) = position.heaps().get(row) else { return Self::default() };
        let mut look =
            Self { size: heap.size, binary_up_to: binary_up_to(game, scene), ..Self::default() };
        if look.binary_up_to.is_some() {
            let sizes = position.sizes();
            let tie = |worth| tie(Bundle { row, worth }, &sizes, &scene.pairing);
            look.ties = bundles::split(heap.size).into_iter().map(tie).collect();
            look.lit_column = scene.lit_column;
        } else if scene.bundled {
            look.twin = analysis.and_then(|analysis| analysis.values.get(row).copied());
        }
        look.going = shown.filter(|mv| mv.touches(heap.id)).map(|mv| {
            // A count that is one whole bundle takes that bundle, wherever it stands.
            let tied = bundles::split(heap.size);
            let whole =
                tied.iter().position(|&worth| look.binary_up_to.is_some() && worth == mv.count());
            let left = whole.map_or(mv.left_of(heap.size), |index| tied[..index].iter().sum());
            left..left + mv.count()
        });
        let last = game.history().last().filter(|last| last.mv.touches(heap.id));
        if keeps_gaps(game, heap.origin) {
            look.gaps = gaps(game, row, heap);
            if let Some(last) = last {
                let from_left_end =
                    matches!(last.mv, Move::TakeAt { first: 1, .. }) && heap.size > 0;
                let start = if from_left_end {
                    look.gaps.0.saturating_sub(last.mv.count())
                } else {
                    look.gaps.0 + heap.size
                };
                look.fresh_gap = start..start + last.mv.count();
            }
        } else {
            look.trace = last.map_or(0, |last| last.mv.count());
        }
        look
    }
}

/// A gap is drawn by the part on its left, except at the left end of the row.
fn gaps(game: &Game, row: usize, heap: Heap) -> (u32, u32) {
    let in_line =
        |row: usize| game.position().heaps().get(row).filter(|other| other.origin == heap.origin);
    let before = if row.checked_sub(1).and_then(in_line).is_some() { 0 } else { heap.offset };
    let end =
        in_line(row + 1).map_or(game.setup().start.heaps()[heap.origin].size, |next| next.offset);
    (before, end - heap.offset - heap.size)
}

fn tie(bundle: Bundle, sizes: &[u32], pairing: &Pairing) -> Tie {
    let paired = |partner: usize| Tie::Paired(partner.saturating_sub(bundle.row));
    match pairing {
        // Brackets would change in every line at every move, and be too many to follow.
        Pairing::All if sizes.len() > ROOMY_LINES => {
            bundles::partner(sizes, bundle.row, bundle.worth).map_or(Tie::LeftOver, |_| paired(0))
        }
        Pairing::All => {
            bundles::partner(sizes, bundle.row, bundle.worth).map_or(Tie::LeftOver, paired)
        }
        Pairing::ByHand(_, Some(held)) if *held == bundle => Tie::InHand,
        Pairing::ByHand(cancelled, _) => {
            let pair = cancelled.chunks(2).find(|pair| pair.contains(&bundle));
            pair.and_then(|pair| pair.iter().find(|&&other| other != bundle))
                .map_or(Tie::Unmarked, |other| paired(other.row))
        }
    }
}
