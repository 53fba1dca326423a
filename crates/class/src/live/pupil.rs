//! The part of a pupil's device on the relay. It reports for everybody who has sat at it.

use nim_core::save::Store;
use nim_live::{
    Client, Code, Connection, Identity, Key, News, Party, PublicKey, Random, Room, Signed,
};

use super::attendance::Sitter;
use super::messages::{HEADER, VERSION};
use super::{Attendance, NOTICE, ORDER, Order, RECEIPT, REPORT};

/// A report begins with its sender's public key, sealed with the room's key to this length.
pub(super) const SEALED_KEY_BYTES: usize = 168;
/// A presence is a pupil's tag, and then a proof of it that is sealed for the teacher.
pub(super) const TAG_BYTES: usize = 16;

/// Speaks for a stored [`Attendance`], which it begins when it first hears the teacher.
pub struct Pupil {
    room: Room,
    random: Random,
    /// The pupil who is at the screen.
    seated: Option<u32>,
    channels: Vec<Channel>,
    is_shown: bool,
    is_newer: bool,
    /// Whether the broker has shown a notice on this connection.
    has_heard: bool,
}

/// What one pupil shares with the teacher.
struct Channel {
    secret: String,
    pupil: u32,
    me: PublicKey,
    tag: String,
    key: Key,
    order: Option<(u32, Order)>,
}

impl Pupil {
    /// Comes to a room.
    pub fn new(room: Room, random: Random) -> Self {
        let (seated, channels, is_shown, is_newer, has_heard) = Default::default();
        Self { room, random, seated, channels, is_shown, is_newer, has_heard }
    }

    /// Whether the teacher speaks a later version of the protocol.
    pub fn is_newer(&self) -> bool {
        self.is_newer
    }

    /// Whether the class was there when this device last connected.
    pub fn has_heard(&self) -> bool {
        self.has_heard
    }

    /// The teacher's latest order to a pupil here.
    pub fn order(&self, pupil: u32) -> Option<Order> {
        Some(self.channels.iter().rfind(|channel| channel.pupil == pupil)?.order?.1)
    }

    /// Says who is at the screen. From then on the device owes the teacher their work.
    pub fn sit(&mut self, pupil: Option<u32>, store: &mut Store) {
        self.seated = pupil;
        if let Some(pupil) = pupil {
            let key = Identity::new(&mut self.random).write();
            self.change(store, |own| {
                own.seat(Sitter { pupil, key, receipt: None, hosted: Order::Work });
                own.is_dormant &= own.is_ended();
            });
        }
    }

    /// Reports the game that a pupil has opened for a round.
    pub fn offer_game(&self, pupil: u32, round: u32, game: Code, store: &mut Store) {
        self.change(store, |own| {
            let sitters = own.sitters.iter_mut().filter(|sitter| sitter.pupil == pupil);
            sitters.for_each(|sitter| sitter.hosted = Order::Join(round, game));
        });
    }

    /// Whether they have.
    pub fn has_offered(&self, pupil: u32, round: u32, store: &mut Store) -> bool {
        let is_it = |it: &Sitter| {
            it.pupil == pupil && matches!(it.hosted, Order::Join(own, _) if own == round)
        };
        Attendance::of(self.room.code(), store).sitters.iter().any(is_it)
    }

    fn change(&self, store: &mut Store, change: impl FnOnce(&mut Attendance)) -> Attendance {
        store.update_at(&self.room.code().to_string(), change)
    }

    fn take_notice(&mut self, sealed: &[u8], store: &mut Store) -> Option<()> {
        let signed = Signed::read(&self.room.key().open(NOTICE, sealed)?, &self.room)?;
        self.room.code().is_hosted_by(&signed.signer).then_some(())?;
        let version: u32 = signed.text.strip_prefix(HEADER)?.split(' ').next()?.parse().ok()?;
        (self.is_newer, self.has_heard) = (version > VERSION, true);
        self.change(store, |own| {
            // What has been erased from this device comes back only if somebody joins again.
            if self.is_shown || own.secret.is_some() {
                own.secret = Some(self.room.write());
                own.take_notice(signed);
            }
        });
        Some(())
    }

    fn take_answer(&mut self, slot: &str, sealed: &[u8], store: &mut Store) -> Option<()> {
        let channel = self.channels.iter_mut().find(|channel| slot.ends_with(&channel.tag))?;
        let (text, pupil) = (channel.key.open(slot, sealed)?, channel.pupil);
        if slot.starts_with(RECEIPT) {
            let receipt = Some(text.parse().ok()?);
            self.change(store, |own| {
                let sitters = own.sitters.iter_mut().filter(|sitter| sitter.pupil == pupil);
                sitters.for_each(|sitter| sitter.receipt = sitter.receipt.max(receipt));
            });
            return Some(());
        }
        let (number, order) = text.split_once(' ')?;
        let (number, order) = (number.parse().ok()?, Order::read(order)?);
        channel
            .order
            .is_none_or(|(known, _)| known <= number)
            .then(|| channel.order = Some((number, order)))
    }

    fn open_channel(&mut self, sitter: &Sitter, teacher: &PublicKey) -> Option<()> {
        if self.channels.iter().all(|channel| channel.secret != sitter.key) {
            let identity = Identity::read(&sitter.key)?;
            let (me, key) = (identity.public(), identity.key_with(teacher, &self.room)?);
            let (secret, pupil) = (sitter.key.clone(), sitter.pupil);
            self.channels.push(Channel { secret, pupil, me, tag: me.tag(), key, order: None });
        }
        Some(())
    }
}

impl Party for Pupil {
    fn room(&self) -> &Room {
        &self.room
    }

    fn hear(&mut self, news: &News, store: &mut Store) {
        match news {
            News::Connected => self.has_heard = false,
            News::Slot(slot, sealed) if slot == NOTICE => _ = self.take_notice(sealed, store),
            News::Slot(slot, sealed) => _ = self.take_answer(slot, sealed, store),
        }
    }

    fn speak(&mut self, client: &mut Client, store: &mut Store, is_shown: bool) -> bool {
        self.is_shown = is_shown;
        client.follow(NOTICE);
        let own = Attendance::of(self.room.code(), store);
        let work = own.work(store);
        if let Some((signed, _)) = &own.notice {
            own.sitters.iter().for_each(|sitter| _ = self.open_channel(sitter, &signed.signer));
        }
        let (room, random) = (&self.room, &mut self.random);
        for Channel { secret, pupil, me, tag, key, .. } in &self.channels {
            [ORDER, RECEIPT].iter().for_each(|kind| client.follow(&[kind, tag.as_str()].concat()));
            let slot = [REPORT, tag].concat();
            let sitter =
                own.sitters.iter().find(|it| it.key == *secret).filter(|_| !own.is_ended());
            let Some((sitter, hand_in)) = sitter.zip(work.get(*pupil)) else {
                client.clear(&slot);
                continue;
            };
            let report = format!("{} {}", hand_in.code, sitter.hosted);
            client.post(&slot, &report, || {
                [room.key().seal(&slot, &me.to_string(), random), key.seal(&slot, &report, random)]
                    .concat()
            });
        }
        let is_here =
            |channel: &&Channel| is_shown && !own.is_ended() && Some(channel.pupil) == self.seated;
        match self.channels.iter().rfind(is_here) {
            Some(Channel { tag, key, .. }) => {
                client.announce(tag, |slot| {
                    [tag.as_bytes(), &key.seal(slot, "here", random)].concat()
                });
            }
            None => client.announce("", |_| Vec::new()),
        }
        let is_gone = client.connection() == Connection::Settled && !self.has_heard;
        if own.is_current() && is_gone && !is_shown && own.owed(&work).is_empty() {
            self.change(store, |own| own.is_dormant = true);
        }
        own.is_current() || !client.is_all_delivered()
    }
}
