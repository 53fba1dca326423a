use crate::{AnyMove, AnyPosition, IllegalMove, Player, Rule, Rules, SetupOf};

/// A setup, the moves made from it, and a cursor that undo and redo move along them.
///
/// ```
/// use nim_core::{Game, Player};
/// let mut game = Game::default();
/// game.play("A2".parse()?)?;
/// assert_eq!(game.position().sizes(), [1, 4, 5]);
/// assert_eq!(game.turn(), Some(Player::Two));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GameOf<P: Rules> {
    setup: SetupOf<P>,
    record: Vec<PlayedOf<P::Move>>,
    cursor: usize,
    position: P,
}

/// A game of any kind.
pub type AnyGame = GameOf<AnyPosition>;

/// A move in a game's record.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct PlayedOf<M> {
    /// Who made it.
    pub player: Player,
    /// The move.
    pub mv: M,
    /// The size of its heap beforehand; 0 for a move that is not on one heap.
    pub size_before: u32,
}

/// A move in the record of any game.
pub type AnyPlayed = PlayedOf<AnyMove>;

impl<P: Rules + Default> Default for GameOf<P> {
    fn default() -> Self {
        Self::new(SetupOf::default())
    }
}

impl<P: Rules> GameOf<P> {
    /// A game in which nobody has moved.
    pub fn new(mut setup: SetupOf<P>) -> Self {
        setup.start.give_turn(setup.first);
        Self { position: setup.start.clone(), setup, record: Vec::new(), cursor: 0 }
    }

    /// What the game began from.
    pub fn setup(&self) -> &SetupOf<P> {
        &self.setup
    }

    /// The board as it stands.
    pub fn position(&self) -> &P {
        &self.position
    }

    /// The moves that led to the position.
    pub fn history(&self) -> &[PlayedOf<P::Move>] {
        &self.record[..self.cursor]
    }

    /// The moves that were undone and can be redone.
    pub fn undone(&self) -> &[PlayedOf<P::Move>] {
        &self.record[self.cursor..]
    }

    /// The side that moves after `moves` moves, if there is then a move to make.
    pub fn side_after(&self, moves: usize) -> Player {
        if moves.is_multiple_of(2) { self.setup.first } else { self.setup.first.other() }
    }

    /// The side to move, or `None` when the game is over.
    pub fn turn(&self) -> Option<Player> {
        (!self.position.is_over()).then(|| self.side_after(self.cursor))
    }

    /// The winner, once the game is over.
    pub fn winner(&self) -> Option<Player> {
        let stuck = self.side_after(self.cursor);
        self.position.is_over().then(|| match self.position.rule() {
            Rule::Normal => stuck.other(),
            Rule::Misere => stuck,
        })
    }

    /// Makes a move for the side whose turn it is, and forgets any undone moves.
    pub fn play(&mut self, mv: P::Move) -> Result<(), IllegalMove> {
        let heap = || self.position.heaps()?.named(self.position.target_of(&mv).one()?);
        let size_before = heap().map_or(0, |heap| heap.size);
        self.position.play(&mv)?;
        self.record.truncate(self.cursor);
        self.record.push(PlayedOf { player: self.side_after(self.cursor), mv, size_before });
        self.cursor += 1;
        Ok(())
    }

    /// Whether a move has been undone.
    pub fn can_redo(&self) -> bool {
        !self.undone().is_empty()
    }

    /// Puts the cursor after this many moves, or after the last one on record.
    pub fn seek(&mut self, moves: usize) {
        let moves = moves.min(self.record.len());
        if moves < self.cursor {
            (self.position, self.cursor) = (self.setup.start.clone(), 0);
        }
        for played in &self.record[self.cursor..moves] {
            let replayed = self.position.play(&played.mv);
            debug_assert!(replayed.is_ok(), "the record holds only legal moves");
        }
        self.cursor = moves;
    }

    /// A copy with the cursor after this many moves.
    #[must_use]
    pub fn at(&self, moves: usize) -> Self {
        let mut game = self.clone();
        game.seek(moves);
        game
    }

    /// Whether this game is `earlier` with none or more moves added.
    pub fn continues(&self, earlier: &Self) -> bool {
        self.setup == earlier.setup && self.history().starts_with(earlier.history())
    }
}
