//! The daily puzzles' dates and results.

use nim_core::notation::join;
use nim_core::puzzles::{Puzzle, Tier};
use nim_core::save::{DailyResult, Puzzles};
use nim_core::teach::Date;

use super::{t, tn};
use crate::platform::clock;

const MOST_MARKS: u32 = 9;

pub fn long_date(date: Date) -> String {
    clock::spell(date, r#"{"dateStyle":"long"}"#)
}

pub fn month_name(date: Date) -> String {
    clock::spell(date, r#"{"month":"long","year":"numeric"}"#)
}

/// From Monday on.
pub fn weekdays() -> impl Iterator<Item = String> {
    // That month began on a Monday.
    (1..=7).map(|day| clock::spell(Date { year: 2024, month: 1, day }, r#"{"weekday":"narrow"}"#))
}

pub fn tier(tier: Tier) -> String {
    match tier {
        Tier::Easy => t!(context = "the easiest of a day's puzzles", "Warm-up"),
        Tier::Nim => t!("Nim"),
        Tier::Hard => t!(context = "the hardest of a day's puzzles", "Tough one"),
    }
}

pub fn day_name(date: Date, result: DailyResult) -> String {
    let date = long_date(date);
    match result {
        DailyResult { solved: true, .. } => t!("{date}, solved", date),
        DailyResult { misses: 1.., .. } => t!("{date}, tried", date),
        _ => date,
    }
}

pub fn streak(days: u32) -> String {
    match days {
        0 => t!("Solve one to start a streak."),
        _ => tn!("{days} day in a row", "{days} days in a row", days),
    }
}

pub fn time_to_next(minutes: u32) -> String {
    t!("Next puzzle in {hours} h {minutes} min", hours = minutes / 60, minutes = minutes % 60)
}

pub fn solved(result: DailyResult) -> String {
    tn!(
        "Solved in {tries} try.",
        "Solved in {tries} tries.",
        tries = result.misses.saturating_add(1)
    )
}

/// It says how many tries each took, and nothing about the games or the moves.
pub fn shared(puzzles: &Puzzles, date: Date, address: &str) -> String {
    let marks = |own: Tier| {
        let DailyResult { misses, solved } = puzzles.day(date, own);
        format!(
            "{} {}{}",
            tier(own),
            "⬛".repeat(misses.min(MOST_MARKS) as usize),
            if solved { "🔥" } else { "⬜" }
        )
    };
    // The link is outside the message, so that no direction mark can cling to it.
    t!(
        "Nim daily {date}: {results}",
        date = date.to_string(),
        results = join(Tier::ALL.map(marks), " · ")
    ) + " "
        + address
}

/// Where one of a day's puzzles stands, in a word.
pub fn state(puzzles: &Puzzles, date: Date, tier: Tier) -> String {
    match puzzles.day(date, tier) {
        DailyResult { solved: true, .. } => t!(context = "a puzzle", "Solved"),
        DailyResult { misses: 0, .. } if puzzles.answers(Puzzle::Daily(date, tier)).is_empty() => {
            t!(context = "a puzzle", "New")
        }
        _ => t!(context = "a puzzle", "Begun"),
    }
}
