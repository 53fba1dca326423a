//! Rounds, tables and places.

use nim_class::tournament::{Round, Table};

use crate::words::t;

pub fn round(number: u32) -> String {
    t!("Round {number}", number)
}

pub fn progress(round: &Round) -> String {
    let total = round.tables.len();
    t!("Tables finished: {finished} of {total}", finished = total - round.unfinished(), total)
}

pub fn score([first, second]: &[String; 2], [one, two]: [u32; 2]) -> String {
    t!("{first}: {one} · {second}: {two}", first, one, second, two)
}

pub fn ruled() -> String {
    t!(context = "a table's result", "Set by the teacher")
}

pub fn state(table: &Table) -> String {
    match (table.ruling(), table.result()) {
        (Some(_), _) => ruled(),
        (_, Some(_)) => t!(context = "a table's games", "Finished"),
        _ => t!(context = "a table's games", "Playing"),
    }
}

pub fn tie_break() -> String {
    t!(
        "Each game won is a point. A tie is broken by the points of one’s partners, added up; the computer counts as having one’s own."
    )
}
