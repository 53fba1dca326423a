//! Moves of any game, and what shared code may know about one.

use std::fmt::{self, Display};
use std::str::FromStr;
use std::sync::Arc;

use crate::notation::{Quoted, UnreadableMove};
use crate::{HeapId, HeapMove, IllegalMove};

/// One turn, as the text that links and saves hold. Its case does not matter.
///
/// Whether it means anything is for [`Position::play`](crate::Position::play) to say.
#[derive(Clone, Debug, Eq)]
pub struct Move(Arc<str>);

/// Moves that are made only as they are asked for.
pub type Moves<'a> = Box<dyn Iterator<Item = Move> + 'a>;

impl Move {
    /// The move that a game writes so. The text must be free of spaces and of `. , & ? ~ #`.
    pub fn of(text: &dyn Display) -> Self {
        Self(text.to_string().into())
    }

    /// [`Move::of`] each of these.
    pub fn each<'a>(moves: impl IntoIterator<Item = impl Display, IntoIter: 'a>) -> Moves<'a> {
        Box::new(moves.into_iter().map(|mv| Self::of(&mv)))
    }

    /// Its text.
    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// The move as a game's own type.
    pub fn read<M: FromStr>(&self) -> Result<M, IllegalMove> {
        self.0.parse().map_err(|_| IllegalMove::NoSuchMove)
    }
}

impl PartialEq for Move {
    fn eq(&self, other: &Self) -> bool {
        self.0.eq_ignore_ascii_case(&other.0)
    }
}

impl Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl FromStr for Move {
    type Err = UnreadableMove;

    fn from_str(text: &str) -> Result<Self, UnreadableMove> {
        let fits_a_link = |byte: u8| byte.is_ascii_graphic() && !b".,&?~#".contains(&byte);
        match text.trim_ascii() {
            word if !word.is_empty() && word.bytes().all(fits_a_link) => Ok(Self(word.into())),
            _ => Err(UnreadableMove(Quoted::new(text))),
        }
    }
}

/// What a player picks up before choosing what to do with it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    /// One heap or piece, by its letter.
    One(HeapId),
    /// The board as a whole.
    All,
}

impl Target {
    /// The letter, if it has one.
    pub fn one(self) -> Option<HeapId> {
        if let Self::One(id) = self { Some(id) } else { None }
    }

    /// Whether picking this up lifts that heap or piece.
    pub fn includes(self, id: HeapId) -> bool {
        self.one().is_none_or(|own| own == id)
    }
}

/// What a move is about, whether or not it is legal.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Gist {
    /// The move, written in its game's one way.
    pub mv: Move,
    /// What is picked up to make it.
    pub target: Target,
    /// The [`Part`](crate::Part) whose value it changes.
    pub part: Option<HeapId>,
    /// What it does to each heap or pile that it takes from.
    pub shares: Vec<HeapMove>,
    /// Whether it brings the end nearer. Only a game that can go round in circles says no.
    pub makes_progress: bool,
}

impl Gist {
    /// Of a move that changes the part that is picked up, if any.
    pub fn new(mv: &dyn Display, target: Target) -> Self {
        Self { mv: Move::of(mv), target, part: target.one(), shares: vec![], makes_progress: true }
    }
}
