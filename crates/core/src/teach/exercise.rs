use crate::{Opponent, Position, Setup};

/// A position of any game, and what is asked about it. An [`Attempt`](super::Attempt) judges the
/// answers. The learner is [`Player::One`](crate::Player::One).
///
/// ```
/// use nim_core::teach::{Answer, Attempt, Exercise, Fault, Phase, Question};
/// use nim_core::{Registry, Start};
/// let coins = Registry::ALL.open(&Start::of("turtles"))?;
/// let mut attempt = Attempt::new(Exercise::new(coins, Question::HiddenHeaps));
/// attempt.answer(Answer::Sizes(vec![2, 4, 5]));
/// assert_eq!(attempt.fault(), Some(&Fault::NoSuchHeap(4)));
/// attempt.answer(Answer::Sizes(vec![5, 3, 2]));
/// assert_eq!((attempt.phase(), attempt.misses()), (Phase::Solved, 1));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Exercise {
    /// The board, and who moves first on it.
    pub setup: Setup,
    /// What is asked.
    pub question: Question,
}

impl Exercise {
    /// One in which the learner is to move.
    pub fn new(position: Position, question: Question) -> Self {
        let is_for_two = question == Question::PlayPartner;
        let opponent = if is_for_two { Opponent::Friend } else { Opponent::HARD };
        Self { setup: Setup::against(opponent, position), question }
    }

    /// The board.
    pub fn position(&self) -> &Position {
        &self.setup.start
    }
}

/// What a learner is asked to do with the position on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Question {
    /// Make any winning move.
    WinningMove,
    /// Make winning moves until the game is won. Any other is stopped, and taken back.
    WinGame,
    /// The same in at most this many moves of one's own, while Hard holds out as long as it can.
    WinWithin(u32),
    /// Make each winning move in turn.
    EveryWin,
    /// Change the size of one heap, so that the player to move loses.
    MakeLost,
    /// Win a game against Hard, who is left to punish a mistake.
    BeatHard,
    /// The same, after choosing who starts.
    ChooseAndBeatHard,
    /// Play a whole game with a partner at this device.
    PlayPartner,
    /// Leave nim-sum 0 at every turn until the game ends, whatever that leads to.
    PlayToZero,
    /// Try this many different moves from the same position.
    TryMoves(usize),
    /// Move so that every heap has a twin. Any other move is wrong, even one that wins.
    Twins,
    /// Say whether to move first or second.
    ChooseStart,
    /// Give the bundles, or binary digits, of the heap in this row.
    Digits(usize),
    /// Cancel equal bundles in pairs until no pair is left.
    Cancel,
    /// Give the nim-sum, column by column.
    NimSum,
    /// Point to the highest odd column.
    HighestOddColumn,
    /// Point to a heap that has a winning move.
    HeapToChange,
    /// Give the Grundy value of the first heap.
    Value,
    /// Give the sizes of the Nim heaps that the position equals, part by part.
    HiddenHeaps,
    /// Pick the option with this index.
    Quiz(u32),
}

impl Question {
    /// Whether it is a game played to its end, with nothing said of a mistake on the way.
    pub fn is_played_out(self) -> bool {
        matches!(self, Self::BeatHard | Self::ChooseAndBeatHard | Self::PlayPartner)
    }

    /// Whether somebody answers the learner's moves.
    pub fn has_opponent(self) -> bool {
        self.is_played_out()
            || matches!(self, Self::WinGame | Self::WinWithin(_) | Self::PlayToZero)
    }

    /// Whether it is answered by moves on the board.
    pub fn wants_move(self) -> bool {
        self.has_opponent()
            || matches!(self, Self::WinningMove | Self::EveryWin | Self::TryMoves(_) | Self::Twins)
    }
}
