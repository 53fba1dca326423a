//! Hints, and what a move would do to the table.

use crate::{Assessment, Grounds, HeapId, Heaps, Move, Part, Position, bundles};

/// The winning moves among which the plainest is looked for.
const MOST_COMPARED: usize = 64;

/// Advice for a position that can be won, from a nudge to the move itself.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Hint {
    /// Where to look, if the nim-sum decides.
    pub column: Option<Column>,
    /// A winning move that follows from there.
    pub best: Win,
    /// How many other moves win too.
    pub other_wins: usize,
    /// One of those others that wins by raising a value, which Nim never allows.
    pub raising: Option<Win>,
}

/// The highest odd column of the table.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Column {
    /// What it is worth.
    pub worth: u32,
    /// The parts with a 1 in it.
    pub parts: Vec<HeapId>,
}

/// A winning move, and what it does to the value of its part: 0 to 0 where no values decide.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Win {
    /// The move.
    pub mv: Move,
    /// The value before it.
    pub from: u32,
    /// The value after it.
    pub to: u32,
}

fn part_moved(position: &Position, assessment: &Assessment, mv: &Move) -> Option<Part> {
    assessment.part(position.gist(mv)?.part?)
}

impl Position {
    /// Advice for the player to move, or `None` when no move wins.
    pub fn hint(&self) -> Option<Hint> {
        let assessment = self.assess();
        let win = |mv| {
            let (from, to) = part_moved(self, &assessment, &mv)
                .filter(|_| assessment.grounds != Grounds::Own)
                .map_or((0, 0), |part| (part.value, assessment.value_to_leave(part)));
            Win { mv, from, to }
        };
        let wins: Vec<_> = self.winning_moves().into_iter().map(win).collect();
        let lowering = wins.iter().filter(|win| win.to < win.from).take(MOST_COMPARED);
        let best = lowering.min_by_key(|win| self.obscurity(win)).or(wins.first())?.clone();
        let raising = wins.iter().find(|win| win.to > win.from && **win != best).cloned();
        Some(Hint { column: Column::of(&assessment), best, other_wins: wins.len() - 1, raising })
    }

    /// Where a take can part a row, some wins are easier to explain: those that leave the value
    /// that the table asks for, and of those the ones that leave every row a twin.
    fn obscurity(&self, win: &Win) -> (bool, bool) {
        let parts = |heaps: &Heaps| heaps.games().iter().any(|game| game.shape().has_places);
        if !self.heaps().is_some_and(parts) {
            return (false, false);
        }
        let is_foretold = Change::of(self, &win.mv).is_some_and(|change| change.value == win.to);
        (!is_foretold, !self.after(&win.mv).is_ok_and(|it| it.heaps().is_some_and(Heaps::pair_off)))
    }
}

impl Column {
    fn of(assessment: &Assessment) -> Option<Self> {
        let Grounds::NimSum(nim_sum) = assessment.grounds else { return None };
        let worth = bundles::highest(nim_sum)?;
        let with_a_one = assessment.parts.iter().filter(|part| bundles::has(part.value, worth));
        Some(Self { worth, parts: with_a_one.map(|part| part.name).collect() })
    }
}

/// What a move would do to its row of the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Change {
    /// The row, counting from 0.
    pub row: usize,
    /// The value of all that would be left of it.
    pub value: u32,
    /// The nim-sum afterwards.
    pub nim_sum: u32,
}

impl Change {
    /// `None` if the move is illegal or belongs to no row.
    pub fn of(position: &Position, mv: &Move) -> Option<Self> {
        let before = position.assess();
        let part = part_moved(position, &before, mv)?;
        let nim_sum = position.after(mv).ok()?.assess().nim_sum?;
        let row = before.parts.iter().position(|other| *other == part)?;
        Some(Self { row, value: part.value ^ before.nim_sum? ^ nim_sum, nim_sum })
    }
}
