//! What is said in a tournament: the teacher's card to each pupil, and a pupil's moves.

use std::fmt;

use fnv::FnvHashMap;
use nim_core::Player;
use nim_core::notation::{digits, name_word, read_name_word};
use nim_core::save::words;
use nim_live::{PublicKey, Room, Signed};

use super::MOVES;
use super::teaching::MOST_MEMBERS;
use crate::tournament::{Log, read_points, write_points};

const MOVES_HEADER: &str = "nim moves 1 ";

/// How one pupil stands in the latest round.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Card {
    /// The round's [id](crate::tournament::Round::id).
    pub round: u32,
    /// Their points in the whole tournament.
    pub points: u32,
    /// Their place, once it is over.
    pub place: Option<u32>,
    /// `None` for somebody who was not there when the round began.
    pub pairing: Option<Pairing>,
}

/// What a pupil is to play.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pairing {
    /// The round's number in its tournament.
    pub number: u32,
    /// The link of its start.
    pub start: String,
    /// Their own side.
    pub side: Player,
    /// The partner's key and name, unless it is the computer.
    pub partner: Option<(PublicKey, String)>,
    /// Each side's points, once the teacher has them.
    pub result: Option<[u32; 2]>,
}

impl Card {
    /// Reads its text.
    pub fn read(text: &str) -> Option<Self> {
        let ["card", "1", round, points, place, ref pairing @ ..] = words(text)[..] else {
            return None;
        };
        let pairing = if pairing.is_empty() { None } else { Some(Pairing::read(pairing)?) };
        Some(Self { round: digits(round)?, points: digits(points)?, place: digits(place), pairing })
    }
}

impl Pairing {
    fn read(words: &[&str]) -> Option<Self> {
        let [number, start, side @ ("1" | "2"), result, ref partner @ ..] = *words else {
            return None;
        };
        let (side, partner) = match (side, partner) {
            ("1", []) => (Player::One, None),
            (_, [key, name]) => (
                if side == "1" { Player::One } else { Player::Two },
                Some((PublicKey::read(key)?, read_name_word(name)?)),
            ),
            _ => return None,
        };
        Some(Self {
            number: digits(number)?,
            start: start.into(),
            side,
            partner,
            result: read_points(result),
        })
    }
}

impl fmt::Display for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let place = self.place.map_or("-".into(), |place| place.to_string());
        write!(f, "card 1 {} {} {place}", self.round, self.points)?;
        let Some(Pairing { number, start, side, partner, result }) = &self.pairing else {
            return Ok(());
        };
        write!(f, " {number} {start} {} {}", *side as u32 + 1, write_points(*result))?;
        // A blank stands for a name that is gone, so that it is still a word.
        partner
            .iter()
            .try_for_each(|(key, name)| write!(f, " {key} {}", name_word(&format!("{name} "))))
    }
}

/// One pupil's latest moves.
#[derive(Clone, Default, PartialEq)]
pub(super) struct Moves {
    /// The id of their round, or 0 if they have made none.
    pub round: u32,
    pub log: Log,
}

impl Moves {
    /// Takes the later of two.
    pub fn follow(&mut self, other: &Self) {
        if other.round > self.round || other.round == self.round && other.log.extends(&self.log) {
            self.clone_from(other);
        }
    }

    /// Those in one round.
    pub fn of_round(&self, round: u32) -> Log {
        if self.round == round { self.log.clone() } else { Log::default() }
    }

    /// The text that is signed.
    pub fn message(&self) -> String {
        format!("{MOVES_HEADER}{} {}", self.round, self.log)
    }
}

/// The latest that each key has signed.
#[derive(Default)]
pub(super) struct Heard(pub FnvHashMap<PublicKey, Moves>);

impl Heard {
    pub fn take(&mut self, room: &Room, slot: &str, sealed: &[u8]) -> Option<()> {
        let Signed { signer, text, .. } = Signed::read(&room.key().open(slot, sealed)?, room)?;
        let (round, log) = text.strip_prefix(MOVES_HEADER)?.split_once(' ')?;
        let moves = Moves { round: digits(round)?, log: Log::read(log)? };
        let has_room = self.0.len() < 2 * MOST_MEMBERS || self.0.contains_key(&signer);
        (has_room && slot.strip_prefix(MOVES)? == signer.tag())
            .then(|| self.0.entry(signer).or_default().follow(&moves))
    }
}
