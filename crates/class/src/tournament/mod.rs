//! Swiss tournaments. At each table two games are played from one start, and each side begins one.
//!
//! Nobody reports a score: a [`Table`] holds each side's moves, and its points follow from them.

mod pairing;
mod standings;
mod table;

use std::collections::BTreeMap;

use nim_core::notation::digits;
use nim_core::{Player, Position, Registry, Rng};
pub use pairing::pair;
pub use standings::{Standing, standings};
pub use table::{Log, Table, replay};
pub(crate) use table::{read_points, write_points};

/// One round of a tournament.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Round {
    /// Rises through all of a group's tournaments, from 1.
    pub id: u32,
    /// Its place in its own, from 1.
    pub number: u32,
    /// The link of the start that is played.
    pub start: String,
    /// Whether the tournament has ended with it.
    pub is_last: bool,
    /// By their numbers, from 0.
    pub tables: BTreeMap<usize, Table>,
}

/// All the rounds of a group, in order.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Rounds(Vec<Round>);

/// The board of a round's [`start`](Round::start).
pub fn open(start: &str) -> Option<Position> {
    Some(Registry::ALL.read_clean_link(start).ok()??.game.position().clone())
}

impl Round {
    /// Where a pupil sits, and on which side.
    pub fn seat_of(&self, pupil: u32) -> Option<(usize, Player)> {
        self.tables.iter().find_map(|(&number, table)| Some((number, table.side_of(pupil)?)))
    }

    /// How many tables have no result yet.
    pub fn unfinished(&self) -> usize {
        self.tables.values().filter(|table| table.result().is_none()).count()
    }
}

impl Rounds {
    /// The rounds of each tournament, oldest first.
    pub fn tournaments(&self) -> impl Iterator<Item = &[Round]> {
        self.0.chunk_by(|_, next| next.number > 1)
    }

    /// The latest round.
    pub fn latest(&self) -> Option<&Round> {
        self.0.last()
    }

    /// The round with this id.
    pub fn get(&self, id: u32) -> Option<&Round> {
        self.0.get(self.place(id).ok()?)
    }

    fn place(&self, id: u32) -> Result<usize, usize> {
        self.0.binary_search_by_key(&id, |round| round.id)
    }

    /// One table, to rule on.
    pub fn table_mut(&mut self, round: u32, table: usize) -> Option<&mut Table> {
        let place = self.place(round).ok()?;
        self.0[place].tables.get_mut(&table)
    }

    /// Closes the latest round, and pairs those who are present for the next, or for a new tournament.
    pub fn begin(&mut self, start: &Position, present: &[u32], rng: &mut Rng) {
        self.close(present);
        let id = self.latest().map_or(1, |round| round.id.saturating_add(1));
        let earlier = self
            .tournaments()
            .last()
            .filter(|it| it.iter().all(|round| !round.is_last))
            .unwrap_or_default();
        let tables = pair(earlier, present, rng).into_iter().map(Table::new).enumerate().collect();
        let (number, start) = (earlier.len() as u32 + 1, start.start().to_string());
        self.0.push(Round { id, number, start, is_last: false, tables });
    }

    /// Closes the latest round, and ends its tournament.
    pub fn finish(&mut self, present: &[u32]) {
        self.close(present);
        self.0.last_mut().into_iter().for_each(|round| round.is_last = true);
    }

    fn close(&mut self, present: &[u32]) {
        let tables = self.0.last_mut().into_iter().flat_map(|round| round.tables.values_mut());
        tables.for_each(|table| table.close(present));
    }

    /// Takes in a pupil's moves in a round, and says whether they were news.
    pub fn take_log(&mut self, pupil: u32, round: u32, log: &Log) -> bool {
        let take = |round: &mut Round| {
            let (table, side) = round.seat_of(pupil)?;
            round.tables.get_mut(&table)?.take_log(side, log, &round.start)
        };
        self.place(round).ok().and_then(|place| take(&mut self.0[place])).is_some()
    }

    pub(crate) fn to_lines(&self) -> Vec<String> {
        let mut lines = Vec::new();
        for Round { id, number, start, is_last, tables } in self.0.iter() {
            lines.extend((*number > 0).then(|| format!("round {id} {number} {start} {is_last}")));
            lines.extend(
                tables.iter().map(|(number, table)| format!("table {id} {number} {table}")),
            );
        }
        lines
    }

    /// Lines may come in any order, and twice.
    pub(crate) fn take_line(&mut self, words: &[&str]) -> Option<()> {
        match *words {
            ["round", id, number, start, is_last] => {
                let (number, is_last) = (digits(number)?, is_last.parse::<bool>().ok()?);
                let round = self.entry(digits(id)?);
                (round.number, round.start, round.is_last) =
                    (number, start.into(), round.is_last || is_last);
            }
            ["table", id, number, ref table @ ..] => {
                let (number, table) = (number.parse().ok()?, Table::read(table)?);
                let tables = &mut self.entry(digits(id)?).tables;
                tables.entry(number).and_modify(|own| own.merge(&table)).or_insert(table);
            }
            _ => return None,
        }
        Some(())
    }

    fn entry(&mut self, id: u32) -> &mut Round {
        let place = self.place(id).unwrap_or_else(|place| {
            self.0.insert(place, Round { id, ..Round::default() });
            place
        });
        &mut self.0[place]
    }
}
