//! The teacher's part in a tournament: it takes in moves, and deals out cards.

use fnv::FnvHashMap;
use nim_core::Player;

use super::card::Heard;
use super::teaching::Member;
use super::{Card, Pairing};
use crate::tournament::{Round, standings};
use crate::{Marks, Work};

#[derive(Default)]
pub struct Referee {
    /// Moves may come before their pupil's report.
    pub heard: Heard,
    /// As each hand-in has it.
    names: FnvHashMap<u32, String>,
}

impl Referee {
    /// Brings the tables up to the moves, and says whether that changed any.
    pub fn enter(&self, members: &[Member], marks: &mut Marks) -> bool {
        let logs = members
            .iter()
            .filter_map(|member| Some((member.pupil, self.heard.0.get(&member.owner)?)));
        logs.filter(|(pupil, moves)| marks.rounds.take_log(*pupil, moves.round, &moves.log)).count()
            > 0
    }

    /// A card for each member, in their order, once there has been a round.
    pub fn cards(&mut self, members: &[Member], marks: &Marks) -> Vec<Card> {
        let Some(rounds @ [.., round]) = marks.rounds.tournaments().last() else {
            return Vec::new();
        };
        let standings = standings(rounds, marks);
        let card = |member: &Member| {
            let standing = standings.iter().find(|it| it.pupil == marks.row_of(member.pupil));
            let pairing = round
                .seat_of(member.pupil)
                .and_then(|seat| self.pairing(round, seat, members, marks));
            let place = standing.filter(|_| round.is_last).map(|it| it.place);
            Card { round: round.id, points: standing.map_or(0, |it| it.points), place, pairing }
        };
        members.iter().map(card).collect()
    }

    fn pairing(
        &mut self,
        round: &Round,
        (table, side): (usize, Player),
        members: &[Member],
        marks: &Marks,
    ) -> Option<Pairing> {
        let table = &round.tables[&table];
        let partner = match table.pupil(side.other()) {
            Some(pupil) => {
                Some((members.iter().rfind(|it| it.pupil == pupil)?.owner, self.name(pupil, marks)))
            }
            None => None,
        };
        Some(Pairing {
            number: round.number,
            start: round.start.clone(),
            side,
            partner,
            result: table.result(),
        })
    }

    fn name(&mut self, pupil: u32, marks: &Marks) -> String {
        let given = || Some(Work::read(&marks.get(pupil)?.code).ok()?.name);
        marks
            .name(pupil)
            .unwrap_or_else(|| {
                self.names.entry(pupil).or_insert_with(|| given().unwrap_or_default())
            })
            .into()
    }
}
