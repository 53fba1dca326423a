use crate::{Game, Heap, HeapId, IllegalMove, Mistake, Move, Outlook, Player, Position, bundles};

/// What a learner is asked to do with the position on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Task {
    /// Make any winning move.
    WinningMove,
    /// Make winning moves until the game is won.
    WinGame,
    /// Leave nim-sum 0 at every turn until the game ends, whatever that leads to.
    PlayToZero,
    /// Try this many different moves from the same position.
    TryMoves(usize),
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
    /// Pick the option with this index.
    Quiz(u32),
    /// Move so that every heap has a twin. Any other move is [`Fault::OffTask`], even one that
    /// wins, and stays on the board until [`Exercise::retry`].
    Twins,
}

/// One bundle on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bundle {
    /// Its heap's row.
    pub row: usize,
    /// Its matches: a power of two.
    pub worth: u32,
}

/// What a learner did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Answer {
    /// Made a move.
    Move(Move),
    /// Gave a number: digits, a column's worth, a row, a value or an option's index.
    Number(u32),
    /// Chose who starts.
    Start(Player),
    /// Paired two bundles.
    Pair(Bundle, Bundle),
}

/// What is wrong with an answer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fault {
    /// It answers some other task.
    OffTask,
    /// The rules refuse the move.
    Illegal(IllegalMove),
    /// The move gives the win away. It stays on the board until [`Exercise::retry`].
    MissedWin {
        /// The error, if it is a known one.
        mistake: Option<Mistake>,
        /// The other side's winning answer, unless the game is over.
        reply: Option<Move>,
    },
    /// The move leaves this nim-sum instead of 0. It stays on the board likewise.
    NotZero(u32),
    /// That move has been tried before.
    AlreadyTried,
    /// That side loses. The first player's winning move is given, if there is one.
    WrongStart(Option<Move>),
    /// The digits add up to `given`, not to the heap's `size`.
    WrongTotal {
        /// What they add up to.
        given: u32,
        /// What they should.
        size: u32,
    },
    /// The two bundles are not an equal pair that is still standing.
    NotAPair(Bundle, Bundle),
    /// The column of this worth, which holds this many ones, was misjudged.
    Miscounted {
        /// The column.
        worth: u32,
        /// The ones in it.
        ones: u32,
    },
    /// That column is odd, but a higher one is too.
    NotHighest(u32),
    /// The heap in this row has a 0 in the highest odd column, which has this worth.
    NoOneInColumn(usize, u32),
    /// A move reaches this value, so it is not missing. The move leaves this size.
    ValueReachable(u32, u32),
    /// This value is missing, but it is not the least that is.
    ValueNotLeast(u32),
    /// The option with this index is wrong.
    WrongOption(u32),
}

/// A task and the learner's work on it so far. The game it is set on is kept beside it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Exercise {
    task: Task,
    cancelled: Vec<Bundle>,
    tried: Vec<Move>,
    solved: bool,
}

impl Exercise {
    /// A fresh attempt.
    pub fn new(task: Task) -> Self {
        Self { task, cancelled: Vec::new(), tried: Vec::new(), solved: false }
    }

    /// What is asked.
    pub fn task(&self) -> Task {
        self.task
    }

    /// The bundles cancelled so far, each followed or preceded by its partner.
    pub fn cancelled(&self) -> &[Bundle] {
        &self.cancelled
    }

    /// The moves tried so far.
    pub fn tried(&self) -> &[Move] {
        &self.tried
    }

    /// Whether there is nothing more to do.
    pub fn is_solved(&self, game: &Game) -> bool {
        match self.task {
            Task::WinGame => game.winner() == Some(Player::One),
            Task::PlayToZero => {
                game.position().analysis().nim_sum == Some(0) && game.winner().is_some()
            }
            _ => self.solved,
        }
    }

    /// Whether the computer answers the learner's moves.
    pub fn has_opponent(&self) -> bool {
        matches!(self.task, Task::WinGame | Task::PlayToZero)
    }

    /// Takes back the move that is on show, for another try.
    pub fn retry(&self, game: &mut Game) {
        game.undo();
    }

    /// Checks an answer. Any right one is accepted; a move is also played on `game`.
    pub fn answer(&mut self, game: &mut Game, answer: Answer) -> Result<(), Fault> {
        let position = game.position();
        self.solved = match (self.task, answer) {
            (_, Answer::Move(mv)) => self.answer_move(game, mv)?,
            (Task::Cancel, Answer::Pair(one, other)) => self.cancel(position, one, other)?,
            (Task::ChooseStart, Answer::Start(first)) => {
                if (first == Player::One) != (position.outlook() == Outlook::Winning) {
                    return Err(Fault::WrongStart(position.hint().map(|hint| hint.best.mv)));
                }
                true
            }
            (task, Answer::Number(number)) => {
                check_number(task, position, number).map(|()| true)?
            }
            _ => return Err(Fault::OffTask),
        };
        Ok(())
    }

    fn answer_move(&mut self, game: &mut Game, mv: Move) -> Result<bool, Fault> {
        let before = game.position().clone();
        let after = before.after(mv).map_err(Fault::Illegal)?;
        let verdict = match self.task {
            Task::TryMoves(_) if self.tried.contains(&mv) => return Err(Fault::AlreadyTried),
            Task::TryMoves(wanted) => {
                self.tried.push(mv);
                Ok(self.tried.len() >= wanted)
            }
            Task::WinningMove | Task::WinGame if before.is_winning_move(mv) => Ok(true),
            Task::WinningMove | Task::WinGame => Err(Fault::MissedWin {
                mistake: before.mistake(mv),
                reply: after.hint().map(|hint| hint.best.mv),
            }),
            Task::Twins if after.heaps_without_twin().is_empty() => Ok(true),
            Task::Twins => Err(Fault::OffTask),
            Task::PlayToZero => match after.analysis().nim_sum {
                Some(nim_sum @ 1..) => Err(Fault::NotZero(nim_sum)),
                _ => Ok(true),
            },
            _ => return Err(Fault::OffTask),
        };
        game.play(mv).map_err(Fault::Illegal)?;
        verdict
    }

    fn cancel(&mut self, position: &Position, one: Bundle, other: Bundle) -> Result<bool, Fault> {
        let mut standing = position.sizes();
        for bundle in self.cancelled.iter().chain([&one, &other]) {
            match standing.get_mut(bundle.row) {
                Some(size)
                    if one.worth == other.worth
                        && bundles::split(*size).contains(&bundle.worth) =>
                {
                    *size -= bundle.worth;
                }
                _ => return Err(Fault::NotAPair(one, other)),
            }
        }
        self.cancelled.extend([one, other]);
        Ok(bundles::columns(position.largest()).iter().all(|&worth| ones(&standing, worth) < 2))
    }
}

impl Position {
    /// The heaps that are left over when equal ones are paired off in order. Empty ones are not.
    pub fn heaps_without_twin(&self) -> Vec<HeapId> {
        let mut single: Vec<&Heap> = Vec::new();
        for heap in self.heaps().iter().filter(|heap| heap.size > 0) {
            match single.iter().position(|other| other.size == heap.size) {
                Some(twin) => _ = single.remove(twin),
                None => single.push(heap),
            }
        }
        single.iter().map(|heap| heap.id).collect()
    }
}

fn ones(values: &[u32], worth: u32) -> u32 {
    values.iter().filter(|&&value| bundles::has(value, worth)).count() as u32
}

fn check_number(task: Task, position: &Position, given: u32) -> Result<(), Fault> {
    let analysis = position.analysis();
    let nim_sum = analysis.nim_sum.ok_or(Fault::OffTask)?;
    let highest_odd = bundles::highest(nim_sum).unwrap_or(0);
    let value_in = |row: usize| analysis.values.get(row).copied().ok_or(Fault::OffTask);
    let miscounted = |worth| Fault::Miscounted { worth, ones: ones(&analysis.values, worth) };
    let fault = match task {
        Task::Digits(row) => {
            let size = value_in(row)?;
            (given != size).then_some(Fault::WrongTotal { given, size })
        }
        Task::NimSum => bundles::highest(given ^ nim_sum).map(miscounted),
        Task::HighestOddColumn if !bundles::has(nim_sum, given) => Some(miscounted(given)),
        Task::HighestOddColumn => (given != highest_odd).then_some(Fault::NotHighest(given)),
        Task::HeapToChange => {
            let row = given as usize;
            (!bundles::has(value_in(row)?, highest_odd))
                .then_some(Fault::NoOneInColumn(row, highest_odd))
        }
        Task::Value => {
            let heap = position.heaps()[0];
            let options = position.variant_of(heap).successors(heap.size);
            match options.iter().find(|option| option.value == given) {
                Some(option) => Some(Fault::ValueReachable(given, option.parts.0)),
                None => (given != value_in(0)?).then_some(Fault::ValueNotLeast(given)),
            }
        }
        Task::Quiz(right) => (given != right).then_some(Fault::WrongOption(given)),
        _ => Some(Fault::OffTask),
    };
    fault.map_or(Ok(()), Err)
}
