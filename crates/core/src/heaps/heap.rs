/// A heap's name: 0 is A, 25 is Z, 26 is AA.
///
/// Starting heaps are named in order. When a heap splits, its left part keeps
/// the name and its right part gets the first name not yet in use.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct HeapId(pub usize);

/// One heap on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Heap {
    /// Its name.
    pub id: HeapId,
    /// The index of the starting heap that it is, or is a part of.
    pub origin: usize,
    /// How many of that starting heap's places lie to its left, gaps included.
    pub offset: u32,
    /// Its matches.
    pub size: u32,
}
