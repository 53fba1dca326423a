//! What the explorer says of a game's values.

use std::fmt::Write;

use nim_core::notation::join;
use nim_core::{Period, Successor, Variant};

use super::listed;

const MOST_LISTED: usize = 16;

fn some_of(numbers: &[u32]) -> String {
    match numbers.split_at_checked(MOST_LISTED) {
        Some((first, rest)) if !rest.is_empty() => {
            format!("{} and {} more", join(first, ", "), rest.len())
        }
        _ => listed(numbers, "and"),
    }
}

pub fn losing_sizes(values: &[u32]) -> String {
    let lost: Vec<u32> =
        (0..).zip(values).filter(|(_, value)| **value == 0).map(|(size, _)| size).collect();
    match lost[..] {
        [only] => format!("A size of value 0 loses. The only one here is {only}, marked by a dot."),
        _ => format!("A size of value 0 loses. Dots mark those sizes: {}.", some_of(&lost)),
    }
}

/// For a chart of the sizes up to `last`.
pub fn period(variant: &Variant, last: u32) -> String {
    match variant.period() {
        Some(Period { start, length }) => {
            let shading = if start > last {
                "That starts past the end of this chart."
            } else if start + length > last + 1 {
                "The first repeat is shaded, as far as the chart goes."
            } else {
                "The first repeat is shaded."
            };
            format!(
                "Proved: from size {start} on, the values repeat with least period {length}. {shading}"
            )
        }
        None if *variant == Variant::Nim => {
            "A Nim heap’s value is its size, so the values never repeat.".into()
        }
        None if matches!(variant, Variant::Take(_)) => {
            "These values must repeat in the end, but the first 65,536 do not prove a period."
                .into()
        }
        None => "No period is proved for this game.".into(),
    }
}

pub fn option(option: &Successor) -> (String, String) {
    let left = match option.parts {
        (left, 0) => left.to_string(),
        (left, right) => format!("{left} + {right}"),
    };
    (if option.taken == 0 { "Split".into() } else { format!("Take {}", option.taken) }, left)
}

/// How the least missing value comes out.
pub fn working(size: u32, options: &[Successor], value: u32) -> String {
    let mut reached: Vec<u32> = options.iter().map(|option| option.value).collect();
    reached.sort_unstable();
    reached.dedup();
    if reached.is_empty() {
        return format!("A heap of {size} has no move, so its value is 0.");
    }
    format!(
        "The moves from {size} reach {} {}. The least number missing is {value}, so it plays like a Nim heap of {value}.",
        if reached.len() == 1 { "only value" } else { "values" },
        some_of(&reached),
    )
}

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
            assert!(period(&Variant::Kayles, last).ends_with(ending), "up to {last}");
        }
    }

    #[test]
    fn one_losing_size_is_spoken_of_as_one() {
        assert!(losing_sizes(&[0, 1, 2]).contains("The only one here is 0"));
        assert!(losing_sizes(&[0, 1, 0]).ends_with("those sizes: 0 and 2."));
    }
}
