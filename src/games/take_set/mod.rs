use nim_core::Position;
use nim_core::games::take_set;
use nim_core::notation::parse_numbers;

use super::{Counts, Listing};
use crate::words::{GameWords, any_of, msg, t, tn};

pub static LISTING: Listing = Listing {
    title: msg!("Take from a set"),
    rules: msg!("Only some counts may be taken, and you can choose which."),
    picture: "game=take:1-3-4&heaps=5-8&moves=B4",
    counts: Some(Counts {
        is_list: true,
        is_digits: false,
        ..Counts::number(msg!("Counts allowed"), "1 3 4")
    }),
    how: &[
        msg!(
            "Work upward from 0. Each size is worth the least number that is not the value of a size one move \
              away. Sooner or later the values repeat."
        ),
        msg!("Play Nim on those values: leave their nim-sum at 0."),
    ],
    no_period: msg!(
        "These values must repeat in the end, but the first 65,536 do not prove a period."
    ),
    ..Listing::new(&take_set::KIND, &Words)
};

struct Words;

impl GameWords for Words {
    fn name(&self, position: &Position) -> Option<String> {
        Some(t!(
            context = "the name of a game",
            "Take {counts}",
            counts = any_of(&parse_numbers(position.start().parameter()).ok()?)
        ))
    }

    fn is_named_by_its_rule(&self) -> bool {
        true
    }

    fn move_rule(&self, counts: &str) -> String {
        let counts = parse_numbers(counts).unwrap_or_default();
        let last = counts.last().copied().unwrap_or(1);
        tn!("Take {counts} match.", "Take {counts} matches.", last, counts = any_of(&counts))
    }
}
