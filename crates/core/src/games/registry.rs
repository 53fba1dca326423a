//! From a game's name to its positions.

use std::fmt;
use std::sync::Arc;

use crate::heaps::HeapRules;
use crate::notation::{LinkError, Quoted, VariantError, parse_numbers};
use crate::{AnyPosition, HeapGame, HeapSum, Rng, Rule, Rules, SetupError, Start};

/// A game's entry in the registry: its name, and what it can do.
pub struct Kind {
    /// Its name in a link, up to any colon.
    pub key: &'static str,
    /// An example of what follows the colon, for a game that needs something there.
    pub parameter: Option<&'static str>,
    /// Whether misère play is solved exactly, and so offered. It may be on small boards only.
    pub misere: bool,
    /// Whether its positions have parts with Grundy values.
    pub values: bool,
    pub(super) make: Make,
}

/// Makes a game from what follows the colon in its name.
pub(super) enum Make {
    /// Rules for one heap, which [`HeapSum`] plays.
    Heap(fn(&str) -> Result<Arc<dyn HeapRules>, VariantError>),
    /// A position of a type of its own, and a way to draw its pieces at random.
    Whole(fn(&str, &Start) -> Result<AnyPosition, LinkError>, fn(&mut Rng) -> Start),
}

/// The kind of a board whose heaps follow different games. No link names it.
pub static MIXED: Kind = Kind {
    key: "mixed",
    parameter: None,
    misere: true,
    values: true,
    make: Make::Heap(|_| Err(VariantError::Unknown(Quoted::new(MIXED.key)))),
};

impl Kind {
    /// Whether it is played heap by heap, and so can share a board with other such games.
    pub fn mixes(&self) -> bool {
        matches!(self.make, Make::Heap(_))
    }

    /// A name that a link accepts, with the example parameter if it needs one.
    pub fn example(&self) -> String {
        self.parameter.map_or_else(|| self.key.into(), |value| format!("{}:{value}", self.key))
    }
}

impl PartialEq for Kind {
    fn eq(&self, other: &Self) -> bool {
        self.key == other.key
    }
}

impl Eq for Kind {}

impl fmt::Debug for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.key)
    }
}

/// The games that text may name. It refuses others with [`VariantError::Unknown`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Registry(pub(super) &'static [&'static Kind]);

impl Registry {
    /// Its games.
    pub fn kinds(self) -> &'static [&'static Kind] {
        self.0
    }

    /// The game of a name such as `upto:3`, and what follows the colon.
    pub(super) fn find(self, name: &str) -> Result<(&'static Kind, &str), VariantError> {
        let (key, parameter) = name.split_once(':').unwrap_or((name, ""));
        let fits = |kind: &&Kind| {
            kind.key.eq_ignore_ascii_case(key.trim_ascii())
                && (kind.parameter.is_some() || parameter.is_empty())
        };
        let kind = self.0.iter().copied().find(fits);
        Ok((kind.ok_or_else(|| VariantError::Unknown(Quoted::new(name)))?, parameter))
    }

    /// The game of this name, if it is played heap by heap.
    ///
    /// ```
    /// assert_eq!(nim_core::Registry::ALL.heap_game("kayles")?.value(5), 4);
    /// # Ok::<(), nim_core::notation::VariantError>(())
    /// ```
    pub fn heap_game(self, name: &str) -> Result<HeapGame, VariantError> {
        let (kind, parameter) = self.find(name)?;
        match kind.make {
            Make::Heap(make) => Ok(HeapGame::new(kind, make(parameter)?)),
            Make::Whole(..) => Err(SetupError::Unmixable(kind).into()),
        }
    }

    /// The position that a start names, if it has a move.
    pub fn open(self, start: &Start) -> Result<AnyPosition, LinkError> {
        let names: Vec<_> = start.game.split(',').map(str::trim_ascii).collect();
        let (kind, parameter) = self.find(names[0])?;
        let is_alone = names.iter().all(|name| name.eq_ignore_ascii_case(names[0]));
        let mut position = match kind.make {
            Make::Whole(..) if start.rule == Rule::Misere && !kind.misere => {
                return Err(SetupError::MisereUnsolved.into());
            }
            Make::Whole(make, _) if is_alone => make(parameter, start)?,
            _ => AnyPosition::new(self.sum(&names, start)?),
        };
        position.give_turn(start.first);
        if position.is_over() { Err(SetupError::NoMove.into()) } else { Ok(position) }
    }

    fn sum(self, names: &[&str], start: &Start) -> Result<HeapSum, LinkError> {
        let mut games = Vec::new();
        for name in names {
            games.push(self.heap_game(name)?);
        }
        let sizes = match (&start.heaps, games.as_slice()) {
            (Some(heaps), _) => parse_numbers(heaps)?,
            (None, [only]) => only.default_heaps(),
            (None, _) => super::nim_heap().default_heaps(),
        };
        Ok(HeapSum::new(&sizes, &games, start.rule)?)
    }
}
