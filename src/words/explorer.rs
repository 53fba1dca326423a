//! What the explorer says of a game's values.

use std::fmt::Write;

use nim_core::limits::MAX_HUNTED_VALUES;
use nim_core::{Period, Rule, Successor};

use super::{Msg, all_of, sentences, t, tn};

const MOST_LISTED: usize = 16;

fn some_of(numbers: &[u32]) -> String {
    let mut items: Vec<_> = numbers.iter().take(MOST_LISTED).map(u32::to_string).collect();
    if let count @ 1.. = numbers.len() - items.len() {
        items.push(tn!(context = "ends a list of numbers", "{count} more", "{count} more", count));
    }
    all_of(&items)
}

pub fn no_values(game: Msg) -> String {
    t!("{game} is not played heap by heap, so its heaps have no values to chart.", game)
}

/// A number with its digits in threes.
pub fn grouped(number: u32) -> String {
    let joint = t!(context = "between groups of three digits", ",");
    match number {
        ..1000 => number.to_string(),
        _ => grouped(number / 1000) + &joint + &(1000 + number % 1000).to_string()[1..],
    }
}

pub fn mark(is_lost: bool) -> String {
    match is_lost {
        true => t!(context = "the previous player wins", "P"),
        false => t!(context = "the next player wins", "N"),
    }
}

/// What the marks mean, and which sizes are P. They stop at `limit`, if there is one.
pub fn marks(lost: &[u32], rule: Rule, limit: Option<u32>) -> String {
    let key = t!("With one heap, the next player wins at N, and the previous player at P.");
    let why = match rule {
        Rule::Normal => t!("A size is P exactly when its value is 0."),
        Rule::Misere => t!("The values are still those of the normal rule."),
    };
    let sizes = match lost {
        [] => t!("No size marked here is P."),
        [size] => t!("The only P here is {size}, which has a dot on the chart.", size),
        _ => t!("Dots on the chart show each P: {sizes}.", sizes = some_of(lost)),
    };
    let end = limit.map(|most| {
        t!("The marks stop at size {most}: misère play of this game is solved by a search, which goes no further.", most)
    });
    sentences(&[key, why, sizes, end.unwrap_or_default()])
}

/// For a chart of the sizes up to `last`.
pub fn proved(Period { start, length }: Period, last: u32) -> String {
    let proved = t!(
        "Proved: from size {start} on, the values repeat with least period {length}.",
        start = grouped(start),
        length = grouped(length)
    );
    let shading = if start > last {
        t!("That starts past the end of this chart.")
    } else if start + length > last + 1 {
        t!("The first repeat is shaded, as far as the chart goes.")
    } else {
        t!("The first repeat is shaded.")
    };
    sentences(&[proved, shading])
}

pub fn searched(known: u32) -> String {
    if known == 0 {
        return t!("The search has not started.");
    }
    tn!(
        "The first {count} value proves no period.",
        "The first {count} values prove no period.",
        known,
        count = grouped(known)
    )
}

pub fn searched_to_the_limit(known: u32) -> String {
    sentences(&[searched(known), t!("That is as far as this search goes.")])
}

pub fn progress(known: u32) -> String {
    t!(
        "Values so far: {known}. Limit: {most}.",
        known = grouped(known),
        most = grouped(MAX_HUNTED_VALUES)
    )
}

/// A move, and what it leaves.
pub fn option(option: &Successor) -> (String, String) {
    let action = match option.taken {
        0 => t!("Split"),
        number => t!("Take {number}", number),
    };
    let left = match option.parts {
        (left, 0) => left.to_string(),
        (left, right) => format!("{left} + {right}"),
    };
    (action, left)
}

/// How the least missing value comes out.
pub fn working(size: u32, options: &[Successor], value: u32) -> String {
    let mut reached: Vec<u32> = options.iter().map(|option| option.value).collect();
    reached.sort_unstable();
    reached.dedup();
    let moves = match reached[..] {
        [] => return t!("A heap of {size} has no move, so its value is 0.", size),
        [only] => t!("The moves from {size} reach only value {only}.", size, only),
        _ => t!("The moves from {size} reach values {values}.", size, values = some_of(&reached)),
    };
    let least =
        t!("The least number missing is {value}, so it plays like a Nim heap of {value}.", value);
    sentences(&[moves, least])
}

/// Programs read this, so it is the same in every language.
pub fn csv(values: &[u32]) -> String {
    let mut text = String::from("size,grundy_value\r\n");
    for (size, value) in values.iter().enumerate() {
        let _ = write!(text, "{size},{value}\r\n");
    }
    text
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_words_promise_only_the_shading_that_the_chart_shows() {
        let endings = [(70, "this chart."), (71, "goes."), (81, "goes."), (82, "is shaded.")];
        for (last, ending) in endings {
            assert!(proved(Period { start: 71, length: 12 }, last).ends_with(ending), "to {last}");
        }
    }

    #[test]
    fn one_losing_size_is_spoken_of_as_one() {
        assert!(marks(&[0], Rule::Normal, None).contains("The only P here is 0"));
        assert!(marks(&[0, 2], Rule::Normal, None).ends_with("each P: 0 and 2."));
    }

    #[test]
    fn a_group_of_digits_keeps_its_zeros() {
        assert_eq!([999, 1000, 10_061_916].map(grouped), ["999", "1,000", "10,061,916"]);
    }
}
