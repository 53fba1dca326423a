//! Misère Kayles, which has the winner of normal play but for a list of exceptions.

use nim_core::games::kayles;
use nim_core::{Assessment, Hint, Position};

use crate::words::advice::{ByValues, Theory};
use crate::words::{all_of, sentences, t};

pub struct Exceptions;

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
            (true, _) => {
                t!("Leave one of the exceptions, which loses though its nim-sum is not 0.")
            }
            (false, _) => t!("Leave a nim-sum of 0, in rows that are no exception."),
        };
        sentences(&[aim, ByValues.clue(position, hint)])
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
