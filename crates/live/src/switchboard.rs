//! All of one tab's connections. They belong to it, and not to any screen.

use std::any::Any;

use nim_core::save::Store;

use crate::{Client, Code, Command, Connection, Login, News, Random, Room};

/// Somebody's part in a room. All that lasts is in the store, so any number of tabs agree.
pub trait Party: Any {
    /// Where it takes place.
    fn room(&self) -> &Room;

    /// Takes in news from the relay.
    fn hear(&mut self, news: &News, store: &mut Store);

    /// Reads the store afresh, and brings the client's posts up to it. `is_shown` says that a screen
    /// shows the room. Returns whether the line is needed even if none does.
    fn speak(&mut self, client: &mut Client, store: &mut Store, is_shown: bool) -> bool;
}

/// What a socket has done.
pub enum Report<'a> {
    /// It has opened.
    Opened,
    /// It has closed, or could not open.
    Closed,
    /// It has brought these bytes.
    Received(&'a [u8]),
}

struct Line {
    socket: u32,
    party: Box<dyn Party>,
    client: Client,
    screens: u32,
}

impl Line {
    fn is<P: Party>(&self, code: Code) -> bool {
        (&*self.party as &dyn Any).is::<P>() && self.party.room().code() == code
    }
}

/// Keeps a line open for each party that needs one. After any call, [`Switchboard::run`] it.
pub struct Switchboard {
    login: Login,
    random: Random,
    lines: Vec<Line>,
    sockets: u32,
}

impl Switchboard {
    /// One with no line.
    pub fn new(login: Login, random: Random) -> Self {
        Self { login, random, lines: Vec::new(), sockets: 0 }
    }

    /// Opens a line for the party that `make` gives, unless there is one of its type in that room.
    pub fn open<P: Party>(&mut self, code: Code, make: impl FnOnce(Random) -> Option<P>) {
        if self.party::<P>(code).is_none()
            && let Some(party) = make(self.random.fork())
        {
            let client = Client::new(party.room(), self.login.clone(), &mut self.random);
            self.sockets += 1;
            self.lines.push(Line {
                socket: self.sockets,
                party: Box::new(party),
                client,
                screens: 0,
            });
        }
    }

    /// Notes that a screen has begun to show a party, or has ceased to.
    pub fn show<P: Party>(&mut self, code: Code, is_shown: bool) {
        if let Some(line) = self.lines.iter_mut().find(|line| line.is::<P>(code)) {
            line.screens = line.screens.saturating_add_signed(if is_shown { 1 } else { -1 });
        }
    }

    /// Every party of one type.
    pub fn parties<P: Party>(&self) -> impl Iterator<Item = &P> {
        self.lines.iter().filter_map(|line| (&*line.party as &dyn Any).downcast_ref())
    }

    /// The party of one type in a room.
    pub fn party<P: Party>(&self, code: Code) -> Option<&P> {
        self.parties().find(|party: &&P| party.room().code() == code)
    }

    /// The same, to act as.
    pub fn party_mut<P: Party>(&mut self, code: Code) -> Option<&mut P> {
        let line = self.lines.iter_mut().find(|line| line.is::<P>(code))?;
        (&mut *line.party as &mut dyn Any).downcast_mut()
    }

    /// How its connection stands.
    pub fn connection<P: Party>(&self, code: Code) -> Connection {
        let line = self.lines.iter().find(|line| line.is::<P>(code));
        line.map(|line| line.client.connection()).unwrap_or_default()
    }

    /// Takes in what a socket has done.
    pub fn report(&mut self, socket: u32, report: Report, store: &mut Store, now: u64) {
        let Some(line) = self.lines.iter_mut().find(|line| line.socket == socket) else { return };
        match report {
            Report::Opened => line.client.opened(),
            Report::Closed => line.client.closed(now),
            Report::Received(bytes) => {
                line.client.received(bytes, now).iter().for_each(|it| line.party.hear(it, store));
            }
        }
    }

    /// See [`Client::wake`].
    pub fn wake(&mut self, now: u64) {
        self.lines.iter_mut().for_each(|line| line.client.wake(now));
    }

    /// Lets every party speak, and returns what must be done to which socket, in order.
    pub fn run(&mut self, store: &mut Store, now: u64) -> Vec<(u32, Command)> {
        let mut commands = Vec::new();
        self.lines.retain_mut(|Line { socket, party, client, screens }| {
            client.tick(now);
            let stays = party.speak(client, store, *screens > 0) || *screens > 0;
            let own = if stays { client.commands() } else { vec![Command::Close] };
            commands.extend(own.into_iter().map(|command| (*socket, command)));
            stays
        });
        commands
    }

    /// When it must next be run, if nothing happens before.
    pub fn next_tick(&self) -> u64 {
        self.lines.iter().map(|line| line.client.next_tick()).min().unwrap_or(u64::MAX)
    }
}
