//! A game's name, and what it can do.

use std::fmt;
use std::sync::Arc;

use crate::notation::{LinkError, NameError};
use crate::{HeapGame, HeapRules, Position, Rng, Rule, SetupError, Start};

/// A game's entry in a [`Registry`](crate::Registry). Shared code reads its abilities, and never
/// asks which game it is.
#[non_exhaustive]
pub struct Kind {
    /// Its name in a link, up to any colon.
    pub key: &'static str,
    /// An example of what follows the colon, for a game that needs something there.
    pub parameter: Option<&'static str>,
    /// Whether misère play is solved exactly, and so offered. It may be on small boards only.
    pub misere: bool,
    /// What its parts are worth.
    pub values: PartValues,
    /// Whether it reads [`Start::limit`].
    pub has_limit: bool,
    /// Whether each side has pieces of its own, so that it reads [`Start::first`].
    pub has_sides: bool,
    pub(super) make: Make,
}

/// What the parts of a game's positions are worth.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PartValues {
    /// It has no parts with values.
    None,
    /// Each has a Grundy value.
    Grundy,
    /// Each is a heap of matches whose value is its size.
    Sizes,
}

/// Reads what follows the colon in a game's name.
pub type MakeHeapRules = fn(&str) -> Result<Arc<dyn HeapRules>, NameError>;
/// Opens a start of one game.
pub type Open = fn(&Start) -> Result<Position, LinkError>;

pub(super) enum Make {
    Heap(MakeHeapRules),
    /// With a way to draw its pieces at random, if it has one.
    Whole(Open, Option<fn(&str, &mut Rng) -> Start>),
}

impl Kind {
    /// A game with positions of its own type. It has the normal rule, and no values.
    pub const fn whole(key: &'static str, open: Open) -> Self {
        let (parameter, misere, values) = (None, false, PartValues::None);
        let make = Make::Whole(open, None);
        Self { key, parameter, misere, values, has_limit: false, has_sides: false, make }
    }

    /// A game that is played heap by heap. It has both rules and values, and mixes with its like.
    pub const fn heap_by_heap(key: &'static str, rules: MakeHeapRules) -> Self {
        let (parameter, misere, values) = (None, true, PartValues::Grundy);
        let make = Make::Heap(rules);
        Self { key, parameter, misere, values, has_limit: false, has_sides: false, make }
    }

    /// Declares that its name has a colon, and gives an example of what follows.
    #[must_use]
    pub const fn with_parameter(self, example: &'static str) -> Self {
        Self { parameter: Some(example), ..self }
    }

    /// Declares that it follows [`Start::rule`].
    #[must_use]
    pub const fn with_misere(self) -> Self {
        Self { misere: true, ..self }
    }

    /// Declares what its parts are worth.
    #[must_use]
    pub const fn with_values(self, values: PartValues) -> Self {
        Self { values, ..self }
    }

    /// Declares [`has_limit`](Self::has_limit).
    #[must_use]
    pub const fn with_limit(self) -> Self {
        Self { has_limit: true, ..self }
    }

    /// Declares [`has_sides`](Self::has_sides).
    #[must_use]
    pub const fn with_sides(self) -> Self {
        Self { has_sides: true, ..self }
    }

    /// Gives a [`whole`](Self::whole) game random starts, from what follows the colon in its
    /// name. Only their pieces are read.
    #[must_use]
    pub const fn drawn_by(self, draw: fn(&str, &mut Rng) -> Start) -> Self {
        match self.make {
            Make::Whole(open, _) => Self { make: Make::Whole(open, Some(draw)), ..self },
            Make::Heap(_) => self,
        }
    }

    /// Whether it is played heap by heap, and so can share a board with other such games.
    pub fn mixes(&self) -> bool {
        matches!(self.make, Make::Heap(_))
    }

    /// A name that a link accepts, with the example parameter if it needs one.
    pub fn example(&self) -> String {
        self.parameter.map_or_else(|| self.key.into(), |value| format!("{}:{value}", self.key))
    }

    /// The game that one heap follows, given what follows the colon.
    pub(crate) fn heap_game(&'static self, parameter: &str) -> Result<HeapGame, NameError> {
        match self.make {
            Make::Heap(make) => Ok(HeapGame::new(self, make(parameter)?)),
            Make::Whole(..) => Err(SetupError::Unmixable(self).into()),
        }
    }

    /// Opens a start of a whole game, even one that has no move.
    pub(crate) fn open(&self, start: &Start) -> Result<Position, LinkError> {
        match self.make {
            Make::Whole(open, _) if start.rule == Rule::Normal || self.misere => open(start),
            _ => Err(SetupError::MisereUnsolved.into()),
        }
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
