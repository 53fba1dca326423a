use nim_core::Position;
use nim_core::games::lasker;

use super::Listing;
use crate::words::{GameWords, msg, t};

pub static LISTING: Listing = Listing {
    title: msg!("Lasker’s Nim"),
    rules: msg!("Take from a heap, or split one in two."),
    picture: "game=lasker&heaps=4-7&moves=B/3",
    how: &[
        msg!(
            "A heap is worth its size, except that 3 and 4 swap values, and so do 7 and 8, 11 and 12, \
              and so on. A heap of 3 can split into 1 and 2, which together are worth 3, so it is worth 4."
        ),
        msg!("Play Nim on those values: leave their nim-sum at 0."),
    ],
    no_period: msg!("Each value is within 1 of its size, so the values never repeat."),
    ..Listing::new(&lasker::KIND, &Words)
};

struct Words;

impl GameWords for Words {
    fn move_rule(&self, _: &str) -> String {
        t!("Take any number, or split a heap in two.")
    }

    fn invitation(&self, _: &Position) -> String {
        t!("Choose a heap, then take from it or split it.")
    }
}
