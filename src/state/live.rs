//! Signals around a live match, and its connection to the relay.

use leptos::prelude::*;
use nim_core::Player;
use nim_live::Connection;
use nim_live::game::{Act, FILTERS, Match, Refusal};

use super::matches;
use crate::erased::{Memo, memo};
use crate::platform::relay::Relay;

#[derive(Clone, Copy)]
pub struct Live {
    /// This person's own copy, which changes at every message.
    pub copy: RwSignal<Match>,
    /// `None` for a watcher.
    pub my_side: Memo<Option<Player>>,
    pub connection: RwSignal<Connection>,
    /// Whether the last act would have made the match too long to send.
    pub is_full: RwSignal<bool>,
    relay: StoredValue<Option<Relay>, LocalStorage>,
}

impl Live {
    /// Keeps a match in step with the others' for as long as the calling component lives.
    pub fn connect(copy: Match) -> Self {
        let room = copy.room().clone();
        let (copy, connection) = (RwSignal::new(copy), RwSignal::new(Connection::Connecting));
        let relay = Relay::open(&room, &FILTERS, move |client, events, now| {
            connection.maybe_update(|before| std::mem::replace(before, now) != now);
            copy.update(|copy| {
                if events.iter().filter(|event| copy.hear(event)).count() > 0 {
                    matches::save(copy);
                    copy.post(client);
                }
            });
        });
        if let Some(relay) = &relay {
            relay.with(|client| copy.write_untracked().introduce(client));
        }
        let live = Self {
            copy,
            my_side: memo(move || copy.read().my_side()),
            connection,
            is_full: RwSignal::new(false),
            relay: StoredValue::new_local(relay),
        };
        super::storage::follow(move || live.catch_up());
        live
    }

    /// Takes in what this person did in another tab, even with the relay away.
    fn catch_up(self) {
        let has_changed = matches::catch_up(&mut self.copy.write_untracked());
        if has_changed {
            self.copy.notify();
            self.post();
        }
    }

    fn post(self) {
        if let Some(relay) = &*self.relay.read_value() {
            relay.with(|client| self.copy.write_untracked().post(client));
        }
    }

    /// Does something as this person, if they may. It is saved before it is sent.
    pub fn act(self, act: Act) {
        self.catch_up();
        let outcome = self.copy.write().act(&act);
        self.is_full.set(outcome == Err(Refusal::TooLong));
        if outcome.is_ok() {
            matches::save(&mut self.copy.write_untracked());
            self.post();
        }
    }

    /// Whether this person may do that now, following its changes.
    pub fn allows(self, act: &Act) -> bool {
        self.copy.read().allows(act)
    }

    /// A request to take back, as things stand.
    pub fn take_back(self) -> Act {
        Act::TakeBack(self.copy.read().standing().map_or(0, |standing| standing.step))
    }
}
