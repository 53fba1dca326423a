//! From a game's name to its positions.

use super::{Kind, nim};
use crate::notation::{LinkError, NameError, Quoted, parse_numbers};
use crate::{HeapGame, HeapSum, Position, SetupError, Start};

/// The kind of a board whose heaps follow different games. No link names it.
pub static MIXED: Kind =
    Kind::heap_by_heap("mixed", |_| Err(NameError::Unknown(Quoted::new(MIXED.key))));

/// The games that text may name. It refuses others with [`NameError::Unknown`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Registry(&'static [&'static Kind]);

impl Registry {
    /// A registry of these games, ours or yours.
    pub const fn new(kinds: &'static [&'static Kind]) -> Self {
        Self(kinds)
    }

    /// Its games.
    pub fn kinds(self) -> &'static [&'static Kind] {
        self.0
    }

    /// The game of a name such as `upto:3`, and what follows the colon.
    pub(crate) fn find(self, name: &str) -> Result<(&'static Kind, &str), NameError> {
        let (key, parameter) = name.split_once(':').unwrap_or((name, ""));
        let fits = |kind: &&Kind| {
            kind.key.eq_ignore_ascii_case(key.trim_ascii())
                && (kind.parameter.is_some() || parameter.is_empty())
        };
        let kind = self.0.iter().copied().find(fits);
        Ok((kind.ok_or_else(|| NameError::Unknown(Quoted::new(name)))?, parameter))
    }

    /// The game of this name, if it is played heap by heap.
    ///
    /// ```
    /// assert_eq!(nim_core::Registry::ALL.heap_game("kayles")?.value(5), 4);
    /// # Ok::<(), nim_core::notation::NameError>(())
    /// ```
    pub fn heap_game(self, name: &str) -> Result<HeapGame, NameError> {
        let (kind, parameter) = self.find(name)?;
        kind.heap_game(parameter)
    }

    /// The position that a start names, if it has a move.
    pub fn open(self, start: &Start) -> Result<Position, LinkError> {
        let position = self.lay_out(start)?;
        if position.is_over() { Err(SetupError::NoMove.into()) } else { Ok(position) }
    }

    /// The same, for a board that is being set up and may have no move yet.
    pub fn lay_out(self, start: &Start) -> Result<Position, LinkError> {
        let names: Vec<_> = start.game.split(',').map(str::trim_ascii).collect();
        let (kind, _) = self.find(names[0])?;
        let is_alone = names.iter().all(|name| name.eq_ignore_ascii_case(names[0]));
        Ok(match is_alone && !kind.mixes() {
            true => kind.open(&Start { game: names[0].into(), ..start.clone() })?,
            false => Position::new(self.sum(&names, start)?),
        })
    }

    fn sum(self, names: &[&str], start: &Start) -> Result<HeapSum, LinkError> {
        let mut games = Vec::new();
        for name in names {
            games.push(self.heap_game(name)?);
        }
        let sizes = match (&start.heaps, games.as_slice()) {
            (Some(heaps), _) => parse_numbers(heaps)?,
            (None, [only]) => only.default_heaps(),
            (None, _) => nim::heap_game().default_heaps(),
        };
        Ok(HeapSum::laid_out(&sizes, &games, start.rule)?)
    }
}
