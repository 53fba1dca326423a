//! The heaps on the table, and the moves that change one of them.

use std::ops::Deref;
use std::sync::Arc;

use super::Cut;
use crate::limits::{MAX_HEAPS, MAX_MATCHES};
use crate::{Heap, HeapGame, HeapId, HeapMove, IllegalMove, Move, Part, SetupError, Target};

/// The most moves that one heap offers a view: a slider has no room for more stops.
const MOST_OFFERED: u32 = 101;
/// A heap up to this size offers every move, as a view has a button for each match.
const WHOLLY_OFFERED: u32 = 20;

/// The numbers from 1 to `last`, or as many as are offered, evenly spread over that range.
pub(crate) fn spread(last: u32) -> impl Iterator<Item = u32> {
    let stops = last.min(MOST_OFFERED);
    (0..stops).map(move |stop| 1 + stop * (last - 1) / (stops - 1).max(1))
}

/// The heaps from left to right, and the game that each follows. An emptied heap keeps its place.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Heaps {
    heaps: Vec<Heap>,
    /// One for each starting heap.
    games: Arc<[HeapGame]>,
}

impl Deref for Heaps {
    type Target = [Heap];

    fn deref(&self) -> &[Heap] {
        &self.heaps
    }
}

impl Heaps {
    /// Heaps within the limits, with one game for them all or one for each.
    pub(crate) fn new(sizes: &[u32], games: &[HeapGame]) -> Result<Self, SetupError> {
        match sizes.len() {
            0 => return Err(SetupError::NoHeaps),
            1..=MAX_HEAPS => {}
            count => return Err(SetupError::TooManyHeaps(count)),
        }
        if let Some(index) = sizes.iter().position(|&size| size > MAX_MATCHES) {
            return Err(SetupError::HeapTooLarge(HeapId(index)));
        }
        if games.len() != 1 && games.len() != sizes.len() {
            return Err(SetupError::GameListLength { games: games.len(), heaps: sizes.len() });
        }
        Ok(Self::unchecked(sizes, games))
    }

    pub(crate) fn unchecked(sizes: &[u32], games: &[HeapGame]) -> Self {
        let heap = |(origin, &size)| Heap { id: HeapId(origin), origin, offset: 0, size };
        let games: Vec<_> = games.iter().cycle().take(sizes.len()).cloned().collect();
        Self { heaps: sizes.iter().enumerate().map(heap).collect(), games: games.into() }
    }

    /// The heap of this name.
    pub fn named(&self, id: HeapId) -> Option<Heap> {
        self.index_of(id).map(|index| self.heaps[index])
    }

    /// Where the heap of this name stands.
    pub fn index_of(&self, id: HeapId) -> Option<usize> {
        self.iter().position(|heap| heap.id == id)
    }

    /// The size of each heap.
    pub fn sizes(&self) -> Vec<u32> {
        self.iter().map(|heap| heap.size).collect()
    }

    /// The size of the largest heap.
    pub fn largest(&self) -> u32 {
        self.iter().map(|heap| heap.size).max().unwrap_or(0)
    }

    /// Whether every heap has a twin of its own size, so that each move can be copied.
    pub fn pair_off(&self) -> bool {
        let mut lone = Vec::new();
        for heap in self.iter().filter(|heap| heap.size > 0) {
            match lone.iter().position(|&size| size == heap.size) {
                Some(twin) => drop(lone.swap_remove(twin)),
                None => lone.push(heap.size),
            }
        }
        lone.is_empty()
    }

    /// The game of each starting heap.
    pub fn games(&self) -> &[HeapGame] {
        &self.games
    }

    /// The game that one of these heaps follows.
    pub fn game_of(&self, heap: Heap) -> &HeapGame {
        &self.games[heap.origin]
    }

    /// The game that every heap follows, or `None` on a mixed board.
    pub fn sole_game(&self) -> Option<&HeapGame> {
        let first = &self.games[0];
        self.games.iter().all(|game| game == first).then_some(first)
    }

    /// Each heap with its value.
    pub(crate) fn parts(&self) -> Vec<Part> {
        let value = |heap: Heap| self.game_of(heap).value(heap.size);
        self.iter()
            .map(|&heap| Part { name: heap.id, size: heap.size, value: value(heap) })
            .collect()
    }

    fn option_count(&self, heap: Heap) -> u32 {
        self.game_of(heap).option_count(heap.size)
    }

    /// Whether this heap has a move of its own.
    pub fn can_move(&self, heap: Heap) -> bool {
        self.option_count(heap) > 0
    }

    pub(crate) fn is_over(&self) -> bool {
        !self.iter().any(|&heap| self.can_move(heap))
    }

    pub(crate) fn targets(&self) -> Vec<Target> {
        self.iter().filter(|&&heap| self.can_move(heap)).map(|heap| Target::One(heap.id)).collect()
    }

    pub(crate) fn move_count(&self) -> u32 {
        self.iter().map(|&heap| self.option_count(heap)).sum()
    }

    /// Every move on one heap or another.
    pub(crate) fn moves(&self) -> impl Iterator<Item = HeapMove> {
        self.iter().flat_map(|&heap| self.moves_on(heap))
    }

    /// The moves on one heap. Of two splits that mirror each other, only one is listed.
    fn moves_on(&self, heap: Heap) -> impl Iterator<Item = HeapMove> {
        (0..).map_while(move |index| self.move_on(heap, index))
    }

    fn move_on(&self, heap: Heap, index: u32) -> Option<HeapMove> {
        let option = || self.game_of(heap).rules.option(heap.size, index).on(heap.id);
        (index < self.option_count(heap)).then(option)
    }

    pub(crate) fn nth_move(&self, mut index: u32) -> Option<HeapMove> {
        for &heap in self.iter() {
            match index.checked_sub(self.option_count(heap)) {
                Some(rest) => index = rest,
                None => return self.move_on(heap, index),
            }
        }
        None
    }

    /// Every move of a small heap, and otherwise a spread that includes the largest take.
    pub(crate) fn offer(&self, target: Target) -> Vec<Move> {
        let Some(heap) = target.one().and_then(|id| self.named(id)) else { return Vec::new() };
        let count = self.option_count(heap);
        let shape = self.game_of(heap).shape();
        // Where a game has both, its takes come before its splits.
        let splits = if shape.takes && shape.splits { heap.size / 2 } else { 0 };
        let takes = count - splits;
        let mut stops: Vec<_> = match heap.size <= WHOLLY_OFFERED || takes <= MOST_OFFERED {
            true => (1..=takes).collect(),
            // A long row's middle is all alike, so it offers its ends.
            false if shape.has_places => {
                (1..=MOST_OFFERED / 2).chain(takes - MOST_OFFERED / 2 + 1..=takes).collect()
            }
            false => spread(takes).collect(),
        };
        stops.extend(spread(splits).map(|rank| takes + rank));
        Move::each(stops.into_iter().filter_map(|rank| self.move_on(heap, rank - 1))).collect()
    }

    /// Makes a move on one heap. A refused move changes nothing.
    pub(crate) fn play(&mut self, mv: HeapMove) -> Result<(), IllegalMove> {
        if self.is_over() { Err(IllegalMove::GameOver) } else { self.change(mv) }
    }

    /// Makes one heap's share of a move.
    pub(crate) fn change(&mut self, mv: HeapMove) -> Result<(), IllegalMove> {
        let id = mv.heap();
        let index = self.index_of(id).ok_or(IllegalMove::NoSuchHeap(id))?;
        let heap = self.heaps[index];
        let cut = self.cut(heap, mv)?;
        let right = Heap { offset: heap.offset + cut.left + cut.taken, size: cut.right, ..heap };
        self.heaps[index].size = cut.left;
        match (cut.left, cut.right) {
            (_, 0) => {}
            (0, _) => self.heaps[index] = right,
            _ => self.heaps.insert(index + 1, Heap { id: HeapId(self.heaps.len()), ..right }),
        }
        Ok(())
    }

    fn cut(&self, heap: Heap, mv: HeapMove) -> Result<Cut, IllegalMove> {
        let game = self.game_of(heap);
        let not_allowed = || IllegalMove::NotAllowed(heap.id, game.clone());
        let has_its_shape = match mv {
            HeapMove::Split { .. } => game.shape().splits,
            HeapMove::TakeAt { .. } => game.shape().has_places,
            _ => game.shape().takes,
        };
        match mv {
            _ if !has_its_shape => return Err(not_allowed()),
            HeapMove::Split { .. } => {}
            _ if mv.count() == 0 => return Err(IllegalMove::TakesNothing),
            HeapMove::TakeAt { first: 0, .. } => return Err(IllegalMove::NoSuchPlace),
            _ => {}
        }
        if heap.size == 0 {
            return Err(IllegalMove::EmptyHeap(heap.id));
        }
        let (left, taken) = (mv.left_of(heap.size), mv.count());
        let right = (heap.size.checked_sub(left.saturating_add(taken)))
            .ok_or(IllegalMove::TooFew(heap.id, heap.size))?;
        let cut = Cut { left, taken, right };
        if game.rules.allows(cut) { Ok(cut) } else { Err(not_allowed()) }
    }

    /// The same heaps lettered from A, without the spent ones if that is needed to fit a link.
    pub(crate) fn afresh(&self) -> Option<Self> {
        let kept = self.iter().filter(|&&heap| self.len() <= MAX_HEAPS || self.can_move(heap));
        let (sizes, games): (Vec<_>, Vec<_>) =
            kept.map(|&heap| (heap.size, self.game_of(heap).clone())).unzip();
        Self::new(&sizes, &games).ok()
    }
}
