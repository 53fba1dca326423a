use std::fmt::{self, Write};
use std::str::FromStr;

use super::numbers::digits;
use super::typed::Quoted;
use crate::{HeapId, HeapMove};

const LETTERS: usize = 26;
/// Four letters name more heaps than the largest board can split into.
const LONGEST_NAME: usize = 4;

/// Text that is not a move.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0} is not a move of this game")]
pub struct UnreadableMove(pub Quoted);

impl fmt::Display for HeapId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.0 >= LETTERS {
            Self(self.0 / LETTERS - 1).fmt(f)?;
        }
        f.write_char(char::from(b'A' + (self.0 % LETTERS) as u8))
    }
}

fn heap_named(letters: &[u8]) -> Option<HeapId> {
    let append = |number, letter: &u8| {
        number * LETTERS + usize::from(letter.to_ascii_uppercase() - b'A') + 1
    };
    (1..=LONGEST_NAME).contains(&letters.len()).then(|| HeapId(letters.iter().fold(0, append) - 1))
}

impl FromStr for HeapMove {
    type Err = UnreadableMove;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        read_move(text).ok_or_else(|| UnreadableMove(Quoted::new(text)))
    }
}

fn read_move(text: &str) -> Option<HeapMove> {
    let (name, rest) = text.split_at(text.bytes().take_while(u8::is_ascii_alphabetic).count());
    let heap = heap_named(name.as_bytes())?;
    Some(match (rest.strip_prefix('/'), rest.split_once('@')) {
        (Some(left), _) => HeapMove::Split { heap, left: digits(left)? },
        (_, Some((count, first))) => {
            HeapMove::TakeAt { heap, count: digits(count)?, first: digits(first)? }
        }
        _ => HeapMove::Take { heap, count: digits(rest)? },
    })
}
