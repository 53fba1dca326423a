mod view;

use nim_core::games::chomp::{self, Bite, Chomp, Refusal};
use nim_core::limits::{MAX_BAR_LENGTH, MAX_BAR_WIDTH};
use nim_core::notation::plain;
use nim_core::{Assessment, Cause, Hint, Move, Outlook, Played, Position};

use super::Listing;
use crate::words::advice::Theory;
use crate::words::disguise::{self, of_move};
use crate::words::{GameWords, Mover, Msg, all_of, msg, sentences, t, tn};

pub static LISTING: Listing = Listing {
    view: Some(view::VIEW),
    title: msg!("Chomp"),
    rules: msg!("Bite into the chocolate, but leave the poisoned corner."),
    picture: "game=chomp&board=5-5-4&moves=2:4",
    form: msg!("The squares in each row, or rows by columns."),
    presets: &[
        (msg!("Two rows"), "game=chomp&board=8-8"),
        (msg!("Square bar"), "game=chomp&board=5-5-5-5-5"),
    ],
    how: &[
        msg!(
            "Chomp hides no heaps, and nobody knows a formula for it. The computer has worked out \
             every bar, from the smallest up: a bar is lost if every bite leaves one that is won."
        ),
        msg!(
            "Yet the first player can win any whole bar. Try nibbling just the far corner. If that \
             has a winning answer, then that same bite would have won as the first move. The proof \
             does not say which bite it is!"
        ),
    ],
    ..Listing::new(&chomp::KIND, &Words)
};

pub const CAPTION: Msg = msg!("The winning bites");
pub const HEADINGS: [Msg; 2] = [msg!("Bite at"), msg!("Rows left")];
pub const NO_BITE: Msg = msg!("No bite wins.");

struct Words;

impl GameWords for Words {
    fn move_rule(&self, _: &str) -> String {
        t!("Eat a square, and all below it and to its right.")
    }

    fn goal(&self, _: &Position) -> String {
        t!("Whoever is left with the poison loses.")
    }

    fn invitation(&self, _: &Position) -> String {
        t!("Choose the square where your bite begins.")
    }

    fn played(&self, mover: Mover, played: &Played, _: &Position) -> String {
        of_move(&played.mv, |Bite { row, column }| match mover {
            Mover::You => t!("You bit at row {row}, column {column}.", row, column),
            Mover::Named(player) => {
                t!("{player} bit at row {row}, column {column}.", player, row, column)
            }
        })
    }

    fn order(&self, _: &Position, mv: &Move) -> String {
        of_move(mv, |Bite { row, column }| t!("Bite at row {row}, column {column}.", row, column))
    }

    fn has_matches(&self) -> bool {
        false
    }

    fn describe(&self, position: &Position) -> String {
        let rows = all_of(position.downcast().map(Chomp::rows).unwrap_or_default());
        t!("From the poisoned row down, the rows have lengths {rows}.", rows)
    }

    fn summary(&self, position: &Position) -> String {
        let Some(bar) = position.downcast::<Chomp>() else { return String::new() };
        match *bar.rows() {
            [columns, .., last] if columns == last => {
                t!("{rows} by {columns}", rows = bar.rows().len(), columns)
            }
            _ => disguise::summary(
                position,
                tn!("{count} square", "{count} squares", count = bar.squares()),
            ),
        }
    }

    fn unspell(&self, typed: &str) -> String {
        let bar = t!("{rows} by {columns}", rows = 0_u32, columns = 0_u32);
        typed.replace(plain(&bar).trim_matches(['0', ' ']), "x")
    }

    fn stuck(&self, _: &Position) -> Option<String> {
        Some(t!("Only the poisoned square is left."))
    }

    fn theory(&self) -> Option<&'static dyn Theory> {
        Some(&Words)
    }

    fn refusal(&self, cause: &Cause) -> Option<String> {
        Some(match *cause.downcast()? {
            Refusal::Grows(row) => {
                t!(
                    "Row {row} is longer than the row before it, and no bites leave such a bar.",
                    row
                )
            }
            Refusal::TooLarge => t!(
                "The bar is too large; the most is {width} by {length}, either way round.",
                width = MAX_BAR_WIDTH,
                length = MAX_BAR_LENGTH
            ),
            Refusal::NoSquare(Bite { row, column }) => {
                t!("There is no square at row {row}, column {column}.", row, column)
            }
            Refusal::Poison => t!("The corner is poisoned: whoever is left with it has lost."),
        })
    }
}

impl Theory for Words {
    fn why(&self, _: &Position, assessment: &Assessment) -> String {
        match assessment.outlook {
            Outlook::Winning => t!("The right bite leaves a bar from which every bite loses."),
            Outlook::Losing => t!("Every bite from this bar has a winning answer."),
        }
    }

    fn clue(&self, _: &Position, _: &Hint) -> String {
        t!("No formula is known for Chomp, so every way to play was tried. Look for a star.")
    }

    fn parts(&self, position: &Position, _: &Assessment) -> String {
        sentences(&Vec::from_iter(
            position.winning_moves().iter().map(|mv| self.order(position, mv)),
        ))
    }

    fn legend(&self, _: &Position) -> String {
        t!("Chomp has no known formula, and binary is no help. A star marks each winning bite, \
            found by trying every way to play.")
    }
}

pub fn place(Bite { row, column }: Bite) -> String {
    t!("Row {row}, column {column}", row, column)
}

/// A square's accessible name.
pub fn square(bite @ Bite { row, column }: Bite, is_there: bool, wins: bool) -> String {
    match () {
        () if bite == Bite::POISON => t!("Row {row}, column {column}, poisoned", row, column),
        () if !is_there => t!("Row {row}, column {column}, eaten", row, column),
        () if wins => t!("Row {row}, column {column}, a winning bite", row, column),
        () => place(bite),
    }
}
