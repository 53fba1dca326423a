use nim_core::games::squares;

use super::Listing;
use crate::words::{GameWords, msg, t};

pub static LISTING: Listing = Listing {
    title: msg!("Take a square"),
    rules: msg!("Take 1, 4, 9, 16 or any other square number."),
    start: "game=squares&heaps=11-17",
    picture: "game=squares&heaps=11&moves=A4",
    how: &[
        msg!(
            "Work upward from 0. Each size is worth the least number that is not the value of a size one move \
              away. Heaps of 2, 5, 7, 10, 12, 15, 17 and 20 are worth 0, and no formula is known."
        ),
        msg!("Play Nim on those values: leave their nim-sum at 0."),
    ],
    ..Listing::new(&squares::KIND, &Words)
};

struct Words;

impl GameWords for Words {
    fn move_rule(&self, _: &str) -> String {
        t!("Take a square number of matches (1, 4, 9…).")
    }
}
