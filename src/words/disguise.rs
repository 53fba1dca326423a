//! What the games with boards of their own say alike.

use std::str::FromStr;

use nim_core::games::BoardError;
use nim_core::notation::NumberError;
use nim_core::{Assessment, Cause, Column, Grounds, HeapId, Hint, Move, Position, Win};

use crate::games;
use crate::words::advice::{ByValues, Theory};
use crate::words::{Msg, any_of, errors, sentences, t};

/// A board's text that is longer than this is no summary.
const LONGEST_SUMMARY: usize = 20;

/// The theory of a game that hides Nim heaps in its board.
pub struct Disguise {
    /// Where the heaps are.
    pub secret: Msg,
    /// What each row of the table is, and then its numbers.
    pub headings: &'static [Msg],
    /// Whether the parts are known by their numbers, not their letters.
    pub is_numbered: bool,
    /// Points to a list of parts.
    pub look_at: fn(String) -> String,
    /// What a move does to the value of its part.
    pub changes: fn(u32, u32) -> String,
}

impl Theory for Disguise {
    fn why(&self, position: &Position, assessment: &Assessment) -> String {
        match assessment.grounds {
            Grounds::LastBigPart(_) => t!(
                "In this misère ending only one heap is bigger than 1, and it can be cut to leave \
                 an odd number of 1s."
            ),
            _ => ByValues.why(position, assessment),
        }
    }

    fn no_win(&self, position: &Position, assessment: &Assessment) -> String {
        let why = match assessment.grounds {
            Grounds::NimSum(_) => {
                t!("Here they cancel (their nim-sum is 0), and any move spoils that.")
            }
            _ => self.why(position, assessment),
        };
        sentences(&[self.secret.text(), why])
    }

    fn clue(&self, position: &Position, hint: &Hint) -> String {
        let (method, place) = match &hint.column {
            Some(Column { worth, parts }) => {
                let names: Vec<_> = parts.iter().map(|&part| self.part_name(part)).collect();
                (
                    t!("In binary, the highest odd column is the {worth}s.", worth),
                    (self.look_at)(any_of(&names)),
                )
            }
            // The move may fill a heap that is empty now, and so not to be seen.
            None => (
                t!("This is the misère ending: leave an odd number of 1s, and nothing bigger."),
                games::of(position).point_at(position, &hint.best.mv),
            ),
        };
        sentences(&[self.secret.text(), method, place])
    }

    fn working(&self, position: &Position, hint: &Hint) -> String {
        let Win { from, to, .. } = hint.best;
        let why = match position.assess().grounds {
            Grounds::NimSum(sum) => t!(
                "The nim-sum is {sum}, and {from}\u{a0}⊕\u{a0}{sum}\u{a0}=\u{a0}{to}, so every \
                 column is then even.",
                sum,
                from,
                to
            ),
            _ => ByValues.working(position, hint),
        };
        sentences(&[(self.changes)(from, to), why])
    }

    fn legend(&self, _: &Position) -> String {
        self.secret.text()
    }

    fn headings(&self, _: &Position) -> Vec<String> {
        self.headings.iter().map(|heading| heading.text()).collect()
    }

    fn part_name(&self, part: HeapId) -> String {
        if self.is_numbered { (part.0 + 1).to_string() } else { part.to_string() }
    }
}

/// What is said of a move, given as its game's own type.
pub fn of_move<M: FromStr>(mv: &Move, say: impl FnOnce(M) -> String) -> String {
    mv.read().map(say).unwrap_or_default()
}

/// The board as its field holds it, or else something shorter.
pub fn summary(position: &Position, shorter: String) -> String {
    let start = position.start();
    let pieces = Some(start.pieces()).filter(|text| text.len() <= LONGEST_SUMMARY);
    pieces.map_or(shorter, |pieces| games::of(position).spell(pieces))
}

/// A heap's letter and size, on the board.
pub fn tag(heap: HeapId, size: u32) -> String {
    t!("{heap}: {size}", heap, size)
}

/// Why text is not a board of any game.
pub fn unreadable(cause: &Cause) -> Option<String> {
    Some(match cause.downcast()? {
        BoardError::HeapsGiven(board) => {
            t!("This game has no heaps; give its board instead, such as board={board}.", board)
        }
        BoardError::BoardGiven(heaps) => {
            t!("This game starts from heaps, not a board, such as heaps={heaps}.", heaps)
        }
        BoardError::Empty => t!("The board is empty."),
        BoardError::Number(NumberError::Negative(text)) => t!(
            "{text} has a minus sign, and no number on a board is negative.",
            text = errors::quoted(text)
        ),
        BoardError::Number(error) => errors::number(error),
        BoardError::NotAPair(text) => t!(
            "{text} is not a pair; join each two numbers with a colon, such as 1:6.",
            text = errors::quoted(text)
        ),
        _ => return None,
    })
}
