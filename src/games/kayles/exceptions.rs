//! Misère Kayles, which has the winner of normal play but for a list of exceptions.

use nim_core::games::kayles;
use nim_core::notation::join;
use nim_core::{Assessment, Hint, Position};

use crate::words::advice::{ByValues, Theory};
use crate::words::{all_of, sentences, t};

/// Exceptions are made of short rows, so a trap is not looked for among thousands of moves.
const MOST_TRIED: usize = 200;

pub struct Exceptions;

/// Its rows as a board is written, such as `4-1`.
fn rows(position: &Position) -> String {
    let sizes = position.sizes().into_iter().filter(|&size| size > 0);
    Some(join(sizes, "-")).filter(|rows| !rows.is_empty()).unwrap_or_else(|| "0".into())
}

fn is_exception(position: &Position) -> bool {
    position.heaps().is_some_and(kayles::is_exception)
}

/// Whether the best move leaves an exception, and the nim-sum that it leaves.
fn left_by(position: &Position, hint: &Hint) -> (bool, u32) {
    let next = position.after(&hint.best.mv).ok();
    next.map(|next| (is_exception(&next), next.assess().nim_sum.unwrap_or(0))).unwrap_or_default()
}

impl Theory for Exceptions {
    fn why(&self, position: &Position, assessment: &Assessment) -> String {
        match (is_exception(position), assessment.nim_sum.unwrap_or(0)) {
            (false, 0) => t!(
                "The nim-sum is 0 and these rows are no exception, so they lose, as in normal play."
            ),
            (false, sum) => t!(
                "The nim-sum is {sum} and these rows are no exception, so they win, as in normal play.",
                sum
            ),
            (true, 0) => {
                t!("The nim-sum is 0, but these rows are an exception: in misère they win.")
            }
            (true, sum) => t!(
                "The nim-sum is {sum}, but these rows are an exception: in misère they lose.",
                sum
            ),
        }
    }

    fn clue(&self, position: &Position, hint: &Hint) -> String {
        let aim = match left_by(position, hint) {
            (true, _) => t!(
                "Leave an exception, which loses though its nim-sum is not 0, such as a single row of 1, 4, 9, 12 or 20. Here you can leave {rows}.",
                rows = position.after(&hint.best.mv).map(|next| rows(&next)).unwrap_or_default()
            ),
            (false, _) => t!("Leave a nim-sum of 0, as in normal play."),
        };
        let trap = position
            .moves()
            .take(MOST_TRIED)
            .filter_map(|mv| position.after(&mv).ok())
            .find(|next| next.assess().nim_sum == Some(0) && is_exception(next));
        let warning = trap.map(|next| {
            t!(
                "Do not leave {rows}: that is an exception, and wins for the other side.",
                rows = rows(&next)
            )
        });
        sentences(&[aim, warning.unwrap_or_default(), ByValues.clue(position, hint)])
    }

    fn working(&self, position: &Position, hint: &Hint) -> String {
        match left_by(position, hint) {
            (true, sum) => t!("That leaves an exception: its nim-sum is {sum}, yet it loses.", sum),
            (false, _) => t!("That leaves a nim-sum of 0, and no exception."),
        }
    }

    fn legend(&self, _: &Position) -> String {
        t!(
            "The values decide misère too, but for a few exceptions made only of rows of {sizes}.",
            sizes = all_of(&kayles::SPECIAL_SIZES)
        )
    }
}
