//! A browser's tab as the relay sees it, on real Mosquitto or on a stand-in.
// The tests and the benchmarks of two crates each use a part.
#![allow(dead_code, unused_imports)]

pub mod crowd;
mod mosquitto;
mod stand_in;

use std::rc::Rc;

pub use mosquitto::{Loopback, Mosquitto};
use nim_core::save::{MemoryDisk, Store};
use nim_live::{
    Client, Code, Command, Identity, Login, News, Party, Purpose, Random, Report, Room, Switchboard,
};
pub use stand_in::{Demands, StandIn};

pub fn random(seed: u64) -> Random {
    Random::from_seed(std::array::from_fn(|index| seed.to_le_bytes()[index % 8]))
}

/// A room and its host, without the slow work of opening one.
pub fn hosted(purpose: Purpose, seed: u64) -> (Room, Identity) {
    let host = Identity::new(&mut random(seed));
    (Room::read(host.code(purpose), &format!("{seed:064}")).unwrap(), host)
}

pub enum Happening {
    Opened,
    Closed,
    Received(Vec<u8>),
}

pub trait Socket {
    fn send(&mut self, bytes: Vec<u8>);
    /// Never blocks.
    fn next(&mut self) -> Option<Happening>;
}

pub trait Broker {
    fn dial(&self) -> Box<dyn Socket>;
    /// In milliseconds.
    fn now(&self) -> u64;
    /// Lets a little time pass.
    fn idle(&self);
}

/// Repeats a step until it says that it is done.
pub fn until(broker: &dyn Broker, what: &str, mut is_done: impl FnMut() -> bool) {
    let start = broker.now();
    while !is_done() {
        assert!(broker.now() - start < 90_000, "gave up waiting until {what}");
        broker.idle();
    }
}

/// Opens the lines that the store calls for, as the page does whenever that changes.
pub type Resume = fn(&mut Switchboard, &mut Store);

pub struct Tab {
    pub board: Switchboard,
    pub store: Store,
    pub disk: MemoryDisk,
    /// While this is set, nothing gets through either way and nothing says so.
    pub is_silent: bool,
    pub connections: u32,
    broker: Rc<dyn Broker>,
    resume: Resume,
    random: Random,
    sockets: Vec<(u32, Box<dyn Socket>)>,
    /// Those that lost bytes, which TCP would never pass over.
    broken: Vec<u32>,
}

impl Tab {
    pub fn new(broker: Rc<dyn Broker>, disk: MemoryDisk, resume: Resume, seed: u64) -> Self {
        let (mut random, store) = (random(seed), Store::new(disk.clone()));
        let board = Switchboard::new(Login::default(), random.fork());
        let (is_silent, connections, sockets, broken) = Default::default();
        Self { board, store, disk, is_silent, connections, broker, resume, random, sockets, broken }
    }

    /// Another tab of the same browser.
    pub fn beside(&mut self) -> Self {
        let seed = u64::from_le_bytes(self.random.bytes());
        Self::new(self.broker.clone(), self.disk.clone(), self.resume, seed)
    }

    pub fn reload(&mut self) {
        let (unsaved, is_silent) = (self.store.unsaved("nim3."), self.is_silent);
        *self = Self { is_silent, ..self.beside() };
        self.store.recover(&unsaved);
    }

    /// Opens the screen of a party.
    pub fn show<P: Party>(&mut self, code: Code, make: impl FnOnce(Random) -> P) {
        self.board.open(code, |random| Some(make(random)));
        self.board.show::<P>(code, true);
    }

    /// Takes what has come, and sends what is waiting.
    pub fn pump(&mut self) {
        let now = self.broker.now();
        for (id, socket) in &mut self.sockets {
            while let Some(happening) = socket.next() {
                if self.is_silent || self.broken.contains(id) {
                    self.broken.push(*id);
                    continue;
                }
                let report = match &happening {
                    Happening::Opened => Report::Opened,
                    Happening::Closed => Report::Closed,
                    Happening::Received(bytes) => Report::Received(bytes),
                };
                self.board.report(*id, report, &mut self.store, now);
            }
        }
        self.store.save_unsaved();
        (self.resume)(&mut self.board, &mut self.store);
        for (id, command) in self.board.run(&mut self.store, now) {
            self.obey(id, command);
        }
    }

    fn obey(&mut self, id: u32, command: Command) {
        match command {
            Command::Open => {
                self.connections += 1;
                self.sockets.push((id, self.broker.dial()));
            }
            Command::Close => {
                self.sockets.retain(|(own, _)| *own != id);
                self.broken.retain(|own| *own != id);
            }
            Command::Send(_) if self.is_silent || self.broken.contains(&id) => self.broken.push(id),
            Command::Send(bytes) => {
                let socket = self.sockets.iter_mut().find(|(own, _)| *own == id);
                socket.into_iter().for_each(|(_, socket)| socket.send(bytes.clone()));
            }
        }
    }

    /// Whether it has a socket open or opening.
    pub fn has_line(&self) -> bool {
        !self.sockets.is_empty()
    }

    /// Every stored key and text.
    pub fn dump(&self) -> String {
        self.disk.texts.borrow().iter().map(|(key, text)| format!("{key}\n{text}\n")).collect()
    }
}

/// Somebody who follows a whole room and posts raw bytes in it.
pub struct Listener {
    room: Room,
    pub heard: Vec<News>,
    pub posts: Vec<(String, Vec<u8>)>,
    pub presence_slot: String,
}

impl Listener {
    pub fn new(room: &Room) -> Self {
        Self { room: room.clone(), heard: vec![], posts: vec![], presence_slot: String::new() }
    }

    /// The slots that are full, apart from presence.
    pub fn slots(&self) -> std::collections::BTreeMap<&str, &[u8]> {
        let mut slots = std::collections::BTreeMap::new();
        for news in &self.heard {
            if let News::Slot(slot, held) = news {
                slots.insert(slot.as_str(), held.as_slice());
            }
        }
        slots.retain(|slot, held| !held.is_empty() && !slot.starts_with(nim_live::PRESENCE));
        slots
    }
}

impl Party for Listener {
    fn room(&self) -> &Room {
        &self.room
    }

    fn hear(&mut self, news: &News, _: &mut Store) {
        self.heard.push(news.clone());
    }

    fn speak(&mut self, client: &mut Client, _: &mut Store, _: bool) -> bool {
        client.follow("#");
        client.announce("here", |_| vec![1]);
        self.presence_slot = client.presence_slot().into();
        for (slot, payload) in self.posts.drain(..) {
            client.post(&slot, &String::from_utf8_lossy(&payload), || payload.clone());
        }
        true
    }
}

/// A disk that holds a fixture of `== key` lines, each followed by its text.
pub fn disk_of(fixture: &str) -> MemoryDisk {
    let disk = MemoryDisk::default();
    for entry in fixture.split("== ").skip(1) {
        let (key, text) = entry.split_once('\n').unwrap();
        disk.texts.borrow_mut().insert(key.into(), text.strip_suffix('\n').unwrap().into());
    }
    disk
}
