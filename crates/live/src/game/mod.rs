//! A match between two people, which others may watch.
//!
//! Each player signs the list of their own acts, and every message holds both lists whole. So
//! any one message brings a device up to date, and none can set it back.

mod act;
mod logs;
mod presence;
mod record;
mod standing;

pub use act::Act;
use logs::{JOIN, Logs, MAX_LOG, Terms};
use nim_core::notation::{Link, LinkError};
use nim_core::{Game, Opponent, Player, Registry, Setup};
use presence::Presence;
pub use standing::{Offer, Side, Standing};

use crate::{Client, Code, Event, Identity, PRESENCE, PublicKey, Purpose, Random, Room};

/// The slots that a match's [`Client`] must follow.
pub const FILTERS: [&str; 2] = ["game/+", "here/+"];
/// The longest link that a match can start from.
pub const MAX_START_BYTES: usize = 8_000;
const HEADER: &str = "nim match ";
const VERSION: u32 = 1;

/// Why an act or an invitation was not made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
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
    is_caught_up: bool,
}

struct Known {
    logs: Logs,
    terms: Terms,
    standing: Standing,
}

impl Match {
    /// Opens a new room, which is slow, on a game as it stands. A finished one starts afresh.
    pub fn host(
        link: &Link,
        side: Player,
        registry: Registry,
        mut random: Random,
    ) -> Result<Self, Refusal> {
        let setup = Setup { opponent: Opponent::Friend, ..link.game.setup().clone() };
        let mut game = Game::new(setup);
        for played in link.game.history().iter().filter(|_| link.game.winner().is_none()) {
            game.play(played.mv.clone()).map_err(|_| Refusal::NotNow)?;
        }
        let terms = Terms { host_side: side, link: link.showing(game) }.to_string();
        if terms.len() > MAX_START_BYTES {
            return Err(Refusal::TooLong);
        }
        let me = Identity::new(&mut random);
        let room = Room::open(Code::of(&me.public(), Purpose::Game));
        let logs = Logs { host: me.sign(&room, terms), guest: None };
        let mut hosted = Self::new(room, me, registry, random);
        hosted.adopt(logs).map(|()| hosted).ok_or(Refusal::NotNow)
    }

    /// Comes to a room as a new person, who takes the other seat if it proves to be free.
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
            is_caught_up: false,
        }
    }

    /// Its room.
    pub fn room(&self) -> &Room {
        &self.room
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
        let needs_opponent = !matches!(act, Act::Name(_) | Act::Move(_));
        self.my_side().zip(self.standing()).is_some_and(|(side, standing)| {
            standing.allows(side, act) && (!needs_opponent || self.is_seated(side.other()))
        })
    }

    /// Does something as this person.
    pub fn act(&mut self, act: &Act) -> Result<(), Refusal> {
        if self.allows(act) { self.append(&act.to_string()) } else { Err(Refusal::NotNow) }
    }

    fn append(&mut self, word: &str) -> Result<(), Refusal> {
        let mut logs = self.known.as_ref().ok_or(Refusal::NotNow)?.logs.clone();
        let is_host = logs.host.signer == self.me.public();
        let own = if is_host { Some(&logs.host) } else { logs.guest.as_ref() };
        let text = own.map_or_else(|| word.into(), |own| [&own.text, " ", word].concat());
        if text.len() > MAX_LOG {
            return Err(Refusal::TooLong);
        }
        let signed = self.me.sign(&self.room, text);
        if is_host {
            logs.host = signed
        } else {
            logs.guest = Some(signed)
        }
        self.adopt(logs).ok_or(Refusal::NotNow)
    }

    /// Takes in news from the relay. `true` means that the match has changed: save it, and
    /// [`Match::post`] it.
    pub fn hear(&mut self, event: &Event) -> bool {
        let mut has_changed = false;
        match event {
            Event::Connected => (self.presence, self.is_caught_up) = (Presence::default(), false),
            Event::CaughtUp => self.is_caught_up = true,
            Event::Slot(slot, sealed) if slot.starts_with(PRESENCE) => {
                self.presence.hear(&self.room, slot, sealed);
            }
            Event::Slot(slot, sealed) => {
                let text = self.room.key().open(slot, sealed);
                has_changed = text.and_then(|text| self.take_message(slot, &text)).is_some();
            }
        }
        self.fill_seat() || has_changed
    }

    fn take_message(&mut self, slot: &str, text: &str) -> Option<()> {
        let mut lines = text.lines();
        let version: u32 = lines.next()?.strip_prefix(HEADER)?.parse().ok()?;
        if version > VERSION {
            self.unreadable = Some(Unreadable::Newer);
        }
        self.merge(Logs::read(lines).filter(|_| version == VERSION)?, slot)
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

    /// Takes logs whose signatures hold, if they make a legal match on the same terms.
    fn adopt(&mut self, logs: Logs) -> Option<()> {
        let terms = match &self.known {
            Some(known) if known.logs.opening() != logs.opening() => return None,
            Some(known) => known.terms.clone(),
            None => Terms::read(logs.opening(), self.registry)?
                .map_err(|error| self.unreadable = Some(Unreadable::Game(error)))
                .ok()?,
        };
        self.known = Some(Known { standing: logs.replay(&terms)?, logs, terms });
        Some(())
    }

    /// A visitor takes a free seat, and the host confirms whoever took it.
    fn fill_seat(&mut self) -> bool {
        let Some(Known { logs, .. }) = &self.known else { return false };
        let word = match (&logs.guest, logs.host.signer == self.me.public()) {
            (None, false) if self.is_caught_up => JOIN.into(),
            (Some(guest), true) if logs.admitted().is_none() => {
                Act::Admit(guest.signer).to_string()
            }
            _ => return false,
        };
        self.append(&word).is_ok()
    }

    /// A player's slot, and the whole match sealed for it. A watcher says nothing.
    pub fn message(&mut self) -> Option<(String, Vec<u8>)> {
        let logs = &self.my_side().and(self.known.as_ref())?.logs;
        let slot = slot_of(&self.me.public());
        let text = format!("{HEADER}{VERSION}\n{logs}");
        let sealed = self.room.key().seal(&slot, &text, &mut self.random);
        Some((slot, sealed))
    }

    /// Hands [`Match::message`] to a client.
    pub fn post(&mut self, client: &mut Client) {
        if let Some((slot, sealed)) = self.message() {
            client.post(&slot, sealed);
        }
    }

    /// Gives a new client this person's presence and their copy of the match.
    pub fn introduce(&mut self, client: &mut Client) {
        let slot = client.presence_slot();
        client.announce(Presence::proof(&self.room, &self.me, slot, &mut self.random));
        self.post(client);
    }
}

fn slot_of(player: &PublicKey) -> String {
    ["game/", &player.tag()].concat()
}
