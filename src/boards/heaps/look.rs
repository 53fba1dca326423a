//! Works out how one heap should look now. Equal looks are not redrawn.

use std::ops::Range;

use leptos::prelude::*;
use nim_core::teach::Bundle;
use nim_core::{Game, Heap, HeapId, HeapMove, Heaps, Move, bundles};

use super::ROOMY_LINES;
use super::layout::{Layout, MOST_LOOSE};
use crate::lazy::lazy_value;
use crate::state::{Pairing, Scene, Stage};

#[derive(Clone, Default, PartialEq)]
pub struct Look {
    /// `None` for a heap that is only a picture.
    pub id: Option<HeapId>,
    pub size: u32,
    /// The largest heap on the board, if the matches stand in binary bundles.
    pub binary_up_to: Option<u32>,
    /// One for each binary bundle, largest first.
    pub ties: Vec<Tie>,
    pub lit_column: Option<u32>,
    /// The matches that the move on show would take. An empty range is a place to split.
    pub going: Option<Range<u32>>,
    /// Whether a finger picked those matches, which then show their count.
    pub in_hand: bool,
    /// Whether the computer is about to move here.
    pub is_announced: bool,
    /// How many matches the last move took.
    pub trace: u32,
    /// Where they stood, as a bit for each place, gaps included.
    pub burnt: u32,
    /// Likewise, the places that were emptied by hand. They close up at the next move.
    pub vacant: u32,
    /// Emptied places to the left and right, where gaps stay.
    pub gaps: (u32, u32),
    /// The Nim heap that this one equals, in other games.
    pub twin: Option<u32>,
    /// Where the matches stand, and what is drawn in the emptied places before and after them.
    pub layout: Layout,
    pub before: Vec<Empty>,
    pub after: Vec<Empty>,
}

/// The class and the `x` of a gap or a burnt match.
pub type Empty = (&'static str, u32);

/// The look of each heap that is drawn, and the width that the widest line may come to need.
pub type Looks = (Vec<Look>, u32);

lazy_value! {
    part input;
    const IN_FULL: Lazy<fn(Stage, Range<usize>) -> Option<Looks>> = Look::all;
}

/// An untouched board of small Nim heaps needs none of the code that any other waits for.
pub fn looks(stage: Stage, heaps: &Heaps, rows: Range<usize>) -> Option<Looks> {
    let (game, scene) = (stage.game.read(), stage.scene.read());
    let largest = largest_at_start(&game);
    let is_bare = game.position().sizes_are_values()
        && largest <= MOST_LOOSE
        && game.history().is_empty()
        && !scene.bundled
        && stage.considered_move().is_none()
        && stage.intent.read().is_none();
    if !is_bare && let Some(in_full) = IN_FULL.get() {
        return in_full(stage, rows);
    }
    let bare = |&Heap { id, size, .. }: &Heap| {
        let layout = Layout::loose(if size <= MOST_LOOSE { size } else { 0 });
        Look { id: Some(id), size, layout, ..Look::default() }
    };
    Some((heaps[rows].iter().map(bare).collect(), Layout::row_width(largest.min(MOST_LOOSE))))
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

pub fn largest_at_start(game: &Game) -> u32 {
    game.setup().start.heaps().map_or(0, Heaps::largest)
}

/// The largest heap that the bundles must leave room for, if the board is bundled.
fn binary_up_to(game: &Game, scene: &Scene) -> Option<u32> {
    (scene.bundled && game.position().sizes_are_values()).then(|| largest_at_start(game))
}

/// Whether this starting heap is a row whose gaps are drawn.
fn keeps_gaps(start: &Heaps, origin: usize) -> bool {
    start.games()[origin].shape().has_places && start[origin].size <= MOST_LOOSE
}

fn span(game: &Game, scene: &Scene) -> u32 {
    let now = game.position().heaps().into_iter().flat_map(|heaps| heaps.iter());
    let widths = now.map(|heap| Layout::plain(heap.size).width);
    match binary_up_to(game, scene) {
        Some(largest) => Layout::binary(0, largest).width,
        None => widths.fold(Layout::widest_below(largest_at_start(game)), u32::max),
    }
}

impl Look {
    /// The look of each of these heaps in turn, with the move on show marked.
    fn all(stage: Stage, rows: Range<usize>) -> Option<Looks> {
        let (game, scene) = (&*stage.game.read(), &*stage.scene.read());
        let assessment = scene.bundled.then(|| stage.assessment.get()).flatten();
        let shares = |mv: &Move| game.position().shares_of(mv);
        let shown: Vec<_> =
            [stage.shown_move(), stage.held.get()].iter().flatten().flat_map(shares).collect();
        let (in_hand, last_touch) = (stage.aim.read().touched, stage.last_touch());
        let (start, heaps) = (game.setup().start.heaps()?, game.position().heaps()?);
        let (sizes, binary_up_to) = (heaps.sizes(), binary_up_to(game, scene));
        let last = game.history().last().map(|last| shares(&last.mv)).unwrap_or_default();
        let announced = stage.announced().as_ref().map(shares).unwrap_or_default();
        let look = |row: usize| {
            let heap = heaps[row];
            let mut look =
                Self { id: Some(heap.id), size: heap.size, binary_up_to, ..Self::default() };
            if binary_up_to.is_some() {
                let tie = |worth| tie(Bundle { row, worth }, &sizes, &scene.pairing);
                look.ties = bundles::split(heap.size).into_iter().map(tie).collect();
                look.lit_column = scene.lit_column;
            } else if scene.bundled {
                look.twin = assessment
                    .as_ref()
                    .and_then(|assessment| Some(assessment.parts.get(row)?.value));
            }
            let touches = |mv: &HeapMove| mv.heap() == heap.id;
            let in_hand = in_hand.filter(|touched| touched.heap == heap.id);
            look.in_hand = in_hand.is_some();
            look.is_announced = announced.iter().any(touches);
            look.going = shown.iter().copied().find(touches).map(|mv| match in_hand {
                Some(touched) => touched.first..touched.first + mv.count(),
                None => look.taken_by(mv),
            });
            let last = last.iter().copied().find(touches);
            if keeps_gaps(start, heap.origin) {
                look.gaps = gaps(start, heaps, row, heap);
                look.burnt = last.map_or(0, |mv| bits(look.emptied_by(mv)));
            } else {
                look.trace = last.map_or(0, HeapMove::count);
                let before = heap.size + look.trace;
                if let Some(touched) = last_touch.filter(|touched| touched.heap == heap.id) {
                    look.burnt = touched.places;
                    look.vacant = if binary_up_to.is_some() { 0 } else { touched.vacant };
                } else if binary_up_to.is_none() && before <= MOST_LOOSE {
                    look.burnt = bits(heap.size..before);
                }
            }
            look.layout = look.arranged();
            look.before = (0..look.gaps.0).map(|place| look.empty(place)).collect();
            look.after = look.emptied();
            look
        };
        Some((rows.map(look).collect(), span(game, scene)))
    }

    /// The place of each match in a loose row.
    pub fn places(&self) -> impl Iterator<Item = u32> {
        (self.gaps.0..).filter(|&place| !has_bit(self.vacant, place)).take(self.size as usize)
    }

    /// Where everything stands, with the emptied places left open.
    fn arranged(&self) -> Layout {
        if let Some(largest) = self.binary_up_to {
            return Layout::binary(self.size, largest);
        }
        let mut layout = Layout::plain(self.size);
        if self.size <= MOST_LOOSE {
            let past_burnt = u32::BITS - self.burnt.leading_zeros();
            layout.width = Layout::row_width(past_burnt.max(self.gaps.0 + self.size + self.gaps.1));
            for (stick, place) in layout.sticks.iter_mut().zip(self.places()) {
                stick.x = Layout::row_width(place);
                layout.width = layout.width.max(stick.reach().end);
            }
        }
        layout
    }

    fn empty(&self, place: u32) -> Empty {
        (if has_bit(self.burnt, place) { "match burnt" } else { "gap" }, Layout::row_width(place))
    }

    /// The gaps to the right, or else what the last move left behind.
    fn emptied(&self) -> Vec<Empty> {
        let (before, after) = self.gaps;
        if before + after > 0 {
            return (0..after).map(|place| self.empty(before + self.size + place)).collect();
        }
        let burnt = (0..MOST_LOOSE).filter(|&place| has_bit(self.burnt, place));
        let Some(largest) = self.binary_up_to else {
            return burnt.map(|place| self.empty(place)).collect();
        };
        // Bundles regroup at once, so there the trace only flares.
        let was = Layout::binary(self.size + self.trace, largest).sticks;
        let flare = |place| was.iter().find(|stick| stick.first == place && stick.worth == 1);
        burnt.filter_map(flare).map(|stick| ("match burnt gone", stick.x)).collect()
    }

    /// A count that is one whole bundle takes that bundle, wherever it stands.
    fn taken_by(&self, mv: HeapMove) -> Range<u32> {
        let tied = bundles::split(self.size);
        let whole =
            tied.iter().position(|&worth| self.binary_up_to.is_some() && worth == mv.count());
        let left = whole.map_or(mv.left_of(self.size), |index| tied[..index].iter().sum());
        left..left + mv.count()
    }

    fn emptied_by(&self, last: HeapMove) -> Range<u32> {
        let before = self.gaps.0;
        let start = if matches!(last, HeapMove::TakeAt { first: 1, .. }) && self.size > 0 {
            before.saturating_sub(last.count())
        } else {
            before + self.size
        };
        start..start + last.count()
    }
}

/// A set of places in a loose row, as a bit for each.
pub fn bits(places: impl Iterator<Item = u32>) -> u32 {
    places.fold(0, |bits, place| bits | 1_u32.unbounded_shl(place))
}

fn has_bit(bits: u32, place: u32) -> bool {
    bits.unbounded_shr(place) & 1 == 1
}

/// A gap is drawn by the part on its left, except at the left end of the row.
fn gaps(start: &Heaps, heaps: &Heaps, row: usize, heap: Heap) -> (u32, u32) {
    let in_line = |row: usize| heaps.get(row).filter(|other| other.origin == heap.origin);
    let before = if row.checked_sub(1).and_then(in_line).is_some() { 0 } else { heap.offset };
    let end = in_line(row + 1).map_or(start[heap.origin].size, |next| next.offset);
    (before, end - heap.offset - heap.size)
}

fn tie(bundle: Bundle, sizes: &[u32], pairing: &Pairing) -> Tie {
    let paired = |partner: usize| Tie::Paired(partner.saturating_sub(bundle.row));
    match pairing {
        Pairing::All => match bundles::partner(sizes, bundle.row, bundle.worth) {
            None => Tie::LeftOver,
            // Brackets would change in every line at every move, and be too many to follow.
            Some(_) if sizes.len() > ROOMY_LINES => Tie::Paired(0),
            Some(partner) => paired(partner),
        },
        Pairing::ByHand(_, Some(held)) if *held == bundle => Tie::InHand,
        Pairing::ByHand(cancelled, _) => {
            let pair = cancelled.chunks(2).find(|pair| pair.contains(&bundle));
            pair.and_then(|pair| pair.iter().find(|&&other| other != bundle))
                .map_or(Tie::Unmarked, |other| paired(other.row))
        }
    }
}
