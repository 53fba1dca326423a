//! The daily puzzle's dates and results.

use nim_core::save::{DailyResult, Progress};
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

pub fn day_name(result: DailyResult) -> String {
    let date = long_date(result.date);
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

/// It says how many tries the puzzle took, and nothing about the heaps or the moves.
pub fn shared(DailyResult { date, misses, .. }: DailyResult, address: &str) -> String {
    let result = tn!(
        "Nim daily {date}: {marks} solved in {tries} try.",
        "Nim daily {date}: {marks} solved in {tries} tries.",
        tries = misses.saturating_add(1),
        date = date.to_string(),
        marks = "⬛".repeat(misses.min(MOST_MARKS) as usize) + "🔥",
    );
    // Outside the message, so that no direction mark can cling to the link.
    result + " " + address
}

/// Where a day's puzzle stands, in a word or two.
pub fn state(progress: &Progress, today: Date) -> String {
    match progress.day(today) {
        DailyResult { solved: true, .. } => t!("Solved today"),
        DailyResult { misses: 0, .. } if progress.try_at(today).answers().is_empty() => {
            t!("New today")
        }
        _ => t!(context = "a puzzle", "Begun"),
    }
}
