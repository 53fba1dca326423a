//! Chomp: eat a square and all beyond it. Whoever is left with the poisoned corner loses.
//!
//! Eating the corner is not a move, so the last bite wins. No formula is known: a table decides.

mod table;

use std::fmt;
use std::str::FromStr;

use table::Sieve;

use super::Kind;
use super::board::{self, BoardError, illegal, impossible};
use crate::limits::{MAX_BAR_LENGTH, MAX_BAR_WIDTH};
use crate::notation::{LinkError, UnreadableMove, join, parse_number};
use crate::slow::Memory;
use crate::{
    Assessment, Effort, Gist, IllegalMove, Move, Moves, Pieces, Position, Readiness, Rng, Rule,
    Rules, SetupError, Solver, Start, Target,
};

/// Its entry in the registry.
pub static KIND: Kind = Kind::whole("chomp", open).drawn_by(draw);

fn open(start: &Start) -> Result<Position, LinkError> {
    let text = board::text(start, "7-7-7-7")?;
    let chomp = match whole_bar(text) {
        // One row too many is enough to be refused.
        Some([rows, length]) => Chomp::new(&vec![length; rows.min(MAX_BAR_LENGTH + 1) as usize]),
        None => Chomp::new(&board::numbers(text)?),
    };
    Ok(Position::new(chomp?))
}

/// The rows and their length in `4x7` or `4 by 7`, which is how people name a whole bar.
fn whole_bar(text: &str) -> Option<[u32; 2]> {
    let text = text.to_ascii_lowercase().replace("by", "x");
    let (rows, length) = text.split_once(['x', '×', '*'])?;
    let number = |text| parse_number(text).ok();
    Some([number(rows)?, number(length)?])
}

/// A whole bar of a size that people can think about.
fn draw(_: &str, rng: &mut Rng) -> Start {
    board::drawn(join(vec![rng.u32(5..=8); rng.u32(3..=5) as usize], "-"))
}

/// Why a bar or a bite is refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    /// This row, counting from 1, is longer than the one before.
    #[error("row {0} is longer than the row before it, and no bites leave such a bar")]
    Grows(usize),
    /// A bar past the limit.
    #[error("the bar is too large; the most is {MAX_BAR_WIDTH} by {MAX_BAR_LENGTH}")]
    TooLarge,
    /// A bite where there is no chocolate.
    #[error("there is no square in row {}, column {}", .0.row, .0.column)]
    NoSquare(Bite),
    /// A bite of the corner.
    #[error("the corner is poisoned; whoever is left with it has lost")]
    Poison,
}

/// The square at which a bite starts, written `3:5`. The poisoned corner is `1:1`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bite {
    /// Its row, from 1.
    pub row: u32,
    /// Its column, from 1.
    pub column: u32,
}

impl Bite {
    /// The corner.
    pub const POISON: Self = Self { row: 1, column: 1 };
}

impl fmt::Display for Bite {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}", self.row, self.column)
    }
}

impl FromStr for Bite {
    type Err = UnreadableMove;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        board::read_move(text, |text| {
            board::two_numbers(text, ':').map(|[row, column]| Bite { row, column })
        })
    }
}

/// A position of Chomp.
#[derive(Clone, PartialEq, Eq)]
pub struct Chomp {
    rows: Vec<u32>,
    sieve: Memory<Sieve>,
}

impl Chomp {
    /// A start from the rows' lengths, the poisoned row first.
    pub fn new(rows: &[u32]) -> Result<Self, SetupError> {
        if let Some(index) = rows.windows(2).position(|pair| pair[0] < pair[1]) {
            return Err(impossible(Refusal::Grows(index + 2)));
        }
        let rows: Vec<_> = rows.iter().copied().filter(|&length| length > 0).collect();
        let &length = rows.first().ok_or_else(|| impossible(BoardError::Empty))?;
        let height = rows.len() as u32;
        if length.max(height) > MAX_BAR_LENGTH || length.min(height) > MAX_BAR_WIDTH {
            return Err(impossible(Refusal::TooLarge));
        }
        Ok(Self { rows, sieve: Memory::recall(&KIND, String::new(), Sieve::default) })
    }

    /// The rows' lengths, the poisoned row first. None is 0.
    pub fn rows(&self) -> &[u32] {
        &self.rows
    }

    /// Whether a square is still there.
    pub fn has(&self, Bite { row, column }: Bite) -> bool {
        let length = row.checked_sub(1).and_then(|index| self.rows.get(index as usize));
        length.is_some_and(|&length| (1..=length).contains(&column))
    }

    /// How many squares are left, the poisoned one included.
    pub fn squares(&self) -> u32 {
        self.rows.iter().sum()
    }
}

impl Rules for Chomp {
    fn kind(&self) -> &'static Kind {
        &KIND
    }

    fn start(&self) -> Start {
        Start::on_board(KIND.key, join(&self.rows, "-"), Rule::Normal)
    }

    fn moves(&self) -> Moves<'_> {
        let in_row = |(row, &length)| (1..=length).map(move |column| Bite { row, column });
        Move::each((1..).zip(&self.rows).flat_map(in_row).filter(|&bite| bite != Bite::POISON))
    }

    fn play(&mut self, mv: &Move) -> Result<(), IllegalMove> {
        let bite = mv.read()?;
        if bite == Bite::POISON {
            return Err(illegal(Refusal::Poison));
        }
        if !self.has(bite) {
            return Err(illegal(Refusal::NoSquare(bite)));
        }
        for length in &mut self.rows[bite.row as usize - 1..] {
            *length = (*length).min(bite.column - 1);
        }
        self.rows.retain(|&length| length > 0);
        Ok(())
    }
}

impl Solver for Chomp {
    fn assess(&self) -> Assessment {
        Assessment::own(self.sieve.lock().is_lost(&self.rows))
    }

    fn prepare(&self, effort: &mut Effort) -> Readiness {
        self.sieve.lock().prepare(&self.rows, effort)
    }
}

impl Pieces for Chomp {
    fn gist(&self, mv: &Move) -> Option<Gist> {
        Some(Gist::new(&mv.read::<Bite>().ok()?, Target::All))
    }
}
