//! Northcott's game: slide your own piece along its row, never over the other.
//!
//! The gaps are Nim heaps that can also grow. A retreat is undone by following it, so it never
//! saves a lost game; but a winner who retreats may never finish.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use super::board::{self, BoardError, illegal, impossible};
use super::{Kind, Make};
use crate::limits::MAX_ROWS;
use crate::notation::{LinkError, UnreadableMove, join};
use crate::{
    AnyPosition, Assessment, HeapId, IllegalMove, Move, Part, Player, Rng, Rule, Rules, SetupError,
    Start, Target, play,
};

/// The squares in a row, numbered from 1.
pub const COLUMNS: u32 = 8;

/// Its entry in the registry.
pub static KIND: Kind = Kind {
    key: "northcott",
    parameter: None,
    misere: false,
    values: true,
    make: Make::Whole(|_, start| open(start), draw),
};

fn open(start: &Start) -> Result<AnyPosition, LinkError> {
    let rows = board::pairs(board::text(start, "1:6-2:4-3:8")?)?;
    Ok(AnyPosition::new(Northcott::new(&rows)?))
}

/// Three or four rows, with each side in its own half.
fn draw(rng: &mut Rng) -> Start {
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
pub struct Slide {
    /// Its row.
    pub row: HeapId,
    /// The column that it stops in.
    pub to: u32,
}

impl fmt::Display for Slide {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.row, self.to)
    }
}

impl FromStr for Slide {
    type Err = UnreadableMove;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        board::read_move(text, |text| match text.parse() {
            Ok(Move::Take { heap, count }) => Some(Slide { row: heap, to: count }),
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
    /// A start from each row's columns: Player 1's, then Player 2's. Player 1 is to move.
    pub fn new(rows: &[[u32; 2]]) -> Result<Self, SetupError> {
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
        Ok(Self { rows: rows.into(), mover: Player::One })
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

    /// The moves that close a gap or, where all are shut, the retreats.
    fn forward_moves(&self) -> Vec<Slide> {
        let closing: Vec<_> = self.moves().filter(|mv| self.makes_progress(mv)).collect();
        if closing.is_empty() { self.moves().collect() } else { closing }
    }
}

/// The columns on a piece's own side of the other.
fn side(own: u32, other: u32) -> RangeInclusive<u32> {
    if own < other { 1..=other - 1 } else { other + 1..=COLUMNS }
}

impl Rules for Northcott {
    type Move = Slide;

    fn kind(&self) -> &'static Kind {
        &KIND
    }

    fn rule(&self) -> Rule {
        Rule::Normal
    }

    fn start(&self) -> Start {
        Start { first: self.mover, ..board::start(&KIND, written(&self.rows), Rule::Normal) }
    }

    fn read_move(&self, text: &str) -> Result<Slide, UnreadableMove> {
        text.parse()
    }

    fn moves(&self) -> impl Iterator<Item = Slide> {
        let rows = (0..).map(HeapId).map_while(|row| Some((row, self.pieces(row)?)));
        rows.flat_map(|(row, (own, other))| {
            side(own, other).filter(move |&to| to != own).map(move |to| Slide { row, to })
        })
    }

    fn play(&mut self, &Slide { row, to }: &Slide) -> Result<(), IllegalMove> {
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

    fn target_of(&self, mv: &Slide) -> Target {
        Target::One(mv.row)
    }

    fn makes_progress(&self, mv: &Slide) -> bool {
        self.pieces(mv.row).is_some_and(|(own, other)| mv.to.abs_diff(other) < own.abs_diff(other))
    }

    fn give_turn(&mut self, side: Player) {
        self.mover = side;
    }

    fn assess(&self) -> Assessment {
        let part = |(row, [one, two]): (usize, &[u32; 2])| {
            let size = one.abs_diff(*two) - 1;
            Part { name: HeapId(row), size, value: size }
        };
        Assessment::of_sum(self.rows.iter().enumerate().map(part).collect(), Rule::Normal)
    }

    fn random_move(&self, rng: &mut Rng) -> Option<Slide> {
        play::pick(&self.forward_moves(), rng)
    }

    fn own_try(&self, rng: &mut Rng) -> Option<Slide> {
        let replies = |mv: &Slide| self.after(mv).map_or(0, |next| next.winning_moves().len());
        play::pick_least(self.forward_moves(), replies, rng)
    }
}
