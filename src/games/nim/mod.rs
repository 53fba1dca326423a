use nim_core::games::nim;
use nim_core::{HeapId, HeapMove, Move, MoveShape, Played, Position, Target};

use super::Listing;
use crate::words::{GameWords, Mover, heaps, msg, t};

pub static LISTING: Listing = Listing {
    title: msg!("Nim"),
    rules: msg!("Take any number from one heap."),
    picture: &["|||", "|||!!"],
    presets: &[(msg!("Marienbad"), "heaps=1-3-5-7&rule=misere&vs=hard")],
    how: &[msg!(
        "Break each heap into bundles of 1, 2, 4 and so on, and leave every bundle with a partner. \
              That is a nim-sum of 0, which any reply spoils."
    )],
    no_period: msg!("A Nim heap’s value is its size, so the values never repeat."),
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

    fn unseen(&self, _: &Position, _: &Played) -> Option<String> {
        None
    }

    fn order(&self, _: &Position, mv: &Move) -> String {
        taken(mv).map(|(count, heap)| heaps::take(count, heap)).unwrap_or_default()
    }
}

fn taken(mv: &Move) -> Option<(u32, HeapId)> {
    let mv: HeapMove = mv.read().ok()?;
    Some((mv.count(), mv.heap()))
}
