mod view;

use nim_core::games::northcott::{self, COLUMNS, Northcott, Refusal, Shift};
use nim_core::limits::MAX_ROWS;
use nim_core::{Cause, HeapId, Move, Played, Player, Position};

use super::Listing;
use crate::words::advice::Theory;
use crate::words::disguise::{self, Disguise, of_move};
use crate::words::{GameWords, Mover, msg, sentences, t, tn};

pub static LISTING: Listing = Listing {
    view: Some(view::VIEW),
    title: msg!("Northcott’s game"),
    rules: msg!("Slide your counters along their rows, and pin the others."),
    picture: "game=northcott&moves=A4",
    form: msg!("For each row, the columns of blue and of red."),
    how: &[
        msg!(
            "The gap between the two counters of a row is a Nim heap, and stepping forward takes \
             from it. Leave gaps whose nim-sum is 0."
        ),
        msg!(
            "Stepping back widens a gap, but it only puts off the end: follow just as far, and the \
             gap is as it was. When you are winning, keep closing in, or the game may never finish."
        ),
    ],
    ..Listing::new(&northcott::KIND, &Words)
};

static GAPS: Disguise = Disguise {
    secret: msg!("The gap between the counters of each row is a Nim heap."),
    headings: &[msg!("Row"), msg!("Gap")],
    is_numbered: false,
    look_at: |rows| t!("Look at row {rows}.", rows),
    changes: |from, to| t!("That changes the gap from {from} to {to}.", from, to),
};

struct Words;

impl GameWords for Words {
    fn move_rule(&self, _: &str) -> String {
        t!("Slide your counter along its row, never past the other.")
    }

    fn invitation(&self, position: &Position) -> String {
        match mover(position) {
            Player::One => t!("Your counters are blue, with a ring. Slide one either way."),
            Player::Two => t!("Your counters are red, with a dot. Slide one either way."),
        }
    }

    fn played(&self, mover: Mover, played: &Played, _: &Position) -> String {
        of_move(&played.mv, |Shift { row, to }| match mover {
            Mover::You => t!("You slid to {to} in row {row}.", to, row),
            Mover::Named(player) => t!("{player} slid to {to} in row {row}.", player, to, row),
        })
    }

    fn order(&self, position: &Position, mv: &Move) -> String {
        of_move(mv, |Shift { row, to }| match mover(position) {
            Player::One => t!("Slide the blue counter of row {row} to column {to}.", row, to),
            Player::Two => t!("Slide the red counter of row {row} to column {to}.", row, to),
        })
    }

    fn state(&self, position: &Position) -> Option<String> {
        Some(match mover(position) {
            Player::One => t!("Blue, with the rings, moves next. The dots are red’s."),
            Player::Two => t!("Red, with the dots, moves next. The rings are blue’s."),
        })
    }

    fn mover_names(&self) -> Option<[String; 2]> {
        Some([t!("Blue moves"), t!("Red moves")])
    }

    fn point_at(&self, _: &Position, mv: &Move) -> String {
        of_move(mv, |Shift { row, .. }| (GAPS.look_at)(row.to_string()))
    }

    fn has_matches(&self) -> bool {
        false
    }

    fn describe(&self, position: &Position) -> String {
        let rows = position.downcast().map(Northcott::rows).unwrap_or_default();
        sentences(&Vec::from_iter(
            (0..).map(HeapId).zip(rows).map(|(row, &columns)| standing(row, columns)),
        ))
    }

    fn unseen(&self, position: &Position, last: &Played) -> String {
        let rows = position.downcast().map(Northcott::rows).unwrap_or_default();
        of_move(&last.mv, |Shift { row, .. }| {
            rows.get(row.0).map(|&it| standing(row, it)).unwrap_or_default()
        })
    }

    fn summary(&self, position: &Position) -> String {
        let count = position.downcast().map_or(0, |board: &Northcott| board.rows().len());
        disguise::summary(position, tn!("{count} row", "{count} rows", count))
    }

    fn stuck(&self, position: &Position) -> Option<String> {
        Some(match mover(position) {
            Player::One => t!("Every blue counter is pinned to the edge."),
            Player::Two => t!("Every red counter is pinned to the edge."),
        })
    }

    fn theory(&self) -> Option<&'static dyn Theory> {
        Some(&GAPS)
    }

    fn refusal(&self, cause: &Cause) -> Option<String> {
        Some(match *cause.downcast()? {
            Refusal::TooManyRows(count) => tn!(
                "That is {count} row, and the most is {most}.",
                "That is {count} rows, and the most is {most}.",
                count,
                most = MAX_ROWS
            ),
            Refusal::OffRow(row) => {
                t!(
                    "A counter is off row {row}, whose columns run from 1 to {last}.",
                    row,
                    last = COLUMNS
                )
            }
            Refusal::SharedSquare(row) => t!("Both counters of row {row} are on one square.", row),
            Refusal::NoSuchRow(row) => t!("There is no row {row}.", row),
            Refusal::StaysPut(row) => t!("The counter in row {row} is already there.", row),
            Refusal::Blocked(row) => t!("The other counter in row {row} is in the way.", row),
        })
    }
}

fn standing(row: HeapId, [blue, red]: [u32; 2]) -> String {
    t!("In row {row}, blue is in column {blue} and red in column {red}.", row, blue, red)
}

fn mover(position: &Position) -> Player {
    position.downcast().map(Northcott::mover).unwrap_or_default()
}

/// A square's accessible name.
pub fn square(row: HeapId, column: u32, counter: Option<Player>, is_reachable: bool) -> String {
    match counter {
        Some(Player::One) => t!("Row {row}, column {column}, blue counter", row, column),
        Some(Player::Two) => t!("Row {row}, column {column}, red counter", row, column),
        None if is_reachable => t!("Row {row}, column {column}, slide here", row, column),
        None => t!("Row {row}, column {column}, empty", row, column),
    }
}
