//! Signals around the core's session, and the running of its effects.

use std::cell::Cell;

use leptos::prelude::*;
use nim_core::limits::MAX_LINK_BYTES;
use nim_core::notation::{Extent, Link};
use nim_core::save::Preferences;
use nim_core::session::{self, Effect, Event};
use nim_core::{Game, Registry, Rng};

use super::storage::with_store;
use crate::erased::{Memo, memo};
use crate::games::ALL_RULES;
use crate::lazy::lazy_value;
use crate::platform::{IN_BROWSER, address, entropy, page};
use crate::words::{Sides, sharing};

lazy_value! {
    part play;
    const SHORTEN: Lazy<fn(&Link) -> (String, String)> = |link| {
        let (fragment, extent) = link.fragment_within(MAX_LINK_BYTES).unwrap_or((String::new(), Extent::StartOnly));
        (fragment, sharing::shortened(extent))
    };
}

lazy_value! {
    part play;
    const NAMES: Lazy<fn(&Link) -> [String; 2]> = Link::names;
}

#[derive(Clone, Copy)]
pub struct Session {
    /// The whole of it, which changes at every event.
    pub state: RwSignal<session::Session>,
    /// The game on the table, which wakes its readers only when it changes.
    pub game: Memo<Game>,
    pub binary: Memo<bool>,
    pub help: Memo<bool>,
}

/// The fragment that stands for a game in the address bar.
pub fn address_of(link: &Link) -> String {
    let whole = link.to_string();
    let shorten = (whole.len() > MAX_LINK_BYTES).then(|| SHORTEN.get()).flatten();
    shorten.map_or(whole, |shorten| shorten(link).0)
}

thread_local! {
    /// A context would cost the front page a hash map.
    static CURRENT: Cell<Option<Session>> = const { Cell::new(None) };
}

impl Session {
    /// The page's session. A figure on a page to read has none.
    pub fn current() -> Option<Self> {
        CURRENT.get()
    }

    pub fn new() -> Self {
        let ids = if IN_BROWSER { entropy::rng() } else { Rng::with_seed(0) };
        let state = RwSignal::new(session::Session::new(ids));
        let session = Self {
            state,
            game: memo(move || state.read().link.game.clone()),
            binary: memo(move || state.read().link.binary),
            help: memo(move || state.read().link.help),
        };
        CURRENT.set(IN_BROWSER.then_some(session));
        session
    }

    /// The game as a link, following its changes.
    pub fn link(self) -> Link {
        self.state.read().link.clone()
    }

    /// Who plays the game on the table, under the names that they have given.
    pub fn sides(self) -> Sides {
        let state = self.state.read();
        let names = match state.link.has_players() {
            true => NAMES.get().map(|names| names(&state.link)).unwrap_or_default(),
            false => state.preferences.names.clone(),
        };
        Sides { seats: state.seats, names }
    }

    /// The games whose rules are here.
    pub fn registry(self) -> Registry {
        self.state.read_untracked().registry
    }

    /// Whether a preference holds, following its changes.
    pub fn prefers(self, read: fn(&Preferences) -> bool) -> Memo<bool> {
        memo(move || read(&self.state.read().preferences))
    }

    pub fn send(self, event: Event) {
        let mut state = self.state.write();
        let effects = with_store(|store| state.take_in(event, store));
        drop(state);
        if IN_BROWSER {
            effects.into_iter().for_each(|effect| self.run(effect));
        }
    }

    fn run(self, effect: Effect) {
        match effect {
            Effect::Address(whole, id) if whole.len() <= MAX_LINK_BYTES => {
                address::replace_with_game(whole, Some(id));
            }
            Effect::Address(whole, id) => SHORTEN.when_here(move |shorten| {
                let link = untrack(|| self.link()).passed_on();
                if link.to_string() == whole {
                    let (fragment, notice) = shorten(&link);
                    page::notify_once(&notice);
                    address::replace_with_game(fragment, Some(id));
                }
            }),
            Effect::Mark(id) => address::replace_with_game(address::fragment(), Some(id)),
            Effect::LoadRules => ALL_RULES.when_here(move |all| self.send(Event::RulesLoaded(all))),
            Effect::ShowGame => address::go("/play"),
        }
    }

    /// Takes up a game from its review.
    pub fn retry(self, link: Link) {
        ALL_RULES.when_here(move |all| {
            self.send(Event::RulesLoaded(all));
            self.send(Event::Retry(link));
        });
    }
}
