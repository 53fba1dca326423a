//! A pretend browser: one storage, and tabs that each have a session and an address.

use std::collections::BTreeMap;

use nim_core::save::{Games, Score, Store, StoreChange, Stored};
use nim_core::session::{Address, Effect, Event, Session, step};
use nim_core::{Opponent, Player, Registry, Rng, Rules};

#[derive(Default)]
pub struct Browser {
    pub storage: BTreeMap<String, String>,
    /// The changes that the visitor would be told about.
    pub reports: Vec<StoreChange>,
    tabs_opened: u64,
}

pub struct Tab {
    pub session: Session,
    /// What a reload, or Back to this entry of the history, would ask for.
    pub address: Address,
    pub registry: Registry,
}

pub fn address(fragment: &str) -> Address {
    Address { game: None, links: vec![fragment.into()] }
}

impl Browser {
    pub fn holding(records: &[(&str, &str)]) -> Self {
        let storage = records.iter().map(|&(key, text)| (key.into(), text.into())).collect();
        Self { storage, ..Self::default() }
    }

    pub fn with_store<T>(&mut self, work: impl FnOnce(&mut Store) -> T) -> T {
        let read = |key: &str| self.storage.get(key).cloned();
        let mut store = Store::new(&read);
        let result = work(&mut store);
        let changes = store.into_changes();
        changes.into_iter().for_each(|change| self.change(change));
        result
    }

    pub fn load<R: Stored + Default>(&mut self) -> R {
        self.with_store(|store| store.load())
    }

    fn change(&mut self, change: StoreChange) {
        let is_left_alone = |key: &String| {
            let says =
                |report: &_| matches!(report, StoreChange::LeaveAlone(_, left) if left == key);
            self.reports.iter().any(says)
        };
        match change {
            StoreChange::Write(key, _) | StoreChange::Remove(key) if is_left_alone(&key) => {}
            StoreChange::Write(key, text) => drop(self.storage.insert(key, text)),
            StoreChange::Remove(key) => drop(self.storage.remove(&key)),
            report => self.reports.push(report),
        }
    }

    pub fn open(&mut self, fragment: &str) -> Tab {
        self.open_at(address(fragment))
    }

    /// Loads the page afresh.
    pub fn open_at(&mut self, address: Address) -> Tab {
        self.tabs_opened += 1;
        let session = Session::new(Rng::with_seed(self.tabs_opened));
        let mut tab = Tab { session, address: address.clone(), registry: Registry::NIM };
        self.send(&mut tab, Event::Open(address));
        tab
    }

    pub fn send(&mut self, tab: &mut Tab, event: Event) {
        if let Event::Open(address) = &event {
            tab.address = address.clone();
        }
        let read = |key: &str| self.storage.get(key).cloned();
        let (session, effects) = step(tab.session.clone(), event, tab.registry, &read);
        tab.session = session;
        for effect in effects {
            match effect {
                Effect::Store(change) => self.change(change),
                Effect::Address(fragment, _, id) => {
                    tab.address = Address { game: Some(id), links: vec![fragment] }
                }
                Effect::Mark(id) => tab.address.game = Some(id),
                Effect::ShowGame => self.send(tab, Event::Open(Address::default())),
                Effect::LoadRules => {
                    tab.registry = Registry::ALL;
                    self.send(tab, Event::RulesLoaded);
                }
            }
        }
    }

    /// Makes moves such as `A1 B2`, for whichever side is to move.
    pub fn play(&mut self, tab: &mut Tab, moves: &str) {
        for text in moves.split(' ') {
            let mv = tab.session.link.game.position().read_move(text).unwrap();
            self.send(tab, Event::Move(mv));
        }
    }

    /// The links of the games in progress, last played first.
    pub fn going(&mut self) -> Vec<String> {
        self.load::<Games>().going().map(|entry| entry.link.clone()).collect()
    }

    /// Wins of the first side and of the second, against all opponents together.
    pub fn wins(&mut self) -> [u32; 2] {
        let score: Score = self.load();
        [Player::One, Player::Two]
            .map(|side| Opponent::ALL.iter().map(|&opponent| score.wins(opponent, side)).sum())
    }
}

impl Tab {
    /// The game on its table, as a link.
    pub fn shows(&self) -> String {
        self.session.link.to_string()
    }
}
