//! Hints, and what a move would do to the table.

use crate::{Assessment, Grounds, HeapId, Part, Rules, bundles};

/// Advice for a position that can be won, from a nudge to the move itself.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Advice<M> {
    /// Where to look, if the nim-sum decides.
    pub column: Option<Column>,
    /// A winning move that follows from there.
    pub best: Step<M>,
    /// How many other moves win too.
    pub other_wins: usize,
    /// One of those others that wins by raising a value, which Nim never allows.
    pub raising: Option<Step<M>>,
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
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Step<M> {
    /// The move.
    pub mv: M,
    /// The value before it.
    pub from: u32,
    /// The value after it.
    pub to: u32,
}

fn part_moved<P: Rules>(position: &P, assessment: &Assessment, mv: &P::Move) -> Option<Part> {
    assessment.part(position.part_of(mv)?)
}

impl<M: Clone + PartialEq> Advice<M> {
    /// Advice for the player to move, or `None` when no move wins.
    pub fn on<P: Rules<Move = M>>(position: &P) -> Option<Self> {
        let assessment = position.assess();
        let step = |mv| {
            let (from, to) = part_moved(position, &assessment, &mv)
                .filter(|_| assessment.grounds != Grounds::Own)
                .map_or((0, 0), |part| (part.value, assessment.value_to_leave(part)));
            Step { mv, from, to }
        };
        let wins: Vec<_> = position.winning_moves().into_iter().map(step).collect();
        let best = wins.iter().find(|win| win.to < win.from).or(wins.first())?.clone();
        let raising = wins.iter().find(|win| win.to > win.from && **win != best).cloned();
        Some(Self { column: Column::of(&assessment), best, other_wins: wins.len() - 1, raising })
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
    pub fn of<P: Rules>(position: &P, mv: &P::Move) -> Option<Self> {
        let before = position.assess();
        let part = part_moved(position, &before, mv)?;
        let nim_sum = position.after(mv).ok()?.assess().nim_sum?;
        let row = before.parts.iter().position(|other| *other == part)?;
        Some(Self { row, value: part.value ^ before.nim_sum? ^ nim_sum, nim_sum })
    }
}
