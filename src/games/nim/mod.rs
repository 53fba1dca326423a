use nim_core::games::nim;
use nim_core::{HeapId, HeapMove, Move, MoveShape, Played, Position, Target};

use super::{Listing, NAMED_BY_BOARD};
use crate::words::{GameWords, Mover, heaps, msg, t};

pub static LISTING: Listing = Listing {
    title: msg!("Nim"),
    rules: msg!("Take any number from one heap."),
    picture: "heaps=3-5&moves=B2",
    presets: &[
        (NAMED_BY_BOARD, "heaps=2-3"),
        (NAMED_BY_BOARD, "heaps=3-4-5"),
        (msg!("Marienbad"), "heaps=1-3-5-7&rule=misere"),
        (msg!("Large"), "heaps=27-58-100-365-1000"),
    ],

    how: &[msg!(
        "Break each heap into bundles of 1, 2, 4 and so on, and leave every bundle with a partner. \
              That is a nim-sum of 0, which any reply spoils."
    )],
    no_period: msg!("A Nim heap’s value is its size, so the values never repeat."),
    ..Listing::new(&nim::KIND, &Words)
};

pub static MARIENBAD: Listing = Listing {
    title: msg!("Marienbad, the pub game"),
    rules: msg!("Rows of 1, 3, 5 and 7. The last match loses."),
    is_variant: true,
    start: "heaps=1-3-5-7&rule=misere&first=computer",
    picture: "heaps=1-3-5-7&rule=misere&moves=D2",
    ..Listing::new(&nim::KIND, &Words)
};

pub struct Words;

/// These come with the front page, so they leave out all that only other games say.
impl GameWords for Words {
    fn move_rule(&self, _: &str) -> String {
        t!("Take any number of matches.")
    }

    fn invitation(&self, _: &Position) -> String {
        t!("Choose a heap, then take any number from it.")
    }

    fn prompt(&self, target: Target, _: MoveShape, _: bool) -> String {
        target.one().map(|heap| t!("Take how many from heap {heap}?", heap)).unwrap_or_default()
    }

    fn played(&self, mover: Mover, played: &Played, _: &Position) -> String {
        taken(&played.mv).map(|(count, heap)| heaps::took(mover, count, heap)).unwrap_or_default()
    }

    fn unseen(&self, position: &Position, last: &Played) -> String {
        let heap = || position.heaps()?.named(taken(&last.mv)?.1);
        heap().map(|heap| self.holds(heap)).unwrap_or_default()
    }

    fn order(&self, _: &Position, mv: &Move) -> String {
        taken(mv).map(|(count, heap)| heaps::take(count, heap)).unwrap_or_default()
    }
}

fn taken(mv: &Move) -> Option<(u32, HeapId)> {
    let mv: HeapMove = mv.read().ok()?;
    Some((mv.count(), mv.heap()))
}
