//! Northcott's game: slide your own piece along its row, never over the other.
//!
//! The gaps are Nim heaps that can also grow. A retreat is undone by following it, so it never
//! saves a lost game; but a winner who retreats may never finish.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use super::Kind;
use super::board::{self, BoardError, illegal, impossible};
use crate::limits::MAX_ROWS;
use crate::notation::{LinkError, UnreadableMove, join};
use crate::{
    Assessment, Gist, HeapId, HeapMove, IllegalMove, Move, Moves, Part, PartValues, Pieces, Player,
    Position, Rng, Rule, Rules, SetupError, Solver, Start, Target, play,
};

/// The squares in a row, numbered from 1.
pub const COLUMNS: u32 = 8;

/// Its entry in the registry.
pub static KIND: Kind =
    Kind::whole("northcott", open).with_values(PartValues::Grundy).with_sides().drawn_by(draw);

fn open(start: &Start) -> Result<Position, LinkError> {
    let rows = board::pairs(board::text(start, "1:6-2:4-3:8")?, false)?;
    Ok(Position::new(Northcott::new(&rows, start.first)?))
}

/// Three or four rows, with each side in its own half.
fn draw(_: &str, rng: &mut Rng) -> Start {
    let rows = rng.u32(3..=4);
    board::drawn(written(
        &(0..rows).map(|_| [rng.u32(1..=3), rng.u32(5..=COLUMNS)]).collect::<Vec<_>>(),
    ))
}

fn written(rows: &[[u32; 2]]) -> String {
    join(rows.iter().map(|row| join(row, ":")), "-")
}

/// Why a board or a slide is refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    /// More rows than the limit.
    #[error("that is {0} rows, and the most is {MAX_ROWS}")]
    TooManyRows(usize),
    /// A column that this row does not have.
    #[error("a piece is off row {0}, whose columns run from 1 to {COLUMNS}")]
    OffRow(HeapId),
    /// Both pieces of this row on one square.
    #[error("both pieces of row {0} are on one square")]
    SharedSquare(HeapId),
    /// A move in a row that is not there.
    #[error("there is no row {0}")]
    NoSuchRow(HeapId),
    /// A move to where the piece already is.
    #[error("the piece in row {0} is already there")]
    StaysPut(HeapId),
    /// A move over or onto the other piece.
    #[error("the other piece in row {0} is in the way")]
    Blocked(HeapId),
}

/// A move of the mover's own piece, written `B5` for row B, column 5.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shift {
    /// Its row.
    pub row: HeapId,
    /// The column that it stops in.
    pub to: u32,
}

impl fmt::Display for Shift {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.row, self.to)
    }
}

impl FromStr for Shift {
    type Err = UnreadableMove;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        board::read_move(text, |text| match text.parse() {
            Ok(HeapMove::Take { heap, count }) => Some(Shift { row: heap, to: count }),
            _ => None,
        })
    }
}

/// A position of Northcott's game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Northcott {
    rows: Vec<[u32; 2]>,
    mover: Player,
}

impl Northcott {
    /// A start from each row's columns: Player 1's, then Player 2's.
    pub fn new(rows: &[[u32; 2]], mover: Player) -> Result<Self, SetupError> {
        if rows.is_empty() {
            return Err(impossible(BoardError::Empty));
        }
        if rows.len() > MAX_ROWS {
            return Err(impossible(Refusal::TooManyRows(rows.len())));
        }
        for (row, columns) in rows.iter().enumerate() {
            if !columns.iter().all(|column| (1..=COLUMNS).contains(column)) {
                return Err(impossible(Refusal::OffRow(HeapId(row))));
            }
            if columns[0] == columns[1] {
                return Err(impossible(Refusal::SharedSquare(HeapId(row))));
            }
        }
        Ok(Self { rows: rows.into(), mover })
    }

    /// Each row's columns: Player 1's, then Player 2's.
    pub fn rows(&self) -> &[[u32; 2]] {
        &self.rows
    }

    /// Whose pieces move next.
    pub fn mover(&self) -> Player {
        self.mover
    }

    /// The columns of the mover's piece and the other, if there is such a row.
    pub fn pieces(&self, row: HeapId) -> Option<(u32, u32)> {
        let columns = self.rows.get(row.0)?;
        Some((columns[self.mover as usize], columns[self.mover.other() as usize]))
    }

    fn slides(&self) -> impl Iterator<Item = Shift> {
        let rows = (0..).map(HeapId).map_while(|row| Some((row, self.pieces(row)?)));
        rows.flat_map(|(row, (own, other))| {
            side(own, other).filter(move |&to| to != own).map(move |to| Shift { row, to })
        })
    }

    fn closes_gap(&self, Shift { row, to }: Shift) -> bool {
        self.pieces(row).is_some_and(|(own, other)| to.abs_diff(other) < own.abs_diff(other))
    }
}

/// The columns on a piece's own side of the other.
fn side(own: u32, other: u32) -> RangeInclusive<u32> {
    if own < other { 1..=other - 1 } else { other + 1..=COLUMNS }
}

impl Rules for Northcott {
    fn kind(&self) -> &'static Kind {
        &KIND
    }

    fn start(&self) -> Start {
        Start { first: self.mover, ..Start::on_board(KIND.key, written(&self.rows), Rule::Normal) }
    }

    fn moves(&self) -> Moves<'_> {
        Move::each(self.slides())
    }

    fn play(&mut self, mv: &Move) -> Result<(), IllegalMove> {
        let Shift { row, to } = mv.read()?;
        let (own, other) = self.pieces(row).ok_or_else(|| illegal(Refusal::NoSuchRow(row)))?;
        if !(1..=COLUMNS).contains(&to) {
            return Err(illegal(Refusal::OffRow(row)));
        }
        if to == own {
            return Err(illegal(Refusal::StaysPut(row)));
        }
        if !side(own, other).contains(&to) {
            return Err(illegal(Refusal::Blocked(row)));
        }
        self.rows[row.0][self.mover as usize] = to;
        self.mover = self.mover.other();
        Ok(())
    }
}

impl Solver for Northcott {
    fn assess(&self) -> Assessment {
        let part = |(row, [one, two]): (usize, &[u32; 2])| {
            let size = one.abs_diff(*two) - 1;
            Part { name: HeapId(row), size, value: size }
        };
        Assessment::of_sum(self.rows.iter().enumerate().map(part).collect(), Rule::Normal)
    }
}

impl Pieces for Northcott {
    fn gist(&self, mv: &Move) -> Option<Gist> {
        let slide: Shift = mv.read().ok()?;
        let gist = Gist::new(&slide, Target::One(slide.row));
        Some(Gist { makes_progress: self.closes_gap(slide), ..gist })
    }

    /// It closes a gap or, where all are shut, retreats.
    fn random_move(&self, rng: &mut Rng) -> Option<Move> {
        let (closing, retreats): (Vec<_>, _) = self.slides().partition(|&it| self.closes_gap(it));
        let slides = if closing.is_empty() { retreats } else { closing };
        play::pick(&slides, rng).map(|slide| Move::of(&slide))
    }
}
