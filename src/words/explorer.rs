//! What the explorer says of a game's values.

use std::fmt::Write;

use nim_core::notation::join;
use nim_core::{Successor, Variant};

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
    format!("A size of value 0 loses. Dots mark those sizes: {}.", some_of(&lost))
}

pub fn period(variant: &Variant) -> String {
    match variant.period() {
        Some(period) => format!(
            "Proved: from size {} on, the values repeat with least period {}. The first repeat is shaded.",
            period.start, period.length
        ),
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
