use super::record::take_each;
use super::{Label, Record, Topic};
use crate::notation::digits;
use crate::{Opponent, Player};

/// Games won by each side, against each opponent.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Score([[u32; 2]; Opponent::ALL.len()]);

impl Score {
    /// Which kind of record it is.
    pub const LABEL: Label = Label { name: "score", version: 2, topic: Topic::Score };

    /// The games that `player` has won with this opponent at the table.
    pub fn wins(&self, opponent: Opponent, player: Player) -> u32 {
        self.0[opponent.index()][player as usize]
    }

    /// Counts one more.
    pub fn add_win(&mut self, opponent: Opponent, winner: Player) {
        let wins = &mut self.0[opponent.index()][winner as usize];
        *wins = wins.saturating_add(1);
    }

    /// Keeps the higher of each count, so that importing twice adds nothing.
    pub fn merge(&mut self, other: &Self) {
        for (own, other) in self.0.as_flattened_mut().iter_mut().zip(other.0.as_flattened()) {
            *own = (*own).max(*other);
        }
    }
}

impl Record for Score {
    fn label(&self) -> Label {
        Self::LABEL
    }

    fn to_lines(&self) -> Vec<String> {
        let line = |(opponent, [one, two]): (&Opponent, &[u32; 2])| {
            format!("score {} {one} {two}", opponent.key())
        };
        Opponent::ALL.iter().zip(&self.0).map(line).collect()
    }

    fn take_line(&mut self, words: &[&str]) -> Option<()> {
        let ["score", key, one, two] = *words else { return None };
        let own = &mut self.0[Opponent::ALL.iter().position(|opponent| opponent.key() == key)?];
        *own = [digits(one)?.max(own[0]), digits(two)?.max(own[1])];
        Some(())
    }

    /// Adds the games that the first release has counted since.
    fn follow_format_1(&mut self, gone: &[&str], added: &[&str]) -> Option<()> {
        let (mut before, mut now) = (Self::default(), Self::default());
        take_each(gone, &mut |words| before.take_line(words));
        let all_read = take_each(added, &mut |words| now.take_line(words));
        let counts = now.0.as_flattened().iter().zip(before.0.as_flattened());
        for (own, (now, before)) in self.0.as_flattened_mut().iter_mut().zip(counts) {
            *own = own.saturating_add(now.saturating_sub(*before));
        }
        all_read
    }
}
