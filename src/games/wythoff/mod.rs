mod pairs;
mod queen;
mod view;

use nim_core::games::wythoff::{self, Wythoff};
use nim_core::{Assessment, Hint, Move, MoveShape, Outlook, Played, Position, Target};

use super::Listing;
use crate::words::advice::Theory;
use crate::words::{GameWords, Mover, heaps, msg, t};

pub static LISTING: Listing = Listing {
    view: Some(view::VIEW),
    title: msg!("Wythoff’s game"),
    rules: msg!("Take from one heap, or the same number from both."),
    picture: "game=wythoff&heaps=4-6&moves=A:B2",
    how: &[
        msg!(
            "Leave a losing pair: 1 and 2, 3 and 5, 4 and 7, 6 and 10, and so on. Each starts with the least \
              number not yet used, and the differences are 1, 2, 3, 4. Their ratio nears the golden ratio."
        ),
        msg!("In misère, 0 and 1, and 2 and 2, take the place of 1 and 2."),
    ],
    ..Listing::new(&wythoff::KIND, &Words)
};

struct Words;

impl GameWords for Words {
    fn move_rule(&self, _: &str) -> String {
        t!("Take any number from one heap, or the same from both.")
    }

    fn prompt(&self, target: Target, shape: MoveShape, is_small: bool) -> String {
        match target {
            Target::All => t!("Take how many from both heaps?"),
            Target::One(_) => heaps::prompt(target, shape, is_small),
        }
    }

    fn played(&self, mover: Mover, played: &Played, now: &Position) -> String {
        match (wythoff::taken_from_both(&played.mv), mover) {
            (Some(count), Mover::You) => t!("You took {count} from both heaps.", count),
            (Some(count), Mover::Named(player)) => {
                t!("{player} took {count} from both heaps.", player, count)
            }
            (None, mover) => heaps::played(mover, played, now),
        }
    }

    fn order(&self, position: &Position, mv: &Move) -> String {
        match wythoff::taken_from_both(mv) {
            Some(count) => t!("Take {count} from both heaps.", count),
            None => heaps::order(position, mv),
        }
    }

    fn theory(&self) -> Option<&'static dyn Theory> {
        Some(&Words)
    }
}

impl Theory for Words {
    fn why(&self, position: &Position, assessment: &Assessment) -> String {
        let (a, b) = pair(position);
        match assessment.outlook {
            Outlook::Winning => {
                t!("{a} and {b} are not a losing pair, and one move can reach one.", a, b)
            }
            Outlook::Losing => t!(
                "{a} and {b} are a losing pair, and no move leads from one such pair to another.",
                a,
                b
            ),
        }
    }

    fn no_win(&self, position: &Position, assessment: &Assessment) -> String {
        self.why(position, assessment)
    }

    fn clue(&self, position: &Position, hint: &Hint) -> String {
        let ((a, b), after) = (pair(position), position.after(&hint.best.mv).map(|it| pair(&it)));
        match after.unwrap_or_default() {
            (kept, _) if kept == a => {
                t!("Take from one heap, and leave the losing pair that has a {kept} in it.", kept)
            }
            (_, kept) if kept == b => {
                t!("Take from one heap, and leave the losing pair that has a {kept} in it.", kept)
            }
            _ => t!(
                "The heaps differ by {gap}. Take from both, and leave the losing pair with that difference.",
                gap = a.abs_diff(b)
            ),
        }
    }

    fn working(&self, position: &Position, hint: &Hint) -> String {
        let (a, b) = position.after(&hint.best.mv).map(|next| pair(&next)).unwrap_or_default();
        t!("That leaves {a} and {b}, a losing pair.", a, b)
    }

    fn legend(&self, _: &Position) -> String {
        t!("Binary is no help in this game. Whoever must move from one of these pairs loses.")
    }
}

fn pair(position: &Position) -> (u32, u32) {
    position.downcast().map(Wythoff::pair).unwrap_or_default()
}
