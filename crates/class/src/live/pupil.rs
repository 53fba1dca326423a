//! A pupil's side of a live class.

use nim_live::{Client, Code, Event, Identity, Key, PublicKey, Random, Room, Signed};

use super::messages::{HEADER, VERSION};
use super::{NOTICE, Notice, ORDER, Order, REPORT};
use crate::MAX_PUPILS;

/// A report begins with its sender's public key, sealed with the room's key to this length.
pub(super) const SEALED_KEY_BYTES: usize = 168;
const TAG_BYTES: usize = 16;

/// A presence is a pupil's tag, and then a proof of it that is sealed for the teacher.
pub(super) fn presence_of(held: &[u8]) -> &[u8] {
    held.get(TAG_BYTES..).unwrap_or_default()
}

/// One device in a class, and the pupil who is at it, if any is yet.
pub struct Pupil {
    room: Room,
    random: Random,
    notice: Option<(Signed, Notice)>,
    is_newer: bool,
    /// Whether the broker has shown a notice on this connection.
    is_open: bool,
    is_caught_up: bool,
    /// Everybody's sealed orders, as they may come before anybody has sat down here.
    orders: Vec<(String, Vec<u8>)>,
    seat: Option<Seat>,
}

struct Seat {
    me: PublicKey,
    key: Key,
    code: String,
    /// The game opened for a round, as the order that the partner should get.
    hosted: Order,
    order: Option<(u32, Order)>,
}

impl Pupil {
    /// The slots that its [`Client`] must follow.
    pub const FILTERS: [&str; 2] = [NOTICE, "order/+"];

    /// Comes to a room.
    pub fn new(room: Room, random: Random) -> Self {
        let (is_newer, is_open, is_caught_up) = Default::default();
        let (notice, orders, seat) = Default::default();
        Self { room, random, notice, is_newer, is_open, is_caught_up, orders, seat }
    }

    /// The room and the last notice, so that work can go on after a reload with the relay away.
    pub fn write(&self) -> String {
        let notice = self.notice.as_ref().map(|(signed, _)| signed.to_string());
        format!("{}\n{}", self.room.write(), notice.unwrap_or_default())
    }

    /// Reads what [`write`](Self::write) gave.
    pub fn read(code: Code, text: &str, random: Random) -> Option<Self> {
        let (secret, notice) = text.split_once('\n')?;
        let mut pupil = Self::new(Room::read(code, secret)?, random);
        pupil.take_notice(notice);
        Some(pupil)
    }

    /// Its room.
    pub fn room(&self) -> &Room {
        &self.room
    }

    /// The teacher's latest notice.
    pub fn notice(&self) -> Option<&Notice> {
        Some(&self.notice.as_ref()?.1)
    }

    /// Whether the teacher speaks a later version of the protocol.
    pub fn is_newer(&self) -> bool {
        self.is_newer
    }

    /// Whether the class was going on when this device last connected.
    pub fn is_open(&self) -> bool {
        self.is_open && self.notice().is_some_and(|notice| !notice.is_ended)
    }

    /// The teacher's latest order to the pupil here.
    pub fn order(&self) -> Option<Order> {
        Some(self.seat.as_ref()?.order?.1)
    }

    /// Seats a pupil with their hand-in so far, once there is a notice.
    pub fn sit(&mut self, me: &Identity, code: String, client: &mut Client) {
        let teacher = self.notice.as_ref().map(|(signed, _)| signed.signer);
        let Some(key) = teacher.and_then(|it| me.key_with(&it, &self.room)) else { return };
        let proof = key.seal(client.presence_slot(), "here", &mut self.random);
        client.announce([me.public().tag().as_bytes(), &proof].concat());
        if let Some(slot) = self.slot(REPORT) {
            client.clear(&slot);
        }
        self.seat = Some(Seat { me: me.public(), key, code, hosted: Order::Work, order: None });
        self.take_order();
        self.post(client);
    }

    /// Reports the hand-in as it now stands.
    pub fn report(&mut self, code: String, client: &mut Client) {
        if let Some(seat) = &mut self.seat {
            seat.code = code;
        }
        self.post(client);
    }

    /// Reports the game that was opened for a round.
    pub fn offer_game(&mut self, round: u32, game: Code, client: &mut Client) {
        if let Some(seat) = &mut self.seat {
            seat.hosted = Order::Join(round, game);
        }
        self.post(client);
    }

    /// Takes in news from the relay. `true` means that the notice is new, and should be saved.
    pub fn hear(&mut self, event: &Event, client: &mut Client) -> bool {
        let before = (self.notice().map(|notice| notice.number), self.is_heard());
        match event {
            Event::Connected => (self.is_open, self.is_caught_up) = (false, false),
            Event::CaughtUp => self.is_caught_up = true,
            Event::Slot(slot, sealed) if slot == NOTICE => {
                let text = self.room.key().open(slot, sealed);
                self.is_open |= text.and_then(|text| self.take_notice(&text)).is_some();
            }
            Event::Slot(slot, sealed) => {
                self.orders.retain(|(own, _)| own != slot);
                if self.orders.len() < 6 * MAX_PUPILS {
                    self.orders.push((slot.clone(), sealed.clone()));
                }
                self.take_order();
            }
        }
        if before.1 != self.is_heard() {
            self.post(client);
        }
        before.0 != self.notice().map(|notice| notice.number)
    }

    /// Reports stop when it is not, so that none is left on the broker after a class.
    fn is_heard(&self) -> bool {
        self.is_caught_up && self.is_open() && self.order() != Some(Order::Removed)
    }

    fn slot(&self, kind: &str) -> Option<String> {
        Some([kind, &self.seat.as_ref()?.me.tag()].concat())
    }

    fn post(&mut self, client: &mut Client) {
        let (Some(seat), Some(slot)) = (&self.seat, self.slot(REPORT)) else { return };
        if !self.is_heard() {
            return client.clear(&slot);
        }
        let sender = self.room.key().seal(&slot, &seat.me.to_string(), &mut self.random);
        let report = format!("{} {}", seat.code, seat.hosted);
        client.post(&slot, [sender, seat.key.seal(&slot, &report, &mut self.random)].concat());
    }

    fn take_notice(&mut self, text: &str) -> Option<()> {
        let signed = Signed::read_unchecked(text)?;
        if self.notice.as_ref().is_some_and(|(known, _)| *known == signed) {
            return Some(());
        }
        (self.room.code().is_hosted_by(&signed.signer) && signed.holds_in(&self.room))
            .then_some(())?;
        let version = signed.text.strip_prefix(HEADER)?.split(' ').next()?;
        self.is_newer |= version.parse::<u32>().ok()? > VERSION;
        let notice = Notice::read(&signed.text)?;
        self.notice().is_none_or(|known| known.number <= notice.number).then_some(())?;
        self.notice = Some((signed, notice));
        Some(())
    }

    fn take_order(&mut self) -> Option<()> {
        let slot = self.slot(ORDER)?;
        let (_, sealed) = self.orders.iter().find(|(own, _)| *own == slot)?;
        let seat = self.seat.as_mut()?;
        let text = seat.key.open(&slot, sealed)?;
        let (number, order) = text.split_once(' ')?;
        let (number, order) = (number.parse().ok()?, Order::read(order)?);
        seat.order
            .is_none_or(|(known, _)| known <= number)
            .then(|| seat.order = Some((number, order)))
    }
}
