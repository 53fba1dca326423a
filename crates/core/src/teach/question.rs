//! What can be asked about any game. An [`Exercise`](super::Exercise) drills Nim's own method.

use crate::{AnyGame, AnyMove, AnyPosition, IllegalMove, Player, Rules};

/// What a learner is asked about a game of any kind. The learner is [`Player::One`].
///
/// ```
/// use nim_core::Registry;
/// use nim_core::teach::{Question, Reply, Slip};
/// let mut game = Registry::ALL.read_link("game=turtles&board=THHTH")?.unwrap().game;
/// let mut name = |sizes: &[u32]| Question::HiddenHeaps.check(&mut game, Reply::Heaps(sizes.into()));
/// assert_eq!(name(&[2, 4, 5]), Err(Slip::NoSuchHeap(4)));
/// assert_eq!(name(&[5, 3, 2]), Ok(()));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Question {
    /// Give the sizes of the Nim heaps that the position equals, part by part.
    HiddenHeaps,
    /// Make any winning move.
    WinningMove,
    /// Make winning moves until the game is won.
    WinGame,
}

/// A learner's answer to a [`Question`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Reply {
    /// Sizes, in any order, without the empty heaps.
    Heaps(Vec<u32>),
    /// A move.
    Move(AnyMove),
}

/// What is wrong with a [`Reply`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Slip {
    /// It answers some other question, or the game has no values.
    OffQuestion,
    /// No heap has this size, or fewer do than were given.
    NoSuchHeap(u32),
    /// Those given are right, but there are this many more.
    HeapsMissing(usize),
    /// The rules refuse the move.
    Illegal(IllegalMove),
    /// The move gives the win away, and stays on the board. This answers it, unless the game is over.
    MissedWin(Option<AnyMove>),
}

impl Question {
    /// Whether the answer is a move on the board.
    pub fn wants_move(self) -> bool {
        self != Self::HiddenHeaps
    }

    /// Whether the computer answers the learner's moves.
    pub fn has_opponent(self) -> bool {
        self == Self::WinGame
    }

    /// Whether there is nothing more to do, given that the last reply was right.
    pub fn is_finished(self, game: &AnyGame) -> bool {
        !self.has_opponent() || game.winner() == Some(Player::One)
    }

    /// Checks a reply. Any right one is accepted; a legal move is also played on `game`.
    pub fn check(self, game: &mut AnyGame, reply: Reply) -> Result<(), Slip> {
        match reply {
            Reply::Heaps(given) if !self.wants_move() => check_heaps(game.position(), &given),
            Reply::Move(mv) if self.wants_move() => {
                let wins = game.position().is_winning_move(&mv);
                game.play(mv).map_err(Slip::Illegal)?;
                let answer = || game.position().winning_moves().into_iter().next();
                wins.then_some(()).ok_or_else(|| Slip::MissedWin(answer()))
            }
            _ => Err(Slip::OffQuestion),
        }
    }
}

/// The sizes of the Nim heaps that a position equals, without the empty ones, if it has values.
pub fn hidden_heaps(position: &AnyPosition) -> Option<Vec<u32>> {
    let assessment = position.assess();
    let values = assessment.parts.iter().map(|part| part.value).filter(|&value| value > 0);
    assessment.nim_sum.map(|_| values.collect())
}

fn check_heaps(position: &AnyPosition, given: &[u32]) -> Result<(), Slip> {
    let mut unnamed = hidden_heaps(position).ok_or(Slip::OffQuestion)?;
    for &size in given {
        let found = unnamed.iter().position(|&own| own == size);
        unnamed.swap_remove(found.ok_or(Slip::NoSuchHeap(size))?);
    }
    if unnamed.is_empty() { Ok(()) } else { Err(Slip::HeapsMissing(unnamed.len())) }
}
