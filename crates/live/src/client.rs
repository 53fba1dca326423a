//! One device's connection to one room, as a state machine. Times are milliseconds.

use crate::mqtt::{self, Broken, Packet};
use crate::{Random, Room};

/// The most bytes in a slot.
pub const MAX_PAYLOAD: usize = mqtt::MAX_PACKET - 256;
/// Begins the slot of each connected device, which the broker empties when that device goes.
pub const PRESENCE: &str = "here/";

const KEEP_SECONDS: u32 = 7 * 24 * 3600;
/// Outlasts [`REFRESH`], and ends a presence that a crashed broker has brought back from disk.
const PRESENCE_SECONDS: u32 = 120;
/// The broker gives a silent device half as long again.
const KEEP_ALIVE_SECONDS: u16 = 20;
const PING: u64 = 10_000;
/// How long the broker has to answer.
const PATIENCE: u64 = 8_000;
/// Posts are repeated, which mends whatever a broker dropped or a vandal overwrote.
const REFRESH: u64 = 30_000;
const FIRST_RETRY: u64 = 250;
const LAST_RETRY: u64 = 4_000;
const UNREACHABLE: u64 = 8_000;

/// An account that a hosted broker demands. Without one, the user name is the room's id.
#[derive(Clone, Default)]
pub struct Login {
    /// Empty if there is no account.
    pub user: String,
    /// Empty if there is none.
    pub password: String,
}

/// What to do to the real socket.
#[derive(Debug, PartialEq, Eq)]
pub enum Command {
    /// Open a WebSocket with the subprotocol `mqtt`.
    Open,
    /// Send these bytes as one binary message.
    Send(Vec<u8>),
    /// Drop the socket, and report nothing more from it.
    Close,
}

/// News for the protocol above.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    /// A connection has begun. Forget who was present: the broker is about to say.
    Connected,
    /// A slot holds these bytes, which nobody has checked. None at all means that it was emptied.
    Slot(String, Vec<u8>),
    /// All that the broker kept has arrived.
    CaughtUp,
}

/// How the connection stands, for the person.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Connection {
    /// Not through yet, or just dropped.
    Connecting,
    /// Through, and caught up.
    Online,
    /// Still trying, after long enough to say so.
    Unreachable,
}

#[derive(Clone, Copy, PartialEq)]
enum Phase {
    Resting,
    Greeting,
    Online,
    Pinged,
}

/// Keeps the latest post of each of its slots on the broker, and reports the slots that it follows.
///
/// Tell it what the socket does, call [`Client::tick`] at [`Client::next_tick`], and after each
/// call carry out [`Client::commands`].
pub struct Client {
    id: String,
    login: Login,
    /// What begins each of the room's topics.
    root: String,
    filters: Vec<String>,
    presence_slot: String,
    presence: Vec<u8>,
    posts: Vec<(String, Vec<u8>)>,
    to_clear: Vec<String>,
    phase: Phase,
    /// When the phase runs out.
    deadline: u64,
    refresh_at: u64,
    offline_since: u64,
    retry: u64,
    /// Spreads a crowd's retries after a broker restarts.
    jitter: u64,
    packet_id: u16,
    stream: Vec<u8>,
    commands: Vec<Command>,
}

impl Client {
    /// Follows the slots that match `filters`, such as `#` or `pupil/+`.
    pub fn new(room: &Room, filters: &[&str], login: Login, random: &mut Random, now: u64) -> Self {
        let root = format!("nim/{}/", room.id());
        let presence_slot = [PRESENCE, &hex::encode(random.bytes::<8>())].concat();
        // Hearing our own presence is how we know that we have caught up.
        let hears_itself = filters.iter().any(|filter| ["#", "here/+"].contains(filter));
        let own = (!hears_itself).then_some(presence_slot.as_str());
        Self {
            // Whoever knew it could throw this device off, so no topic shows it.
            id: hex::encode(random.bytes::<11>()),
            login: if login.user.is_empty() {
                Login { user: room.id().into(), ..login }
            } else {
                login
            },
            filters: filters
                .iter()
                .copied()
                .chain(own)
                .map(|slot| [&root, slot].concat())
                .collect(),
            root,
            presence_slot,
            presence: vec![0],
            posts: Vec::new(),
            to_clear: Vec::new(),
            phase: Phase::Resting,
            deadline: now,
            refresh_at: now,
            offline_since: now,
            retry: FIRST_RETRY,
            jitter: random.bytes::<1>()[0].into(),
            packet_id: 0,
            stream: Vec::new(),
            commands: Vec::new(),
        }
    }

    /// The slot that is full for as long as this device is connected.
    pub fn presence_slot(&self) -> &str {
        &self.presence_slot
    }

    /// Says what [`Client::presence_slot`] holds, which must not be empty.
    pub fn announce(&mut self, payload: Vec<u8>) {
        self.presence = payload;
        if self.is_online() {
            self.send_presence();
        }
    }

    /// Puts at most [`MAX_PAYLOAD`] bytes in a slot: now or once connected, and again after every
    /// break. The broker keeps them for a week from the last time.
    pub fn post(&mut self, slot: &str, payload: Vec<u8>) {
        debug_assert!(payload.len() <= MAX_PAYLOAD);
        self.forget(slot);
        if self.is_online() {
            self.retain(slot, &payload, KEEP_SECONDS);
        }
        self.posts.push((slot.into(), payload));
    }

    /// Empties a slot, whoever filled it: now, or once connected.
    pub fn clear(&mut self, slot: &str) {
        self.forget(slot);
        self.to_clear.push(slot.into());
        if self.is_online() {
            self.send_clearings();
        }
    }

    /// How the connection stands.
    pub fn connection(&self, now: u64) -> Connection {
        match self.is_online() {
            true => Connection::Online,
            false if now < self.offline_since + UNREACHABLE => Connection::Connecting,
            false => Connection::Unreachable,
        }
    }

    /// What must be done to the socket, in order.
    pub fn commands(&mut self) -> Vec<Command> {
        std::mem::take(&mut self.commands)
    }

    /// When [`Client::tick`] next has work.
    pub fn next_tick(&self) -> u64 {
        self.deadline
    }

    /// Time has passed.
    pub fn tick(&mut self, now: u64) {
        if now < self.deadline {
            return;
        }
        match self.phase {
            Phase::Resting => {
                self.commands.push(Command::Open);
                (self.phase, self.deadline) = (Phase::Greeting, now + PATIENCE);
            }
            Phase::Online => {
                self.send(mqtt::PING.into());
                (self.phase, self.deadline) = (Phase::Pinged, now + PATIENCE);
                if now >= self.refresh_at {
                    self.send_presence();
                    self.send_posts(now);
                }
            }
            Phase::Greeting | Phase::Pinged => self.closed(now),
        }
    }

    /// The device has woken or found a network: try at once, or check that the line still lives.
    pub fn wake(&mut self, now: u64) {
        if matches!(self.phase, Phase::Resting | Phase::Online) {
            self.deadline = now;
        }
        self.tick(now);
    }

    /// The socket has opened.
    pub fn opened(&mut self) {
        let (Login { user, password }, will) = (&self.login, self.topic(&self.presence_slot));
        self.send(mqtt::connect(&self.id, user, password, &will, KEEP_ALIVE_SECONDS));
    }

    /// The socket has closed, or could not open.
    pub fn closed(&mut self, now: u64) {
        if self.is_online() {
            self.offline_since = now;
        }
        self.stream.clear();
        self.commands.push(Command::Close);
        (self.phase, self.deadline) = (Phase::Resting, now + self.retry + self.jitter);
        self.retry = (self.retry * 2).min(LAST_RETRY);
    }

    /// Bytes have come, in pieces of any size.
    pub fn received(&mut self, bytes: &[u8], now: u64) -> Vec<Event> {
        self.stream.extend_from_slice(bytes);
        let mut events = Vec::new();
        loop {
            match mqtt::read(&mut self.stream) {
                Ok(Some(packet)) => events.extend(self.take(packet, now)),
                Ok(None) => return events,
                Err(Broken) => self.closed(now),
            }
        }
    }

    fn take(&mut self, packet: Packet, now: u64) -> Option<Event> {
        if self.phase == Phase::Pinged {
            (self.phase, self.deadline, self.retry) = (Phase::Online, now + PING, FIRST_RETRY);
        }
        match packet {
            Packet::Accepted => {
                self.send(mqtt::subscribe(&self.filters));
                self.send_presence();
                Some(Event::Connected)
            }
            Packet::Publish { topic, payload } => {
                let slot = topic.strip_prefix(&self.root)?;
                if slot != self.presence_slot {
                    return Some(Event::Slot(slot.into(), payload));
                }
                if payload.is_empty() {
                    // The will of our last connection, come late.
                    self.send_presence();
                } else if self.phase == Phase::Greeting {
                    (self.phase, self.deadline) = (Phase::Online, now + PING);
                    // Another may have been announced while this one was on its way.
                    if payload != self.presence {
                        self.send_presence();
                    }
                    self.send_clearings();
                    self.send_posts(now);
                    return Some(Event::CaughtUp);
                }
                None
            }
            Packet::Other => None,
        }
    }

    fn is_online(&self) -> bool {
        matches!(self.phase, Phase::Online | Phase::Pinged)
    }

    fn topic(&self, slot: &str) -> String {
        [&self.root, slot].concat()
    }

    fn forget(&mut self, slot: &str) {
        self.posts.retain(|(own, _)| own != slot);
        self.to_clear.retain(|own| own != slot);
    }

    fn send_presence(&mut self) {
        self.retain(&self.presence_slot.clone(), &self.presence.clone(), PRESENCE_SECONDS);
    }

    fn send_posts(&mut self, now: u64) {
        self.refresh_at = now + REFRESH;
        for (slot, payload) in self.posts.clone() {
            self.retain(&slot, &payload, KEEP_SECONDS);
        }
    }

    fn send_clearings(&mut self) {
        for slot in std::mem::take(&mut self.to_clear) {
            self.send(mqtt::clear(&self.topic(&slot)));
        }
    }

    fn retain(&mut self, slot: &str, payload: &[u8], seconds: u32) {
        self.packet_id = self.packet_id.checked_add(1).unwrap_or(2).max(2);
        self.send(mqtt::retain(&self.topic(slot), payload, self.packet_id, seconds));
    }

    fn send(&mut self, bytes: Vec<u8>) {
        self.commands.push(Command::Send(bytes));
    }
}
