//! The text of boards and their moves, for the games that are not played with matches.

use std::error::Error;
use std::ops::Range;

use crate::limits::MAX_EDGES;
use crate::notation::{
    LinkError, NumberError, Quoted, UnreadableMove, digits, parse_numbers, plain,
};
use crate::{Cause, IllegalMove, Rule, SetupError, Start};

/// Why text is not a board of any game.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BoardError {
    /// `heaps=` for a game that starts from `board=`, with an example of that.
    #[error("this game has no heaps; give its board, such as board={0}")]
    HeapsGiven(&'static str),
    /// `board=` for a game that starts from `heaps=`, with an example of that.
    #[error("this game starts from heaps, such as heaps={0}")]
    BoardGiven(&'static str),
    /// Nothing on the board.
    #[error("the board is empty")]
    Empty,
    /// Something that is not a whole number.
    #[error("in its board, {0}")]
    Number(#[from] NumberError),
    /// Something that is not two numbers.
    #[error("{0} is not a pair; join two numbers with a colon, such as 1:6")]
    NotAPair(Quoted),
}

/// A start that one game refuses for a reason of its own.
pub(super) fn impossible(cause: impl Error + Send + Sync + 'static) -> SetupError {
    SetupError::Own(Cause::new(cause))
}

/// A move that one game refuses for a reason of its own.
pub(super) fn illegal(cause: impl Error + Send + Sync + 'static) -> IllegalMove {
    IllegalMove::Own(Cause::new(cause))
}

impl From<BoardError> for LinkError {
    fn from(error: BoardError) -> Self {
        impossible(error).into()
    }
}

/// The board that a start gives, or else the game's own.
pub(super) fn text<'a>(start: &'a Start, own: &'static str) -> Result<&'a str, BoardError> {
    match start.heaps {
        Some(_) => Err(BoardError::HeapsGiven(own)),
        None => Ok(start.board.as_deref().unwrap_or(own)),
    }
}

/// A board on its own, as a random draw gives it.
pub(super) fn drawn(board: String) -> Start {
    Start::on_board("", board, Rule::Normal)
}

/// One or more whole numbers, as people type them.
pub(super) fn numbers(text: &str) -> Result<Vec<u32>, BoardError> {
    Some(parse_numbers(text)?).filter(|numbers| !numbers.is_empty()).ok_or(BoardError::Empty)
}

/// Whether a character only sets the pieces of a board apart.
pub(super) fn is_separator(c: char) -> bool {
    " ,;-()[]{}".contains(c)
}

/// Plain text, without the punctuation of a sentence that ended in it.
pub(super) fn tidy(text: &str) -> String {
    plain(text).trim_end_matches([' ', '.', '!', '?']).into()
}

/// A number in a text, and the separators before it.
struct Token<'a> {
    before: &'a str,
    number: u32,
    span: Range<usize>,
}

fn tokens(text: &str) -> Result<Vec<Token<'_>>, NumberError> {
    let (mut tokens, mut start, mut last_end) = (Vec::new(), 0, 0);
    for word in text.split(|c| c == ':' || is_separator(c)) {
        let span = start..start + word.len();
        start = span.end + 1;
        if word.is_empty() {
            continue;
        }
        let number = digits(word).ok_or_else(|| NumberError::NotWhole(Quoted::new(word)))?;
        if let Some(earlier) = text[..span.start].strip_suffix('-')
            && !earlier.ends_with(|c: char| c.is_ascii_digit())
        {
            return Err(NumberError::Negative(Quoted::new(&text[earlier.len()..span.end])));
        }
        let before = text[last_end..span.start].trim_ascii();
        last_end = span.end;
        tokens.push(Token { before, number, span });
    }
    Ok(tokens)
}

/// One or more pairs of numbers, as people type them: `0:1-1:2`, `0-1, 1-2` or `(0,1) (1,2)`.
/// With `has_paths`, `0-1-2` is the same again.
pub(super) fn pairs(text: &str, has_paths: bool) -> Result<Vec<[u32; 2]>, BoardError> {
    let text = tidy(text);
    let tokens = tokens(&text)?;
    // Without colons, whatever joins the first two numbers joins every pair, and nothing else.
    let joint = if text.contains(':') { ":" } else { tokens.get(1).map_or("", |it| it.before) };
    let mut pairs = Vec::new();
    for group in tokens.chunk_by(|_, next| next.before == joint) {
        let is_path = || has_paths && !matches!(joint, "" | "," | ";") && is_path(group);
        if group.len() != 2 && !is_path() {
            let span = group[0].span.start..group[group.len() - 1].span.end;
            return Err(BoardError::NotAPair(Quoted::new(&text[span])));
        }
        pairs.extend(group.windows(2).map(|pair| [pair[0].number, pair[1].number]));
    }
    if pairs.is_empty() { Err(BoardError::Empty) } else { Ok(pairs) }
}

/// One that comes back to a point before its end may be meant as pairs, as `0-1-0-2` is.
fn is_path(points: &[Token]) -> bool {
    let numbers = Vec::from_iter(points.iter().map(|point| point.number));
    let is_new = |index: usize| {
        let closes_a_ring = index + 1 == numbers.len();
        let from = if closes_a_ring { index.saturating_sub(2) } else { 0 };
        !numbers[from..index].contains(&numbers[index])
    };
    (3..=MAX_EDGES + 1).contains(&numbers.len()) && (0..numbers.len()).all(is_new)
}

/// Reads a move's text with a game's own reader.
pub(super) fn read_move<M>(
    text: &str,
    read: impl FnOnce(&str) -> Option<M>,
) -> Result<M, UnreadableMove> {
    read(text).ok_or_else(|| UnreadableMove(Quoted::new(text)))
}

/// The numbers on either side of a separator in a move.
pub(super) fn two_numbers(text: &str, separator: char) -> Option<[u32; 2]> {
    let (first, second) = text.split_once(separator)?;
    Some([digits(first)?, digits(second)?])
}

/// The places of a mask's bits, lowest first.
pub(super) fn bits(mut mask: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let place = (mask != 0).then(|| mask.trailing_zeros() as usize)?;
        mask &= mask - 1;
        Some(place)
    })
}
