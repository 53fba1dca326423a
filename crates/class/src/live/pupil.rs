//! The part of a pupil's device on the relay. It reports for everybody who has sat at it.

use nim_core::save::Store;
use nim_core::{Game, Move, Player};
use nim_live::{Client, Connection, Identity, Key, News, Party, PublicKey, Random, Room, Signed};

use super::attendance::Sitter;
use super::card::{Heard, Moves};
use super::messages::{HEADER, VERSION};
use super::{Attendance, CARD, Card, MOVES, NOTICE, ORDER, Order, Pairing, RECEIPT, REPORT};
use crate::tournament;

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
    /// The moves of partners in a tournament.
    partners: Heard,
}

/// What one pupil shares with the teacher.
struct Channel {
    secret: String,
    pupil: u32,
    me: Identity,
    tag: String,
    key: Key,
    order: Option<(u32, Order)>,
    card: Option<Card>,
}

/// A pupil's two games in a round.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bout {
    /// Whom they play.
    pub pairing: Pairing,
    /// The first, and the second once that is over.
    pub games: Vec<Game>,
}

impl Bout {
    /// The side that is to move, unless the table has its result.
    pub fn turn(&self) -> Option<Player> {
        self.games.last()?.turn().filter(|_| self.pairing.result.is_none())
    }

    /// Whether that is for this device, which also plays the computer's side.
    pub fn is_to_move(&self) -> bool {
        self.turn().is_some_and(|side| side == self.pairing.side || self.pairing.partner.is_none())
    }
}

impl Pupil {
    /// Comes to a room.
    pub fn new(room: Room, random: Random) -> Self {
        let (seated, channels, is_shown, is_newer, has_heard, partners) = Default::default();
        Self { room, random, seated, channels, is_shown, is_newer, has_heard, partners }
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
                own.seat(Sitter { pupil, key, ..Sitter::default() });
                own.is_dormant &= own.is_ended();
            });
        }
    }

    /// The teacher's latest card to a pupil here.
    pub fn card(&self, pupil: u32) -> Option<&Card> {
        self.channels.iter().rfind(|channel| channel.pupil == pupil)?.card.as_ref()
    }

    /// The games that it has paired them for.
    pub fn bout(&self, pupil: u32, own: &Attendance) -> Option<Bout> {
        let (round, pairing) =
            self.card(pupil).and_then(|card| Some((card.round, card.pairing.clone()?)))?;
        let partner = pairing.partner.as_ref().map(|(key, _)| key);
        let theirs = partner.and_then(|key| self.partners.0.get(key));
        let mut logs =
            [own.log(pupil, round), theirs.map(|it| it.of_round(round)).unwrap_or_default()];
        logs.rotate_left(pairing.side as usize);
        let games =
            tournament::replay(&tournament::open(&pairing.start)?, &logs, partner.is_some());
        Some(Bout { pairing, games })
    }

    /// Makes a move in them, unless the screen that `shown` is from has fallen behind.
    pub fn play(&self, pupil: u32, shown: &Game, mv: &Move, store: &mut Store) {
        self.change(store, |own| {
            if let Some((bout, card)) = self.bout(pupil, own).zip(self.card(pupil))
                && bout.is_to_move()
                && bout.games.last() == Some(shown)
                && shown.position().after(mv).is_ok()
            {
                let mut log = own.log(pupil, card.round);
                log.push(bout.games.len() - 1, mv);
                own.seat(Sitter {
                    pupil,
                    moves: Moves { round: card.round, log },
                    ..Sitter::default()
                });
            }
        });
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
        if slot.starts_with(CARD) {
            let card = Card::read(&text)?;
            return channel
                .card
                .as_ref()
                .is_none_or(|known| known.round <= card.round)
                .then(|| channel.card = Some(card));
        }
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
            let me = Identity::read(&sitter.key)?;
            let (tag, key) = (me.public().tag(), me.key_with(teacher, &self.room)?);
            let (secret, pupil, (order, card)) =
                (sitter.key.clone(), sitter.pupil, Default::default());
            self.channels.push(Channel { secret, pupil, me, tag, key, order, card });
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
            News::Slot(slot, sealed) if slot.starts_with(MOVES) => {
                _ = self.partners.take(&self.room, slot, sealed)
            }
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
        for Channel { secret, pupil, me, tag, key, card, .. } in &self.channels {
            let partner = card.as_ref().and_then(|card| card.pairing.as_ref()?.partner.as_ref());
            partner.inspect(|(key, _)| client.follow(&[MOVES, &key.tag()].concat()));
            [ORDER, RECEIPT, CARD]
                .iter()
                .for_each(|kind| client.follow(&[kind, tag.as_str()].concat()));
            let [slot, moves_slot] = [REPORT, MOVES].map(|kind| [kind, tag].concat());
            let sitter =
                own.sitters.iter().find(|it| it.key == *secret).filter(|_| !own.is_ended());
            let Some((sitter, hand_in)) = sitter.zip(work.get(*pupil)) else {
                [slot, moves_slot].iter().for_each(|slot| client.clear(slot));
                continue;
            };
            let report = format!("{} {}", hand_in.code, Order::Work);
            client.post(&slot, &report, || {
                [
                    room.key().seal(&slot, &me.public().to_string(), random),
                    key.seal(&slot, &report, random),
                ]
                .concat()
            });
            if sitter.moves.round > 0 {
                let moves = sitter.moves.message();
                client.post(&moves_slot, &moves, || {
                    room.key().seal(&moves_slot, &me.sign(room, moves.clone()).to_string(), random)
                });
            }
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
