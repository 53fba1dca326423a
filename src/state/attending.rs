//! A pupil's side of a live class, on the relay and in storage.

use leptos::prelude::*;
use nim_class::live::Pupil;
use nim_live::{Client, Code, Connection, Identity, Room};

use super::markbooks::keep;
use crate::platform::relay::{self, Relay};

#[derive(Clone, Copy)]
pub struct Attending {
    pub pupil: RwSignal<Pupil>,
    pub connection: RwSignal<Connection>,
    code: Code,
    relay: StoredValue<Option<Relay>, LocalStorage>,
}

fn key(code: Code) -> String {
    format!("nim2.seat.{code}")
}

/// What was made once under a key, such as a pupil's identity in this class.
fn kept<T>(
    key: String,
    read: fn(&str) -> Option<T>,
    make: impl FnOnce() -> Option<String>,
) -> Option<T> {
    super::storage::get(&key).and_then(|text| read(&text)).or_else(|| {
        let text = make()?;
        keep(key, Some(text.clone()));
        read(&text)
    })
}

impl Attending {
    /// Stays in a class for as long as the calling component lives.
    pub fn connect(code: Code) -> Self {
        let stored =
            super::storage::get(&key(code)).and_then(|it| Pupil::read(code, &it, relay::random()));
        let pupil = stored.unwrap_or_else(|| Pupil::new(Room::open(code), relay::random()));
        let room = pupil.room().clone();
        let (pupil, connection) = (RwSignal::new(pupil), RwSignal::new(Connection::Connecting));
        let relay = Relay::open(&room, &Pupil::FILTERS, move |client, events, now| {
            connection.try_set(now);
            pupil.try_update(|pupil| {
                if events.iter().filter(|event| pupil.hear(event, client)).count() > 0 {
                    keep(key(code), Some(pupil.write()));
                }
            });
        });
        Self { pupil, connection, code, relay: StoredValue::new_local(relay) }
    }

    pub fn act(self, act: impl FnOnce(&mut Pupil, &mut Client)) {
        if let Some(relay) = &*self.relay.read_value() {
            relay.with(|client| act(&mut self.pupil.write(), client));
        }
    }

    /// Each pupil at a shared device has a key of their own.
    pub fn sit(self, pupil: u32, hand_in: String) {
        let make = || Some(Identity::new(&mut relay::random()).write());
        if let Some(me) = kept(format!("{}.{pupil}", key(self.code)), Identity::read, make) {
            self.act(|own, client| own.sit(&me, hand_in, client));
        }
    }

    /// Reports the game for a round, which `open` makes unless that was done before a reload.
    pub fn host(self, round: u32, open: impl FnOnce() -> Option<Code>) {
        let key = format!("{}.round.{round}", key(self.code));
        if let Some(game) = kept(key, |text| text.parse().ok(), || Some(open()?.to_string())) {
            self.act(|own, client| own.offer_game(round, game, client));
        }
    }

    pub fn leave(self) {
        if let Some(relay) = self.relay.write_value().take() {
            relay.close_soon();
        }
    }
}
