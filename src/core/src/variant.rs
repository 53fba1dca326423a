use crate::CountSet;
use crate::games::{Grundy, HeapRules, Kayles, MoveShape, Nim, Squares, UpTo, wythoff};

/// The game that a heap follows.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Variant {
    /// Take any count.
    #[default]
    Nim,
    /// Take from 1 to this many.
    UpTo(u32),
    /// Take one of these counts.
    Take(CountSet),
    /// Take a square number.
    Squares,
    /// Take one match, or two that touch, from anywhere in a row.
    Kayles,
    /// Split a heap into two of different sizes.
    Grundy,
    /// Nim on two heaps, where a move may also take the same count from both.
    Wythoff,
}

impl Variant {
    pub(crate) fn with_rules<T>(&self, read: impl FnOnce(&dyn HeapRules) -> T) -> T {
        let up_to;
        read(match self {
            Self::Nim | Self::Wythoff => &Nim,
            Self::UpTo(most) => {
                up_to = UpTo(*most);
                &up_to
            }
            Self::Take(counts) => counts,
            Self::Squares => &Squares,
            Self::Kayles => &Kayles,
            Self::Grundy => &Grundy,
        })
    }

    /// What a player chooses once they have chosen a heap.
    pub fn shape(&self) -> MoveShape {
        self.with_rules(|rules| rules.shape())
    }

    /// How many moves a heap of this size has, on its own.
    pub fn option_count(&self, size: u32) -> u32 {
        self.with_rules(|rules| rules.option_count(size))
    }

    /// Whether misère play is solved exactly. No short rule is known once heaps can split.
    pub fn offers_misere(&self) -> bool {
        self.shape() == MoveShape::Count
    }

    /// The heaps that this game starts from when none are given.
    pub fn default_heaps(&self) -> Vec<u32> {
        match self {
            Self::Wythoff => wythoff::DEFAULT_HEAPS.to_vec(),
            _ => self.with_rules(|rules| rules.default_heaps()),
        }
    }
}
