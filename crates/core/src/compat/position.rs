use std::sync::Arc;

use crate::notation::{LinkError, UnreadableMove, parse_numbers};
use crate::wythoff::Wythoff;
use crate::{
    AnyPosition, Assessment, CountSet, Heap, HeapId, HeapSum, Heaps, IllegalMove, Kind, Move, Rng,
    Rule, Rules, SetupError, Start, Target, Variant,
};

/// The heaps on the table and the rules that they follow. It is always legal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    pub(super) board: Board,
    /// One for each starting heap.
    variants: Arc<[Variant]>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Board {
    Sum(HeapSum),
    Wythoff(Wythoff),
}

/// Evaluates an expression on whichever game the board is.
macro_rules! on_board {
    ($board:expr, $game:ident => $result:expr) => {
        match $board {
            Board::Sum($game) => $result,
            Board::Wythoff($game) => $result,
        }
    };
}

impl Default for Position {
    fn default() -> Self {
        Self::unchecked(&Variant::Nim.default_heaps(), &[Variant::Nim], Rule::Normal)
    }
}

impl From<&Position> for AnyPosition {
    fn from(position: &Position) -> Self {
        on_board!(&position.board, game => Self::new(game.clone()))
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
        let games: Vec<_> = variants.iter().map(Variant::heap_game).collect();
        Heaps::new(sizes, &games)?;
        for variant in variants {
            match variant {
                Variant::UpTo(most) => drop(CountSet::check(*most)?),
                Variant::Wythoff if variants.iter().any(|other| other != variant) => {
                    return Err(SetupError::WythoffMixed);
                }
                Variant::Wythoff if sizes.len() != 2 => {
                    return Err(SetupError::WythoffHeaps(sizes.len()));
                }
                _ => {}
            }
        }
        if rule == Rule::Misere && !variants.iter().all(Variant::offers_misere) {
            return Err(SetupError::MisereUnsolved);
        }
        let sum = HeapSum::new(sizes, &games, rule)?;
        Ok(match variants[0] {
            Variant::Wythoff => Self::on(Board::Wythoff(Wythoff::new(sizes, rule)?), variants),
            _ => Self::on(Board::Sum(sum), variants),
        })
    }

    /// A sum of heaps that is known to be a legal start.
    pub(crate) fn unchecked(sizes: &[u32], variants: &[Variant], rule: Rule) -> Self {
        let games: Vec<_> = variants.iter().map(Variant::heap_game).collect();
        Self::on(Board::Sum(HeapSum { heaps: Heaps::unchecked(sizes, &games), rule }), variants)
    }

    fn on(board: Board, variants: &[Variant]) -> Self {
        let count = on_board!(&board, game => game.heaps.len());
        Self { board, variants: variants.iter().cycle().take(count).cloned().collect() }
    }

    pub(crate) fn open(start: &Start) -> Result<Self, LinkError> {
        let variants =
            start.game.split(',').map(str::parse).collect::<Result<Vec<Variant>, _>>()?;
        let sizes = match (&start.heaps, variants.as_slice()) {
            (Some(heaps), _) => parse_numbers(heaps)?,
            (None, [only]) => only.default_heaps(),
            (None, _) => Variant::Nim.default_heaps(),
        };
        Ok(Self::new(&sizes, &variants, start.rule)?)
    }

    fn table(&self) -> &Heaps {
        on_board!(&self.board, game => &game.heaps)
    }

    /// The heaps from left to right. An emptied heap keeps its place.
    pub fn heaps(&self) -> &[Heap] {
        self.table()
    }

    /// The heap of this name.
    pub fn heap(&self, id: HeapId) -> Option<Heap> {
        self.table().named(id)
    }

    /// Where the heap of this name stands among [`heaps`](Self::heaps).
    pub fn index_of(&self, id: HeapId) -> Option<usize> {
        self.table().index_of(id)
    }

    /// The size of each heap.
    pub fn sizes(&self) -> Vec<u32> {
        self.table().sizes()
    }

    /// The size of the largest heap.
    pub fn largest(&self) -> u32 {
        self.table().largest()
    }

    /// Whether the last move wins or loses.
    pub fn rule(&self) -> Rule {
        on_board!(&self.board, game => game.rule())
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
        self.table().sole_game().map(|_| &self.variants[0])
    }

    /// Whether every heap is a plain Nim heap.
    pub fn is_nim(&self) -> bool {
        Rules::is_nim(self)
    }

    /// The two sizes, if this is Wythoff's game.
    pub fn wythoff_pair(&self) -> Option<(u32, u32)> {
        if let Board::Wythoff(game) = &self.board { Some(game.pair()) } else { None }
    }

    /// Whether this heap has a move of its own.
    pub fn can_move(&self, heap: Heap) -> bool {
        self.table().can_move(heap)
    }

    /// Whether no move is left. Matches may remain.
    pub fn is_over(&self) -> bool {
        self.table().is_over()
    }

    /// Does a slice of the work that analysis needs; see [`Variant::prepare`].
    pub fn prepare(&self, effort: u32) -> bool {
        on_board!(&self.board, game => game.prepare(effort))
    }

    /// Makes a move. A refused move changes nothing.
    pub fn play(&mut self, mv: Move) -> Result<(), IllegalMove> {
        on_board!(&mut self.board, game => game.play(&mv)).map_err(|refusal| match refusal {
            IllegalMove::NotAllowed(id, _) => {
                let origin = self.heap(id).map_or(0, |heap| heap.origin);
                IllegalMove::AgainstRules(id, self.variants[origin].clone())
            }
            other => other,
        })
    }

    /// The position that a move leads to.
    pub fn after(&self, mv: Move) -> Result<Self, IllegalMove> {
        Rules::after(self, &mv)
    }

    /// How many moves [`moves`](Self::moves) yields, found without listing them.
    pub fn move_count(&self) -> u32 {
        match &self.board {
            Board::Sum(sum) => sum.heaps.move_count(),
            Board::Wythoff(game) => game.move_count(),
        }
    }

    /// Every legal move. Of two splits that mirror each other, only one is listed.
    pub fn moves(&self) -> impl Iterator<Item = Move> {
        let moves: Box<dyn Iterator<Item = Move> + Send + Sync> =
            on_board!(&self.board, game => Box::new(game.moves()));
        moves
    }

    /// The moves on one heap alone.
    pub fn moves_on(&self, heap: Heap) -> impl Iterator<Item = Move> {
        self.table().moves_on(heap)
    }

    /// The move that [`moves_on`](Self::moves_on) gives at this index, without those before it.
    pub fn move_on(&self, heap: Heap, index: u32) -> Option<Move> {
        self.table().move_on(heap, index)
    }

    /// A legal move, each as likely as any other, or `None` when the game is over.
    pub fn random_move(&self, rng: &mut Rng) -> Option<Move> {
        on_board!(&self.board, game => game.random_move(rng))
    }
}

/// Implements each listed method by handing it to the board's game.
macro_rules! hand_on {
    ($(fn $name:ident(&self $(, $argument:ident: $type:ty)?) -> $result:ty;)*) => {
        $(fn $name(&self $(, $argument: $type)?) -> $result {
            on_board!(&self.board, game => game.$name($($argument)?))
        })*
    };
}

impl Rules for Position {
    type Move = Move;

    fn moves(&self) -> impl Iterator<Item = Move> {
        self.moves()
    }

    fn play(&mut self, mv: &Move) -> Result<(), IllegalMove> {
        self.play(*mv)
    }

    /// Every one, however many there are.
    fn winning_moves(&self) -> Vec<Move> {
        match &self.board {
            Board::Sum(sum) => sum.wins_up_to(usize::MAX),
            Board::Wythoff(game) => game.winning_moves(),
        }
    }

    fn afresh(&self) -> Option<Self> {
        Self::open(&on_board!(&self.board, game => game.afresh()?.start())).ok()
    }

    hand_on! {
        fn kind(&self) -> &'static Kind;
        fn rule(&self) -> Rule;
        fn start(&self) -> Start;
        fn read_move(&self, text: &str) -> Result<Move, UnreadableMove>;
        fn target_of(&self, mv: &Move) -> Target;
        fn assess(&self) -> Assessment;
        fn is_over(&self) -> bool;
        fn targets(&self) -> Vec<Target>;
        fn offer(&self, target: Target) -> Vec<Move>;
        fn random_move(&self, rng: &mut Rng) -> Option<Move>;
        fn own_try(&self, rng: &mut Rng) -> Option<Move>;
        fn prepare(&self, effort: u32) -> bool;
        fn heaps(&self) -> Option<&Heaps>;
        fn count_of(&self, mv: &Move) -> Option<u32>;
    }
}
