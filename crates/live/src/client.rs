//! One device's connection to one room, as a state machine.
//!
//! Times are milliseconds on a clock that never goes back.

use crate::mqtt::{self, Broken, Limits, Packet};
use crate::outbox::{Outbox, TooLarge};
use crate::{Connection, Random, Rejection, Room};

/// The most bytes in a slot.
pub const MAX_PAYLOAD: usize = mqtt::MAX_PACKET - 256;
/// Begins the slot of each connected device, which the broker empties when that device goes.
pub const PRESENCE: &str = "here/";

const KEEP_SECONDS: u32 = 7 * 24 * 3600;
/// Outlasts [`REFRESH`], and ends a presence that a crashed broker has brought back from disk.
const PRESENCE_SECONDS: u32 = 120;
/// How long the broker has to answer.
const PATIENCE: u64 = 8_000;
/// Nothing in MQTT says that the last retained message has come.
const SETTLING: u64 = 1_500;
/// Posts are repeated, which mends whatever a broker dropped or a vandal overwrote.
const REFRESH: u64 = 30_000;
const FIRST_RETRY: u64 = 250;
const LAST_RETRY: u64 = 4_000;
const QUOTA_RETRY: u64 = 60_000;
const UNREACHABLE: u64 = 8_000;
const NEVER: u64 = u64::MAX;
const MOST_GONE: usize = 1_000;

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
pub enum News {
    /// A connection has begun. Forget who was present: the broker is about to say.
    Connected,
    /// A slot holds these bytes, which nobody has checked. None at all means that it was emptied.
    Slot(String, Vec<u8>),
}

#[derive(Clone, Copy, PartialEq)]
enum State {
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
    presence_slot: String,
    filters: Vec<String>,
    outbox: Outbox,
    limits: Limits,
    state: State,
    rejection: Option<Rejection>,
    /// Presence slots that were emptied on this connection, whatever an older copy may say.
    gone: Vec<String>,
    /// When the state runs out.
    deadline: u64,
    refresh_at: u64,
    settles_at: u64,
    offline_since: u64,
    now: u64,
    retry: u64,
    /// Spreads a crowd's retries after a broker restarts.
    jitter: u64,
    stream: Vec<u8>,
    commands: Vec<Command>,
}

impl Client {
    /// One that connects at its first tick.
    pub fn new(room: &Room, login: Login, random: &mut Random) -> Self {
        let presence_slot = [PRESENCE, &hex::encode(random.bytes::<8>())].concat();
        let user = if login.user.is_empty() { room.id().into() } else { login.user };
        Self {
            // Whoever knew it could throw this device off, so no topic shows it.
            id: hex::encode(random.bytes::<11>()),
            login: Login { user, ..login },
            root: format!("nim/{}/", room.id()),
            filters: vec![presence_slot.clone()],
            presence_slot,
            outbox: Outbox::default(),
            limits: Limits::USUAL,
            state: State::Resting,
            rejection: None,
            gone: Vec::new(),
            deadline: 0,
            refresh_at: 0,
            settles_at: NEVER,
            offline_since: NEVER,
            now: 0,
            retry: FIRST_RETRY,
            jitter: random.bytes::<1>()[0].into(),
            stream: Vec::new(),
            commands: Vec::new(),
        }
    }

    /// Follows the slots that match a filter, such as `#` or `pupil/+`, from now on.
    pub fn follow(&mut self, filter: &str) {
        if !self.filters.iter().any(|own| own == filter) {
            self.filters.push(filter.into());
            if self.is_online() {
                self.subscribe(filter);
            }
        }
    }

    /// The slot that the broker empties when this device goes.
    pub fn presence_slot(&self) -> &str {
        &self.presence_slot
    }

    /// Says who is here, or with an empty text that nobody is. `prove` is given the slot.
    pub fn announce(&mut self, who: &str, prove: impl FnOnce(&str) -> Vec<u8>) {
        let slot = &self.presence_slot;
        if !who.is_empty() || self.outbox.has(slot) {
            let proof = || if who.is_empty() { Vec::new() } else { prove(slot) };
            self.outbox.put(slot, who, PRESENCE_SECONDS, proof);
        }
    }

    /// Puts a text in a slot, unless it is there already: now or once connected, and again after
    /// every break. `seal` makes at most [`MAX_PAYLOAD`] bytes of it, which are kept for a week.
    pub fn post(&mut self, slot: &str, text: &str, seal: impl FnOnce() -> Vec<u8>) {
        self.outbox.put(slot, text, KEEP_SECONDS, seal);
    }

    /// Empties a slot, whoever filled it.
    pub fn clear(&mut self, slot: &str) {
        self.post(slot, "", Vec::new);
    }

    /// Sends a slot's post again, as the broker has shown something else in it.
    pub fn repeat(&mut self, slot: &str) {
        self.outbox.repeat(|own| own == slot);
    }

    /// Whether the broker has acknowledged a slot's latest post.
    pub fn is_delivered(&self, slot: &str) -> bool {
        self.outbox.is_delivered(slot)
    }

    /// Whether it has acknowledged them all.
    pub fn is_all_delivered(&self) -> bool {
        self.outbox.is_all_delivered()
    }

    /// How the connection stood at the last tick.
    pub fn connection(&self) -> Connection {
        match (self.rejection, self.is_online()) {
            (Some(rejection), _) => Connection::Refused(rejection),
            (_, true) if self.now >= self.settles_at => Connection::Settled,
            (_, true) => Connection::Online,
            _ if self.now.saturating_sub(self.offline_since) < UNREACHABLE => {
                Connection::Connecting
            }
            _ => Connection::Unreachable,
        }
    }

    /// What must be done to the socket, in order.
    pub fn commands(&mut self) -> Vec<Command> {
        if self.is_online() {
            match self.outbox.due(&self.root, self.limits) {
                Ok(packets) => self.commands.extend(packets.into_iter().map(Command::Send)),
                Err(TooLarge) => self.reject(Rejection::TooLarge),
            }
        }
        std::mem::take(&mut self.commands)
    }

    /// When [`Client::tick`] next has work.
    pub fn next_tick(&self) -> u64 {
        self.deadline.min(if self.settles_at > self.now { self.settles_at } else { NEVER })
    }

    /// Time has passed.
    pub fn tick(&mut self, now: u64) {
        self.now = now;
        if now < self.deadline {
            return;
        }
        match self.state {
            State::Resting => {
                self.offline_since = self.offline_since.min(now);
                self.commands.push(Command::Open);
                (self.state, self.deadline) = (State::Greeting, now + PATIENCE);
            }
            State::Online => {
                self.commands.push(Command::Send(self.outbox.ping(self.limits)));
                (self.state, self.deadline) = (State::Pinged, now + PATIENCE);
                if now >= self.refresh_at {
                    self.refresh_at = now + REFRESH;
                    self.outbox.repeat(|_| true);
                }
            }
            State::Greeting | State::Pinged => self.closed(now),
        }
    }

    /// The device has woken or found a network: try at once, or check that the line still lives.
    pub fn wake(&mut self, now: u64) {
        if self.rejection.take().is_some() {
            self.offline_since = now;
        }
        if matches!(self.state, State::Resting | State::Online) {
            self.deadline = now;
        }
    }

    /// The socket has opened.
    pub fn opened(&mut self) {
        let (Login { user, password }, will) = (&self.login, self.topic(&self.presence_slot));
        self.commands.push(Command::Send(mqtt::connect(&self.id, user, password, &will)));
    }

    /// The socket has closed, or could not open.
    pub fn closed(&mut self, now: u64) {
        if self.is_online() {
            self.offline_since = now;
        }
        self.stream.clear();
        self.commands.push(Command::Close);
        (self.state, self.deadline) = (State::Resting, now + self.retry + self.jitter);
        (self.settles_at, self.retry) = (NEVER, (self.retry * 2).min(LAST_RETRY));
    }

    /// Only a quota passes by itself. Any other refusal stands until [`Client::wake`].
    fn reject(&mut self, rejection: Rejection) {
        self.closed(self.now);
        self.rejection = Some(rejection);
        self.deadline =
            if rejection == Rejection::Quota { self.deadline + QUOTA_RETRY } else { NEVER };
    }

    /// Bytes have come, in pieces of any size.
    pub fn received(&mut self, bytes: &[u8], now: u64) -> Vec<News> {
        self.now = now;
        self.stream.extend_from_slice(bytes);
        let mut events = Vec::new();
        loop {
            match mqtt::read(&mut self.stream) {
                Ok(Some(packet)) => events.extend(self.take(packet)),
                Ok(None) => return events,
                Err(Broken) => self.closed(now),
            }
        }
    }

    fn take(&mut self, packet: Packet) -> Option<News> {
        if self.state == State::Pinged {
            (self.retry, self.rejection) = (FIRST_RETRY, None);
            self.await_next_ping();
        }
        match packet {
            Packet::Accepted(limits) if !limits.retains => self.reject(Rejection::NoRetaining),
            Packet::Accepted(limits) => return Some(self.begin(limits)),
            Packet::Refused(reason) => match Rejection::of(reason) {
                Some(rejection) => self.reject(rejection),
                None => self.closed(self.now),
            },
            Packet::Subscribed => {}
            Packet::Stored(id) => {
                self.rejection = None;
                self.outbox.stored(id);
            }
            Packet::Pong => self.outbox.pong(),
            Packet::Publish { topic, payload, is_retained } => {
                return self.take_slot(topic.strip_prefix(&self.root)?, payload, is_retained);
            }
        }
        None
    }

    fn begin(&mut self, limits: Limits) -> News {
        (self.limits, self.settles_at, self.refresh_at) =
            (limits, self.now + SETTLING, self.now + REFRESH);
        self.await_next_ping();
        self.gone.clear();
        self.outbox.begin_afresh();
        self.filters.clone().iter().for_each(|filter| self.subscribe(filter));
        News::Connected
    }

    fn take_slot(&mut self, slot: &str, payload: Vec<u8>, is_retained: bool) -> Option<News> {
        if slot == self.presence_slot {
            // An empty one is the will of our last connection, come late.
            self.outbox.repeat(|own| own == slot && payload.is_empty());
            return None;
        }
        if slot.starts_with(PRESENCE) && payload.is_empty() && self.gone.len() < MOST_GONE {
            self.gone.push(slot.into());
        }
        let is_stale =
            is_retained && !payload.is_empty() && self.gone.iter().any(|own| own == slot);
        (!is_stale).then(|| News::Slot(slot.into(), payload))
    }

    fn await_next_ping(&mut self) {
        let seconds = self.limits.keep_alive_seconds.min(Limits::USUAL.keep_alive_seconds);
        (self.state, self.deadline) = (State::Online, self.now + u64::from(seconds) * 500);
    }

    fn subscribe(&mut self, filter: &str) {
        let id = self.outbox.next_id();
        self.commands.push(Command::Send(mqtt::subscribe(&self.topic(filter), id)));
    }

    fn is_online(&self) -> bool {
        matches!(self.state, State::Online | State::Pinged)
    }

    fn topic(&self, slot: &str) -> String {
        [&self.root, slot].concat()
    }
}
