mod exceptions;

use nim_core::games::kayles;

use super::Listing;
use crate::words::advice::Theory;
use crate::words::{GameWords, msg, t};

pub static LISTING: Listing = Listing {
    title: msg!("Kayles"),
    rules: msg!("Take one match, or two that touch. The gaps stay."),
    picture: "game=kayles&heaps=10&moves=A1@3.B2@4",
    how: &[
        msg!(
            "One row is won by cutting it into two equal parts, and then copying each move. For several, \
              play Nim on their values: rows of 1 to 9 are worth 1, 2, 3, 1, 4, 3, 2, 1 and 4."
        ),
        msg!(
            "Misère has the same winner, but for a few exceptions that Sibert and Conway listed in 1992. \
              A single row loses at 1, 4, 9, 12 and 20."
        ),
        msg!(
            "With E for an even number of rows of the listed sizes, D for an odd number, and no other row, \
             the exceptions that win are E(5) E(4,1); E(17,12,9) E(20,4,1); and 25 E(17,12,9) D(20,4,1). Those that lose are \
             D(5) D(4,1); E(5) D(4,1); D(9) E(4,1); 12 E(4,1); E(17,12,9) D(20,4,1); and 25 D(9) D(4,1)."
        ),
    ],
    ..Listing::new(&kayles::KIND, &Words)
};

struct Words;

impl GameWords for Words {
    fn move_rule(&self, _: &str) -> String {
        t!("Take 1 match, or 2 that touch.")
    }

    fn theory(&self) -> Option<&'static dyn Theory> {
        Some(&exceptions::Exceptions)
    }
}
