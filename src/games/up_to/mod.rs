use nim_core::Position;
use nim_core::games::up_to;
use nim_core::notation::parse_number;

use super::{Counts, Listing};
use crate::words::{GameWords, msg, t, tn};

pub static LISTING: Listing = Listing {
    title: msg!("Take up to a limit"),
    rules: msg!("Take a few matches from one heap, up to a limit."),
    picture: "game=upto:3&heaps=10&moves=A3",
    counts: Some(Counts::number(msg!("Most to take"), "3")),
    presets: &[(msg!(context = "a game", "21"), "heaps=21&game=upto:3&rule=misere")],
    how: &[
        msg!(
            "Whatever one side takes, the other can make it up to one more than the limit. So a heap is worth \
              its remainder after dividing by that number: with takes of 1 to 3, a heap of 9 is worth 1."
        ),
        msg!("Play Nim on those values: leave their nim-sum at 0."),
    ],
    ..Listing::new(&up_to::KIND, &Words)
};

struct Words;

impl GameWords for Words {
    fn name(&self, position: &Position) -> Option<String> {
        Some(t!("Take 1 to {most}", most = position.start().parameter()))
    }

    fn is_named_by_its_rule(&self) -> bool {
        true
    }

    fn move_rule(&self, most: &str) -> String {
        match parse_number(most).unwrap_or(1) {
            1 => t!("Take 1 match."),
            2 => t!("Take 1 or 2 matches."),
            most => tn!("Take 1 to {most} match.", "Take 1 to {most} matches.", most),
        }
    }
}
