//! Signals around the core's session, and the running of its effects.

use leptos::prelude::*;
use nim_core::limits::MAX_LINK_BYTES;
use nim_core::notation::{AnyLink, Extent, LinkOf};
use nim_core::save::Preferences;
use nim_core::session::{self, Effect, Event};
use nim_core::{AnyGame, Registry, Rng, Rules};

use super::storage;
use crate::erased::{Memo, memo};
use crate::lazy::lazy_value;
use crate::platform::{IN_BROWSER, address, entropy, page, store};
use crate::words::games::ALL_RULES;
use crate::words::{Sides, sharing};

lazy_value! {
    part refusals;
    const SHORTENED: Lazy<fn(Extent) -> String> = sharing::shortened;
}

#[derive(Clone, Copy)]
pub struct Session {
    /// The whole of it, which changes at every event.
    pub state: RwSignal<session::Session>,
    /// The game on the table, which wakes its readers only when it changes.
    pub game: Memo<AnyGame>,
    pub binary: Memo<bool>,
    pub help: Memo<bool>,
    /// The games whose rules are here.
    pub registry: StoredValue<Registry>,
}

/// The fragment that stands for a game in the address bar.
pub fn address_of<P: Rules>(link: &LinkOf<P>) -> (String, Extent) {
    link.fragment_within(MAX_LINK_BYTES).unwrap_or((String::new(), Extent::StartOnly))
}

impl Session {
    pub fn new() -> Self {
        let ids = if IN_BROWSER { entropy::rng() } else { Rng::with_seed(0) };
        let state = RwSignal::new(session::Session::new(ids));
        Self {
            state,
            game: memo(move || state.read().link.game.clone()),
            binary: memo(move || state.read().link.binary),
            help: memo(move || state.read().link.help),
            registry: StoredValue::new(Registry::NIM),
        }
    }

    /// The game as a link, following its changes.
    pub fn link(self) -> AnyLink {
        self.state.read().link.clone()
    }

    /// Who plays the game on the table, under the names that they have given.
    pub fn sides(self) -> Sides {
        let state = self.state.read();
        Sides { seats: state.seats, names: state.preferences.names.clone() }
    }

    /// Whether a preference holds, following its changes.
    pub fn prefers(self, read: fn(&Preferences) -> bool) -> Memo<bool> {
        memo(move || read(&self.state.read().preferences))
    }

    pub fn send(self, event: Event) {
        let effects = self.state.write().take_in(event, self.registry.get_value(), &store::get);
        if IN_BROWSER {
            effects.into_iter().for_each(|effect| self.run(effect));
        }
    }

    fn run(self, effect: Effect) {
        match effect {
            Effect::Store(change) => storage::apply(change),
            Effect::Address(fragment, extent, id) => {
                if extent != Extent::Whole {
                    SHORTENED.when_here(move |say| page::notify_once(&say(extent)));
                }
                address::replace_with_game(fragment, Some(id));
            }
            Effect::Mark(id) => address::replace_with_game(address::fragment(), Some(id)),
            Effect::LoadRules => self.send_with_all_rules(Event::RulesLoaded),
            Effect::ShowGame => address::go("/play"),
        }
    }

    /// Takes up a game from its review.
    pub fn retry(self, link: AnyLink) {
        self.send_with_all_rules(Event::Retry(link));
    }

    fn send_with_all_rules(self, event: Event) {
        ALL_RULES.when_here(move |registry| {
            self.registry.set_value(registry);
            self.send(event);
        });
    }
}
