//! Why a rule has no answer.

use std::fmt;

use crate::limits::{MAX_HEAPS, MAX_RULE_CHARS, MAX_RULE_DEPTH, MAX_RULE_LINES, MAX_RULE_NUMBERS};
use crate::notation::{NumberError, Quoted};

/// A place in a text, counting from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    /// The line.
    pub line: usize,
    /// The character in it, unless the whole line is meant.
    pub column: Option<usize>,
}

/// A refusal, and where its cause is written.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct RuleError {
    /// Where, if one place is to blame.
    pub place: Option<Place>,
    /// What.
    pub problem: Problem,
}

/// What is wrong. Positions are as [`Rulebook::write`](super::Rulebook::write) gives them.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Problem {
    /// Too many characters.
    #[error("the text has more than {MAX_RULE_CHARS} characters")]
    TooLong,
    /// Too many lines.
    #[error("the text has more than {MAX_RULE_LINES} lines")]
    TooManyLines,
    /// Too many brackets within one another.
    #[error("brackets go more than {MAX_RULE_DEPTH} deep")]
    TooDeep,
    /// A typo. Each item is a symbol or keyword, or else `number`, `name` or `end`.
    #[error("expected one of: {}", .0.join(" "))]
    Expected(Vec<&'static str>),
    /// A number, function or kind of heap that nothing defines.
    #[error("{0} is not known here")]
    UnknownName(Quoted),
    /// A function with the wrong count of numbers.
    #[error("{0} takes a different count of numbers")]
    Arguments(Quoted),
    /// One name for two numbers of a heap.
    #[error("{0} names two numbers")]
    NamedTwice(Quoted),
    /// A heap of too many numbers.
    #[error("a heap has at most {MAX_RULE_NUMBERS} numbers")]
    TooManyNumbers,
    /// A number where a condition belongs.
    #[error("expected a condition, such as n > 0")]
    NeedsCondition,
    /// The other way round.
    #[error("expected a number, and not a condition")]
    NeedsNumber,
    /// A constant that divides by 0, or the like.
    #[error("this has no value")]
    NoValue,
    /// A text without a move.
    #[error("no line gives a move")]
    NoMoveLine,
    /// A link's rule that does not decode.
    #[error("the rule in this link is damaged")]
    Damaged,
    /// A link's rule in a later version.
    #[error("the rule in this link needs a newer release")]
    Newer,
    /// An unreadable start.
    #[error(transparent)]
    Number(NumberError),
    /// A start with too many heaps.
    #[error("a start has at most {MAX_HEAPS} heaps")]
    TooManyHeaps,
    /// A heap of the start, and an example of one that a line fits.
    #[error("no line fits {0}; write a start such as {1}")]
    NoLineFits(Quoted, String),
    /// A number that 64 bits do not hold, perhaps in the moves of a heap.
    #[error("a number grew too large")]
    TooLarge(Option<String>),
    /// The heaps of a circle, ending with the first again.
    #[error("the game can go round in circles: {}", .0.join(" -> "))]
    Circle(Vec<String>),
    /// A heap whose moves take too long to list.
    #[error("{0} has too many moves to try")]
    TooManyMoves(String),
    /// The search ran out of room, after this many positions and at this one.
    #[error("no end was found within the limit, after {0} positions, at {1}")]
    NoEnd(u32, String),
    /// It ran out of steps, likewise.
    #[error("the search passed its limit of steps, after {0} positions, at {1}")]
    TooMuchWork(u32, String),
}

impl Problem {
    pub(super) fn on_line(self, line: usize) -> RuleError {
        RuleError { place: Some(Place { line, column: None }), problem: self }
    }

    /// Whether a search has spent a budget, and so can answer nothing new.
    pub fn is_final(&self) -> bool {
        matches!(self, Self::NoEnd(..) | Self::TooMuchWork(..))
    }
}

impl From<Problem> for RuleError {
    fn from(problem: Problem) -> Self {
        Self { place: None, problem }
    }
}

impl fmt::Display for RuleError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.place {
            Some(Place { line, column: Some(column) }) => write!(f, "{line}:{column}: ")?,
            Some(Place { line, .. }) => write!(f, "{line}: ")?,
            None => {}
        }
        self.problem.fmt(f)
    }
}

/// Why a question has not been answered.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Halt {
    /// The effort is spent. Asking again goes on from there.
    #[error("the work is not finished")]
    Paused,
    /// It never will be.
    #[error(transparent)]
    Refused(#[from] RuleError),
}
