//! A board whose heaps follow different games.

use nim_core::games::MIXED;

use super::Listing;
use crate::words::{GameWords, msg, t};

pub static LISTING: Listing = Listing {
    title: msg!("A mixed board"),
    how: &[
        msg!("Whatever its game, a heap plays like one Nim heap, whose size is called its value."),
        msg!("Play Nim on those values: leave their nim-sum at 0."),
    ],
    ..Listing::new(&MIXED, &Words)
};

struct Words;

impl GameWords for Words {
    fn move_rule(&self, _: &str) -> String {
        t!("Each heap has its own rule.")
    }
}
