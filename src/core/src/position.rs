use std::sync::Arc;

use crate::games::Cut;
use crate::limits::{MAX_HEAPS, MAX_MATCHES};
use crate::{CountSet, Heap, HeapId, IllegalMove, Move, MoveShape, Rng, Rule, SetupError, Variant};

/// The heaps on the table and the rules that they follow. It is always legal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    heaps: Vec<Heap>,
    /// One for each starting heap.
    variants: Arc<[Variant]>,
    rule: Rule,
}

impl Default for Position {
    fn default() -> Self {
        Self::unchecked(&Variant::Nim.default_heaps(), &[Variant::Nim], Rule::Normal)
    }
}

impl Position {
    /// A start for Nim itself.
    pub fn nim(sizes: &[u32], rule: Rule) -> Result<Self, SetupError> {
        Self::new(sizes, &[Variant::Nim], rule)
    }

    /// A start with one game for all the heaps, or one for each.
    ///
    /// ```
    /// use nim_core::{Outlook, Position, Rule, Variant};
    /// let twenty_one = Position::new(&[21], &[Variant::UpTo(3)], Rule::Misere)?;
    /// assert_eq!(twenty_one.outlook(), Outlook::Losing);
    /// # Ok::<(), nim_core::SetupError>(())
    /// ```
    pub fn new(sizes: &[u32], variants: &[Variant], rule: Rule) -> Result<Self, SetupError> {
        match sizes.len() {
            0 => return Err(SetupError::NoHeaps),
            1..=MAX_HEAPS => {}
            count => return Err(SetupError::TooManyHeaps(count)),
        }
        if let Some(index) = sizes.iter().position(|&size| size > MAX_MATCHES) {
            return Err(SetupError::HeapTooLarge(HeapId(index)));
        }
        if variants.len() != 1 && variants.len() != sizes.len() {
            return Err(SetupError::GameListLength { games: variants.len(), heaps: sizes.len() });
        }
        for variant in variants {
            match variant {
                Variant::UpTo(most) => CountSet::check(*most)?,
                Variant::Wythoff if variants.iter().any(|other| other != variant) => {
                    return Err(SetupError::WythoffMixed);
                }
                Variant::Wythoff if sizes.len() != 2 => {
                    return Err(SetupError::WythoffHeaps(sizes.len()));
                }
                _ => {}
            }
            if rule == Rule::Misere && !variant.offers_misere() {
                return Err(SetupError::MisereUnsolved);
            }
        }
        let position = Self::unchecked(sizes, variants, rule);
        if position.is_over() { Err(SetupError::NoMove) } else { Ok(position) }
    }

    pub(crate) fn unchecked(sizes: &[u32], variants: &[Variant], rule: Rule) -> Self {
        let heap = |(origin, &size)| Heap { id: HeapId(origin), origin, offset: 0, size };
        let variants: Vec<_> = variants.iter().cycle().take(sizes.len()).cloned().collect();
        Self {
            heaps: sizes.iter().enumerate().map(heap).collect(),
            variants: variants.into(),
            rule,
        }
    }

    /// The heaps from left to right. An emptied heap keeps its place.
    pub fn heaps(&self) -> &[Heap] {
        &self.heaps
    }

    /// The heap of this name.
    pub fn heap(&self, id: HeapId) -> Option<Heap> {
        self.index_of(id).map(|index| self.heaps[index])
    }

    /// Where the heap of this name stands among [`heaps`](Self::heaps).
    pub fn index_of(&self, id: HeapId) -> Option<usize> {
        self.heaps.iter().position(|heap| heap.id == id)
    }

    /// The size of each heap.
    pub fn sizes(&self) -> Vec<u32> {
        self.heaps.iter().map(|heap| heap.size).collect()
    }

    /// The size of the largest heap.
    pub fn largest(&self) -> u32 {
        self.heaps.iter().map(|heap| heap.size).max().unwrap_or(0)
    }

    /// Whether the last move wins or loses.
    pub fn rule(&self) -> Rule {
        self.rule
    }

    /// The game of each starting heap.
    pub fn variants(&self) -> &[Variant] {
        &self.variants
    }

    /// The game that one of this position's heaps follows.
    pub fn variant_of(&self, heap: Heap) -> &Variant {
        &self.variants[heap.origin]
    }

    /// The game that every heap follows, or `None` on a mixed board.
    pub fn sole_variant(&self) -> Option<&Variant> {
        let first = &self.variants[0];
        self.variants.iter().all(|variant| variant == first).then_some(first)
    }

    /// Whether every heap is a plain Nim heap.
    pub fn is_nim(&self) -> bool {
        self.sole_variant() == Some(&Variant::Nim)
    }

    /// The two sizes, if this is Wythoff's game.
    pub fn wythoff_pair(&self) -> Option<(u32, u32)> {
        (self.variants[0] == Variant::Wythoff).then(|| (self.heaps[0].size, self.heaps[1].size))
    }

    /// Whether this heap has a move of its own.
    pub fn can_move(&self, heap: Heap) -> bool {
        self.variant_of(heap).option_count(heap.size) > 0
    }

    /// Whether no move is left. Matches may remain.
    pub fn is_over(&self) -> bool {
        !self.heaps.iter().any(|&heap| self.can_move(heap))
    }

    /// Does a slice of the work that analysis needs; see [`Variant::prepare`].
    pub fn prepare(&self, effort: u32) -> bool {
        self.heaps.iter().all(|&heap| self.variant_of(heap).prepare(heap.size, effort))
    }

    /// Makes a move. A refused move changes nothing.
    pub fn play(&mut self, mv: Move) -> Result<(), IllegalMove> {
        if self.is_over() {
            return Err(IllegalMove::GameOver);
        }
        if let Some(id) = mv.heap() {
            let index = self.index_of(id).ok_or(IllegalMove::NoSuchHeap(id))?;
            let cut = self.cut(self.heaps[index], mv)?;
            self.apply(index, cut);
        } else {
            self.wythoff_pair().ok_or(IllegalMove::OneHeapOnly)?;
            let (a, b) = (self.cut(self.heaps[0], mv)?, self.cut(self.heaps[1], mv)?);
            self.apply(0, a);
            self.apply(1, b);
        }
        Ok(())
    }

    /// The position that a move leads to.
    pub fn after(&self, mv: Move) -> Result<Self, IllegalMove> {
        let mut next = self.clone();
        next.play(mv)?;
        Ok(next)
    }

    fn cut(&self, heap: Heap, mv: Move) -> Result<Cut, IllegalMove> {
        let variant = self.variant_of(heap);
        let against_rules = || IllegalMove::AgainstRules(heap.id, variant.clone());
        match (mv, variant.shape()) {
            (Move::Split { .. }, MoveShape::Split) => {}
            (Move::Split { .. }, _)
            | (_, MoveShape::Split)
            | (Move::TakeAt { .. }, MoveShape::Count) => return Err(against_rules()),
            _ if mv.count() == 0 => return Err(IllegalMove::TakesNothing),
            (Move::TakeAt { first: 0, .. }, _) => return Err(IllegalMove::NoSuchPlace),
            _ => {}
        }
        if heap.size == 0 {
            return Err(IllegalMove::EmptyHeap(heap.id));
        }
        let (left, taken) = (mv.left_of(heap.size), mv.count());
        let right = (heap.size.checked_sub(left.saturating_add(taken)))
            .ok_or(IllegalMove::TooFew(heap.id, heap.size))?;
        let cut = Cut { left, taken, right };
        if variant.with_rules(|rules| rules.allows(cut)) { Ok(cut) } else { Err(against_rules()) }
    }

    fn apply(&mut self, index: usize, cut: Cut) {
        let heap = self.heaps[index];
        let right = Heap { offset: heap.offset + cut.left + cut.taken, size: cut.right, ..heap };
        self.heaps[index].size = cut.left;
        match (cut.left, cut.right) {
            (_, 0) => {}
            (0, _) => self.heaps[index] = right,
            _ => self.heaps.insert(index + 1, Heap { id: HeapId(self.heaps.len()), ..right }),
        }
    }

    /// How many moves [`moves`](Self::moves) yields, found without listing them.
    pub fn move_count(&self) -> u32 {
        let from_both = self.wythoff_pair().map_or(0, |(a, b)| a.min(b));
        let options = |&heap: &Heap| self.variant_of(heap).option_count(heap.size);
        self.heaps.iter().map(options).sum::<u32>() + from_both
    }

    /// Every legal move. Of two splits that mirror each other, only one is listed.
    pub fn moves(&self) -> impl Iterator<Item = Move> {
        (0..self.move_count()).map(|index| self.nth_move(index))
    }

    /// The moves on one heap alone.
    pub fn moves_on(&self, heap: Heap) -> impl Iterator<Item = Move> {
        let count = self.variant_of(heap).option_count(heap.size);
        (0..count).map(move |index| self.option(heap, index))
    }

    /// The move that [`moves_on`](Self::moves_on) gives at this index, without those before it.
    pub fn move_on(&self, heap: Heap, index: u32) -> Option<Move> {
        (index < self.variant_of(heap).option_count(heap.size)).then(|| self.option(heap, index))
    }

    /// A legal move, each as likely as any other, or `None` when the game is over.
    pub fn random_move(&self, rng: &mut Rng) -> Option<Move> {
        let count = self.move_count();
        (count > 0).then(|| self.nth_move(rng.u32(0..count)))
    }

    fn nth_move(&self, mut index: u32) -> Move {
        for &heap in &self.heaps {
            match index.checked_sub(self.variant_of(heap).option_count(heap.size)) {
                Some(rest) => index = rest,
                None => return self.option(heap, index),
            }
        }
        Move::TakeBoth { count: index + 1 }
    }

    fn option(&self, heap: Heap, index: u32) -> Move {
        self.variant_of(heap).with_rules(|rules| rules.option(heap.size, index)).on(heap.id)
    }
}
