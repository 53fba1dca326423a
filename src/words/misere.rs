//! How heaps explain themselves where Nim's misère ending would be wrong.

use nim_core::{Assessment, Outlook, Position};

use super::advice::Theory;
use super::t;

pub struct SearchWords;

impl Theory for SearchWords {
    fn why(&self, _: &Position, assessment: &Assessment) -> String {
        match assessment.outlook {
            Outlook::Winning => t!("Every way to play was tried, and there is a move that wins."),
            Outlook::Losing => {
                t!("Every way to play was tried, and each move has a winning reply.")
            }
        }
    }

    fn legend(&self, _: &Position) -> String {
        t!("In misère, the heaps’ values do not decide this game. A search does.")
    }
}
