//! A match between two people, which others may watch.
//!
//! Each player signs the list of their own acts, and every message holds both lists whole. So
//! any one message brings a device up to date, and none can set it back.

mod act;
mod kept;
mod logs;
mod presence;
mod seat;
mod standing;

pub use act::Act;
pub use kept::{KeptMatch, Matches};
use logs::{Logs, MAX_LOG, Terms};
use nim_core::notation::{Link, LinkError};
use nim_core::{Game, Opponent, Player, Registry, Setup};
use presence::Presence;
pub use standing::{Offer, Side, Standing};

use crate::{Identity, News, PRESENCE, PublicKey, Random, Room};

/// The longest link that a match can start from.
pub const MAX_START_BYTES: usize = 8_000;
const HEADER: &str = "nim match ";
const VERSION: u32 = 2;

/// Why an act or an invitation was not made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ActError {
    /// This person may not do that now.
    NotNow,
    /// A message would no longer hold the match.
    TooLong,
}

/// Why the match in a room cannot be shown.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Unreadable {
    /// It is in a later version of the protocol.
    Newer,
    /// Its game cannot be opened.
    Game(LinkError),
}

/// One person's copy of a match.
pub struct Match {
    room: Room,
    me: Identity,
    registry: Registry,
    random: Random,
    known: Option<Known>,
    unreadable: Option<Unreadable>,
    presence: Presence,
    /// Whether this person has done something that the broker has not acknowledged.
    is_unsent: bool,
    /// Whether the store has held it, so that its going means that it was forgotten.
    was_kept: bool,
    is_leaving: bool,
}

struct Known {
    logs: Logs,
    terms: Terms,
    standing: Standing,
}

impl Match {
    /// Offers a game as it stands, in the room of this person's code. A finished one starts afresh.
    pub fn host(
        (room, me): (Room, Identity),
        link: &Link,
        side: Player,
        registry: Registry,
        random: Random,
    ) -> Result<Self, ActError> {
        let setup = Setup { opponent: Opponent::Friend, ..link.game.setup().clone() };
        let mut game = Game::new(setup);
        for played in link.game.history().iter().filter(|_| link.game.winner().is_none()) {
            game.play(played.mv.clone()).map_err(|_| ActError::NotNow)?;
        }
        let mut offered = Link::from(game);
        (offered.help, offered.binary) = (link.help, link.binary);
        let terms = Terms { host_side: side, link: offered, wins: [0; 2] }.to_string();
        if terms.len() > MAX_START_BYTES {
            return Err(ActError::TooLong);
        }
        let logs = Logs { host: me.sign(&room, terms), guest: None };
        let mut hosted = Self { is_unsent: true, ..Self::new(room, me, registry, random) };
        hosted.adopt(logs).map(|()| hosted).ok_or(ActError::NotNow)
    }

    /// Comes to a room as a new person, who watches until they [`join`](Self::join).
    pub fn visit(room: Room, registry: Registry, mut random: Random) -> Self {
        Self::new(room, Identity::new(&mut random), registry, random)
    }

    fn new(room: Room, me: Identity, registry: Registry, random: Random) -> Self {
        let presence = Presence::default();
        Self {
            room,
            me,
            registry,
            random,
            known: None,
            unreadable: None,
            presence,
            is_unsent: false,
            was_kept: false,
            is_leaving: false,
        }
    }

    /// How it stands, once the host has been heard from.
    pub fn standing(&self) -> Option<&Standing> {
        Some(&self.known.as_ref()?.standing)
    }

    /// Why there is no [`Match::standing`], if a reason is known.
    pub fn unreadable(&self) -> Option<&Unreadable> {
        self.unreadable.as_ref().filter(|_| self.known.is_none())
    }

    /// The side that this person plays. A watcher has none.
    pub fn my_side(&self) -> Option<Player> {
        [Player::One, Player::Two]
            .into_iter()
            .find(|&side| self.player(side) == Some(self.me.public()))
    }

    /// Whether anybody has taken a side.
    pub fn is_seated(&self, side: Player) -> bool {
        self.player(side).is_some()
    }

    /// Whether a side's player was connected when this device last was.
    pub fn is_present(&self, side: Player) -> bool {
        self.player(side).is_some_and(|key| key == self.me.public() || self.presence.has(&key))
    }

    fn player(&self, side: Player) -> Option<PublicKey> {
        let Known { logs, terms, .. } = self.known.as_ref()?;
        Some(logs.each().nth(usize::from(side != terms.host_side))?.signer)
    }

    /// Whether this person may do that now.
    pub fn allows(&self, act: &Act) -> bool {
        let Some((side, standing)) = self.my_side().zip(self.standing()) else { return false };
        let other = standing.side(side.other());
        let has_opponent = self.is_seated(side.other()) && !other.has_left;
        standing.allows(side, act)
            && match act {
                Act::Name(_) | Act::Move(_) | Act::Leave => true,
                // The grant may yet prove to have crossed a withdrawal.
                Act::TakeBack(_) => has_opponent && other.take_back != Offer::Granted,
                _ => has_opponent,
            }
    }

    /// Whether this person has done something that the relay has not got.
    pub fn is_unsent(&self) -> bool {
        self.is_unsent
    }

    /// Does something as this person.
    pub fn act(&mut self, act: &Act) -> Result<(), ActError> {
        if self.allows(act) { self.append(&act.to_string()) } else { Err(ActError::NotNow) }
    }

    fn append(&mut self, word: &str) -> Result<(), ActError> {
        let mut logs = self.known.as_ref().ok_or(ActError::NotNow)?.logs.clone();
        let is_host = logs.host.signer == self.me.public();
        let own = if is_host { Some(&logs.host) } else { logs.guest.as_ref() };
        let text = own.map_or_else(|| word.into(), |own| [&own.text, " ", word].concat());
        if text.len() > MAX_LOG {
            return Err(ActError::TooLong);
        }
        let signed = self.me.sign(&self.room, text);
        if is_host {
            logs.host = signed
        } else {
            logs.guest = Some(signed)
        }
        logs.guest = logs.guest.clone().filter(|guest| logs.is_current(guest));
        self.adopt(logs).ok_or(ActError::NotNow)?;
        self.is_unsent = true;
        Ok(())
    }

    /// Takes in news from the relay, and says whether the match has changed.
    pub fn take_in(&mut self, news: &News) -> bool {
        let mut has_changed = false;
        match news {
            News::Connected => self.presence = Presence::default(),
            News::Slot(slot, sealed) if slot.starts_with(PRESENCE) => {
                self.presence.hear(&self.room, slot, sealed);
            }
            News::Slot(slot, sealed) => {
                let text = self.room.key().open(slot, sealed);
                has_changed = text.and_then(|text| self.take_message(slot, &text)).is_some();
            }
        }
        self.admit() || has_changed
    }

    fn take_message(&mut self, slot: &str, text: &str) -> Option<()> {
        let mut lines = text.lines();
        let version: u32 = lines.next()?.strip_prefix(HEADER)?.parse().ok()?;
        if version > VERSION {
            self.unreadable = Some(Unreadable::Newer);
        }
        self.merge(Logs::read(lines).filter(|_| version <= VERSION)?, slot)
    }

    /// `None` if the logs, found in `slot`, are false or bring nothing new.
    fn merge(&mut self, news: Logs, slot: &str) -> Option<()> {
        if !self.room.code().is_hosted_by(&news.host.signer) {
            return None;
        }
        let known = self.known.as_ref().map(|known| &known.logs);
        let is_witnessed = |signer: &PublicKey| {
            let mut others = known.into_iter().flat_map(Logs::each).map(|log| log.signer);
            others.any(|other| {
                ![*signer, self.me.public()].contains(&other) && slot_of(&other) == slot
            })
        };
        let logs = match known {
            Some(known) => known.merged(news, &is_witnessed).filter(|merged| merged != known)?,
            None => news,
        };
        let is_known = |log| known.is_some_and(|known| known.each().any(|own| own == log));
        logs.each().all(|log| is_known(log) || log.holds_in(&self.room)).then_some(())?;
        self.adopt(logs)
    }

    /// Takes logs whose signatures hold, if they make a legal match on the terms that were given.
    fn adopt(&mut self, logs: Logs) -> Option<()> {
        let terms = match &self.known {
            Some(known) if known.logs.terms() == logs.terms() => known.terms.clone(),
            Some(known) if known.logs.greeting() == logs.greeting() => return None,
            _ => Terms::read(logs.terms(), self.registry)?
                .map_err(|error| self.unreadable = Some(Unreadable::Game(error)))
                .ok()?,
        };
        self.known = Some(Known { standing: logs.replay(&terms)?, logs, terms });
        Some(())
    }

    /// A player's slot, and the whole match as it is to be sealed for it. A watcher says nothing.
    pub fn message(&self) -> Option<(String, String)> {
        let logs = &self.my_side().and(self.known.as_ref())?.logs;
        Some((slot_of(&self.me.public()), format!("{HEADER}{}\n{logs}", logs.version())))
    }
}

fn slot_of(player: &PublicKey) -> String {
    ["game/", &player.tag()].concat()
}
