//! The teacher's side of a live class.

use std::fmt::Write;

use nim_core::Rng;
use nim_live::{Client, Code, Event, Identity, Key, PRESENCE, PublicKey, Purpose, Random, Room};

use super::pupil::{SEALED_KEY_BYTES, presence_of};
use super::{NOTICE, Notice, ORDER, Order, REPORT};
use crate::{MAX_PUPILS, Markbook, Refusal, TaskSet, Work};

/// Those removed or turned away are remembered too, up to this many in all.
const MOST_SEATS: usize = 3 * MAX_PUPILS;

/// Runs a class. Pupils' work goes into a [`Markbook`] that is kept beside it.
pub struct Teacher {
    room: Room,
    me: Identity,
    random: Random,
    notice: Notice,
    seats: Vec<Seat>,
    /// Each full presence slot, and what it holds.
    present: Vec<(String, Vec<u8>)>,
    /// Every report and order that the broker has shown, to clear at the end.
    slots: Vec<String>,
}

struct Seat {
    owner: PublicKey,
    tag: String,
    key: Key,
    /// The first key to report a pupil's work owns that row.
    pupil: u32,
    order: Order,
    /// The pupil who waits for this one's game.
    guest: u32,
}

impl Teacher {
    /// The slots that its [`Client`] must follow.
    pub const FILTERS: [&str; 2] = ["pupil/+", "here/+"];

    /// Opens a new room, which is slow.
    pub fn new(set: &TaskSet, mut random: Random) -> Self {
        let me = Identity::new(&mut random);
        let room = Room::open(Code::of(&me.public(), Purpose::Class));
        let notice = Notice { number: 1, set: set.to_string(), ..Notice::default() };
        Self { room, me, random, notice, seats: vec![], present: vec![], slots: vec![] }
    }

    /// The whole of it, the secret key included.
    pub fn write(&self) -> String {
        let (code, secret, me) = (self.room.code(), self.room.write(), self.me.write());
        let mut text = format!("{}\n{code} {secret} {me}", self.notice);
        for Seat { owner, pupil, order, guest, .. } in &self.seats {
            let _ = write!(text, "\n{owner} {pupil} {order} {guest}");
        }
        text
    }

    /// Reads what [`write`](Self::write) gave.
    pub fn read(text: &str, random: Random) -> Option<Self> {
        let mut lines = text.lines();
        let notice = Notice::read(lines.next()?)?;
        let [code, secret, me] = lines.next()?.split(' ').collect::<Vec<_>>()[..] else {
            return None;
        };
        let (room, me) = (Room::read(code.parse().ok()?, secret)?, Identity::read(me)?);
        let mut teacher =
            Self { room, me, random, notice, seats: vec![], present: vec![], slots: vec![] };
        teacher.follow(text);
        Some(teacher)
    }

    /// Takes in what was stored, here or by another tab, unless it is older.
    pub fn follow(&mut self, stored: &str) {
        let notice = stored.lines().next().and_then(Notice::read);
        let Some(notice) = notice.filter(|it| it.number >= self.notice.number) else { return };
        self.notice = notice;
        for line in stored.lines().skip(2) {
            self.follow_seat(line);
        }
    }

    fn follow_seat(&mut self, line: &str) -> Option<()> {
        let [owner, pupil, order, guest] = line.split(' ').collect::<Vec<_>>()[..] else {
            return None;
        };
        let (owner, order, guest) =
            (PublicKey::read(owner)?, Order::read(order)?, guest.parse().ok()?);
        match self.seats.iter_mut().find(|seat| seat.owner == owner) {
            Some(seat) => (seat.order, seat.guest) = (order, guest),
            None => {
                let (key, pupil) = (self.me.key_with(&owner, &self.room)?, pupil.parse().ok()?);
                self.seats.push(Seat { owner, tag: owner.tag(), key, pupil, order, guest });
            }
        }
        Some(())
    }

    /// Its room.
    pub fn room(&self) -> &Room {
        &self.room
    }

    /// What the class has been told.
    pub fn notice(&self) -> &Notice {
        &self.notice
    }

    /// The pupils of the class who are connected.
    pub fn present(&self) -> Vec<u32> {
        let is_here = |seat: &&Seat| {
            let is_theirs = |(slot, held): &(String, Vec<u8>)| {
                held.starts_with(seat.tag.as_bytes())
                    && seat.key.open(slot, presence_of(held)).is_some()
            };
            seat.order.admits() && self.present.iter().any(is_theirs)
        };
        self.seats.iter().filter(is_here).map(|seat| seat.pupil).collect()
    }

    /// Posts the notice and every order. Call it once for a new client.
    pub fn post(&mut self, client: &mut Client) {
        self.post_notice(client);
        (0..self.seats.len()).for_each(|seat| self.post_order(seat, client));
    }

    fn post_notice(&mut self, client: &mut Client) {
        let signed = self.me.sign(&self.room, self.notice.to_string()).to_string();
        client.post(NOTICE, self.room.key().seal(NOTICE, &signed, &mut self.random));
    }

    fn post_order(&mut self, seat: usize, client: &mut Client) {
        let Seat { tag, key, order, .. } = &self.seats[seat];
        let slot = [ORDER, tag].concat();
        let text = format!("{} {order}", self.notice.number);
        client.post(&slot, key.seal(&slot, &text, &mut self.random));
    }

    fn tell(&mut self, client: &mut Client, change: impl FnOnce(&mut Notice)) {
        self.notice.number += 1;
        change(&mut self.notice);
        self.post_notice(client);
    }

    fn order(&mut self, seat: usize, order: Order, client: &mut Client) {
        self.seats[seat].order = order;
        self.post_order(seat, client);
    }

    /// Stops everybody's work, or lets it go on.
    pub fn pause(&mut self, is_paused: bool, client: &mut Client) {
        self.tell(client, |notice| notice.is_paused = is_paused);
    }

    /// Moves everybody to a task, out of any games in pairs.
    pub fn call(&mut self, task: usize, client: &mut Client) {
        self.tell(client, |it| (it.call, it.task, it.round) = (it.number, task, 0));
    }

    /// Pairs off those present at random, to play a task's game. One left over works on alone.
    pub fn pair_off(&mut self, task: usize, client: &mut Client) {
        let (present, round) = (self.present(), self.notice.number + 1);
        let is_present = |seat: &usize| present.contains(&self.seats[*seat].pupil);
        let mut seats: Vec<_> = (0..self.seats.len()).filter(is_present).collect();
        Rng::with_seed(u64::from_be_bytes(self.random.bytes())).shuffle(&mut seats);
        self.tell(client, |it| (it.call, it.task, it.round) = (round, task, round));
        for pair in seats.chunks_exact(2) {
            self.seats[pair[0]].guest = self.seats[pair[1]].pupil;
            self.order(pair[0], Order::Host(round), client);
            self.order(pair[1], Order::Wait(round), client);
        }
    }

    /// Puts a pupil out, and hears no more from them.
    pub fn remove(&mut self, pupil: u32, client: &mut Client) {
        if let Some(seat) = self.seats.iter().position(|seat| seat.pupil == pupil) {
            self.tell(client, |_| {});
            self.order(seat, Order::Removed, client);
        }
    }

    /// Tells everybody that the class is over, and empties its slots.
    pub fn end(&mut self, client: &mut Client) {
        self.tell(client, |notice| notice.is_ended = true);
        let orders = self.seats.iter().map(|seat| [ORDER, &seat.tag].concat());
        for slot in orders.chain(self.slots.drain(..)).chain([NOTICE.into()]) {
            client.clear(&slot);
        }
    }

    /// Takes in news from the relay. `true` means that it or the markbook should be saved.
    pub fn hear(&mut self, event: &Event, book: &mut Markbook, client: &mut Client) -> bool {
        match event {
            Event::Connected => self.present.clear(),
            Event::Slot(slot, held) if slot.starts_with(PRESENCE) => {
                self.present.retain(|(own, _)| own != slot);
                if !held.is_empty() && self.present.len() < 2 * MOST_SEATS {
                    self.present.push((slot.clone(), held.clone()));
                }
            }
            Event::Slot(slot, sealed) if !sealed.is_empty() && !self.notice.is_ended => {
                if !self.slots.contains(slot) && self.slots.len() < 2 * MOST_SEATS {
                    self.slots.push(slot.clone());
                }
                return self.take_report(slot, sealed, book, client).unwrap_or(false);
            }
            _ => {}
        }
        false
    }

    fn take_report(
        &mut self,
        slot: &str,
        sealed: &[u8],
        book: &mut Markbook,
        client: &mut Client,
    ) -> Option<bool> {
        let tag = slot.strip_prefix(REPORT)?;
        let (sender, report) = sealed.split_at_checked(SEALED_KEY_BYTES)?;
        let owner = PublicKey::read(&self.room.key().open(slot, sender)?)?;
        (owner.tag() == tag).then_some(())?;
        let known = self.seats.iter().position(|seat| seat.owner == owner);
        let key = match known {
            Some(seat) => self.seats[seat].key.clone(),
            None if self.seats.len() >= MOST_SEATS => return None,
            None => self.me.key_with(&owner, &self.room)?,
        };
        let report = key.open(slot, report)?;
        let (code, hosted) = report.split_once(' ')?;
        let work = Work::read(code).ok()?;
        let pupil = work.pupil;
        (self.seats.iter().position(|seat| seat.pupil == pupil) == known).then_some(())?;
        let before = known.map(|seat| self.seats[seat].order);
        (before != Some(Order::Removed)).then_some(())?;
        let (is_news, order) = match book.take(work) {
            Ok(is_news) => (is_news, before.filter(|it| it.admits()).unwrap_or(Order::Work)),
            Err(Refusal::Full) => (false, Order::Full),
            Err(_) => return None,
        };
        if known.is_none() {
            self.seats.push(Seat { owner, tag: tag.into(), key, pupil, order, guest: 0 });
        }
        let seat = known.unwrap_or(self.seats.len() - 1);
        if before != Some(order) {
            self.order(seat, order, client);
        }
        let has_invited = self.invite_guest(seat, hosted, client).is_some();
        Some(is_news || before != Some(order) || has_invited)
    }

    fn invite_guest(&mut self, host: usize, hosted: &str, client: &mut Client) -> Option<()> {
        let Some(Order::Join(round, code)) = Order::read(hosted) else { return None };
        let Seat { order, guest, .. } = self.seats[host];
        (order == Order::Host(round) && code.purpose() == Purpose::Game).then_some(())?;
        let waits = |seat: &Seat| seat.pupil == guest && seat.order == Order::Wait(round);
        let guest = self.seats.iter().position(waits)?;
        self.order(guest, Order::Join(round, code), client);
        self.order(host, Order::Join(round, code), client);
        Some(())
    }
}
