use crate::{Gist, IllegalMove, Move, Player, Position, Rule, Setup};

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
pub struct Game {
    setup: Setup,
    record: Vec<Played>,
    cursor: usize,
    position: Position,
}

/// A move in a game's record.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Played {
    /// Who made it.
    pub player: Player,
    /// The move, as its game writes it.
    pub mv: Move,
    /// The size of its heap beforehand; 0 for a move that is not on one heap.
    pub size_before: u32,
    /// Likewise, that heap's [`offset`](crate::Heap::offset).
    pub offset_before: u32,
}

impl Default for Game {
    fn default() -> Self {
        Self::new(Setup::default())
    }
}

impl Game {
    /// A game in which nobody has moved.
    pub fn new(mut setup: Setup) -> Self {
        setup.start = setup.start.with_mover(setup.first);
        Self { position: setup.start.clone(), setup, record: Vec::new(), cursor: 0 }
    }

    /// What the game began from.
    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    /// The board as it stands.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// The moves that led to the position.
    pub fn history(&self) -> &[Played] {
        &self.record[..self.cursor]
    }

    /// The moves that were undone and can be redone.
    pub fn undone(&self) -> &[Played] {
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
    pub fn play(&mut self, mv: Move) -> Result<(), IllegalMove> {
        let Gist { mv, target, .. } = self.position.gist(&mv).ok_or(IllegalMove::NoSuchMove)?;
        let heap = || self.position.heaps()?.named(target.one()?);
        let (size_before, offset_before) = heap().map_or((0, 0), |heap| (heap.size, heap.offset));
        self.position.play(mv.clone())?;
        self.record.truncate(self.cursor);
        self.record.push(Played {
            player: self.side_after(self.cursor),
            mv,
            size_before,
            offset_before,
        });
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
            let replayed = self.position.play(played.mv.clone());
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
