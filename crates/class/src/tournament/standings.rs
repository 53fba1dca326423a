use std::cmp::Reverse;
use std::collections::BTreeMap;

use nim_core::Player;
use nim_core::order::Arrange;

use super::Round;
use crate::Marks;

/// Where one pupil stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Standing {
    /// The pupil whose row it is.
    pub pupil: u32,
    /// One for each game won.
    pub points: u32,
    /// The points of their partners, added up (Buchholz). The computer counts as having their own.
    pub tie_break: u32,
    /// From 1. Those who are level in both share it.
    pub place: u32,
}

/// Everybody who has played in these rounds and is still in the group, the winner first.
pub fn standings(rounds: &[Round], marks: &Marks) -> Vec<Standing> {
    let mut records = BTreeMap::<u32, (u32, Vec<u32>)>::new();
    for table in rounds.iter().flat_map(|round| round.tables.values()) {
        for side in [Player::One, Player::Two] {
            let row = |side| Some(marks.row_of(table.pupil(side)?));
            let Some(pupil) = row(side) else { continue };
            let (points, partners) = records.entry(pupil).or_default();
            *points += table.points()[side as usize];
            partners.push(row(side.other()).unwrap_or(pupil));
        }
    }
    let standing = |(&pupil, (points, partners)): (&u32, &(u32, Vec<u32>))| {
        let tie_break = partners.iter().map(|partner| records[partner].0).sum();
        marks.get(pupil).map(|_| Standing { pupil, points: *points, tie_break, place: 0 })
    };
    let (mut all, rank) = (Vec::from_iter(records.iter().filter_map(standing)), |it: &Standing| {
        Reverse((it.points, it.tie_break))
    });
    all.arrange_by_key(rank);
    let mut place = 1;
    for level in all.chunk_by_mut(|one, other| rank(one) == rank(other)) {
        level.iter_mut().for_each(|standing| standing.place = place);
        place += level.len() as u32;
    }
    all
}
