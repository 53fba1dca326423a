use nim_core::games::grundy;

use super::Listing;
use crate::words::{GameWords, msg, t};

pub static LISTING: Listing = Listing {
    title: msg!("Grundy’s game"),
    rules: msg!("Take nothing: split a heap into two of different sizes."),
    picture: "game=grundy&heaps=8&moves=A/3",
    how: &[
        msg!(
            "Heaps of 1 and 2 cannot split, and are worth 0. A larger heap is worth the least number that no \
              split reaches, where two parts count as the nim-sum of their values. Nobody knows whether the values repeat."
        ),
        msg!("Play Nim on those values: leave their nim-sum at 0."),
    ],
    ..Listing::new(&grundy::KIND, &Words)
};

struct Words;

impl GameWords for Words {
    fn move_rule(&self, _: &str) -> String {
        t!("Split a heap into two unequal heaps.")
    }
}
