use crate::{IllegalMove, Level, Move, Opponent, Player, Position, Rule, Setup};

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
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Game {
    setup: Setup,
    record: Vec<Played>,
    cursor: usize,
    position: Position,
}

/// A move in a game's record.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Played {
    /// Who made it.
    pub player: Player,
    /// The move.
    pub mv: Move,
    /// The size of its heap beforehand; 0 for a move on both heaps.
    pub size_before: u32,
}

impl Game {
    /// A game in which nobody has moved.
    pub fn new(setup: Setup) -> Self {
        Self { position: setup.start.clone(), setup, record: Vec::new(), cursor: 0 }
    }

    /// What the game began from.
    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    /// The heaps as they stand.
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

    /// The computer's level, if it is the computer's turn.
    pub fn computer_to_move(&self) -> Option<Level> {
        match (self.setup.opponent, self.turn()) {
            (Opponent::Computer(level), Some(Player::Two)) => Some(level),
            _ => None,
        }
    }

    /// Whether the game is waiting for a person's move.
    pub fn person_to_move(&self) -> bool {
        self.turn().is_some_and(|player| self.is_person(player))
    }

    /// Whether a person, not the computer, plays this side.
    pub fn is_person(&self, player: Player) -> bool {
        player == Player::One || self.setup.opponent == Opponent::Friend
    }

    /// Makes a move for the side whose turn it is, and forgets any undone moves.
    pub fn play(&mut self, mv: Move) -> Result<(), IllegalMove> {
        let size_before =
            mv.heap().and_then(|id| self.position.heap(id)).map_or(0, |heap| heap.size);
        self.position.play(mv)?;
        self.record.truncate(self.cursor);
        self.record.push(Played { player: self.side_after(self.cursor), mv, size_before });
        self.cursor += 1;
        Ok(())
    }

    fn last_move_by_a_person(&self) -> Option<usize> {
        self.history().iter().rposition(|played| self.is_person(played.player))
    }

    /// Whether a person has moved.
    pub fn can_undo(&self) -> bool {
        self.last_move_by_a_person().is_some()
    }

    /// Whether a move has been undone.
    pub fn can_redo(&self) -> bool {
        !self.undone().is_empty()
    }

    /// Goes back to the last turn at which a person moved.
    pub fn undo(&mut self) {
        if let Some(moves) = self.last_move_by_a_person() {
            self.seek(moves);
        }
    }

    /// Replays an undone move, and the computer's answer to it if there was one.
    pub fn redo(&mut self) {
        let answered = !self.is_person(self.side_after(self.cursor + 1));
        self.seek(self.cursor + 1 + usize::from(answered));
    }

    /// Puts the cursor after this many moves, or after the last one on record.
    pub fn seek(&mut self, moves: usize) {
        self.cursor = moves.min(self.record.len());
        self.position = self.setup.start.clone();
        for played in &self.record[..self.cursor] {
            let replayed = self.position.play(played.mv);
            debug_assert!(replayed.is_ok(), "the record holds only legal moves");
        }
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
