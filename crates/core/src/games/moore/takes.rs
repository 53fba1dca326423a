use std::fmt;
use std::str::FromStr;

use crate::notation::{Quoted, UnreadableMove, join};
use crate::{HeapId, HeapMove};

/// A move on several heaps: how many it takes from each. Written `A2:C1`.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Takes(pub(super) Vec<(HeapId, u32)>);

impl Takes {
    /// The order in which the takes are given does not matter.
    pub fn new(takes: impl IntoIterator<Item = (HeapId, u32)>) -> Self {
        let mut sorted = Vec::new();
        for take in takes {
            sorted.insert(sorted.partition_point(|&earlier| earlier < take), take);
        }
        Self(sorted)
    }

    /// These takes and some more, which replace any from the same heaps.
    #[must_use]
    pub fn and(&self, more: &Self) -> Self {
        let kept = self.0.iter().filter(|(heap, _)| more.0.iter().all(|(other, _)| other != heap));
        Self::new(kept.chain(&more.0).copied())
    }

    /// Each heap with its count, from the left.
    pub fn each(&self) -> &[(HeapId, u32)] {
        &self.0
    }
}

impl fmt::Display for Takes {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&join(self.0.iter().map(|&(heap, count)| HeapMove::Take { heap, count }), ":"))
    }
}

impl FromStr for Takes {
    type Err = UnreadableMove;

    fn from_str(text: &str) -> Result<Self, UnreadableMove> {
        let take = |word: &str| match word.parse() {
            Ok(HeapMove::Take { heap, count }) => Ok((heap, count)),
            _ => Err(UnreadableMove(Quoted::new(text))),
        };
        text.split(':').map(take).collect::<Result<Vec<_>, _>>().map(Self::new)
    }
}
