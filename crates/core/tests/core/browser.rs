//! A pretend browser: one storage, and tabs that each have a session and an address.

use nim_core::save::{Disk, Games, MemoryDisk, Record, Score, Store, Trouble};
use nim_core::session::{Address, Effect, Event, Session};
use nim_core::{Opponent, Player, Registry, Rng};

#[derive(Default)]
pub struct Browser {
    pub disk: MemoryDisk,
    /// What the visitor would be told about.
    pub reports: Vec<Trouble>,
    tabs_opened: u64,
}

pub struct Tab {
    pub session: Session,
    /// What a reload, or Back to this entry of the history, would ask for.
    pub address: Address,
    pub store: Store,
}

pub fn address(fragment: &str) -> Address {
    Address { game: None, links: vec![fragment.into()] }
}

impl Browser {
    pub fn holding(records: &[(&str, &str)]) -> Self {
        let browser = Self::default();
        records.iter().for_each(|(key, text)| browser.put(key, text));
        browser
    }

    pub fn put(&self, key: &str, text: &str) {
        self.disk.set(key, Some(text));
    }

    pub fn text(&self, key: &str) -> String {
        self.disk.get(key).unwrap_or_default()
    }

    /// Works in a tab of its own.
    pub fn with_store<T>(&mut self, work: impl FnOnce(&mut Store) -> T) -> T {
        let mut store = Store::new(self.disk.clone());
        let result = work(&mut store);
        self.reports.extend(store.troubles());
        result
    }

    pub fn load<R: Record + Default>(&mut self) -> R {
        self.with_store(|store| store.load())
    }

    pub fn open(&mut self, fragment: &str) -> Tab {
        self.open_at(address(fragment))
    }

    /// Loads the page afresh.
    pub fn open_at(&mut self, address: Address) -> Tab {
        self.tabs_opened += 1;
        let session = Session::new(Rng::with_seed(self.tabs_opened));
        let mut tab =
            Tab { session, address: address.clone(), store: Store::new(self.disk.clone()) };
        self.send(&mut tab, Event::Open(address));
        tab
    }

    pub fn send(&mut self, tab: &mut Tab, event: Event) {
        if let Event::Open(address) = &event {
            tab.address = address.clone();
        }
        let effects = tab.session.take_in(event, &mut tab.store);
        self.reports.extend(tab.store.troubles());
        for effect in effects {
            match effect {
                Effect::Address(fragment, id) => {
                    tab.address = Address { game: Some(id), links: vec![fragment] }
                }
                Effect::Mark(id) => tab.address.game = Some(id),
                Effect::ShowGame => self.send(tab, Event::Open(Address::default())),
                Effect::LoadRules => self.send(tab, Event::RulesLoaded(Registry::ALL)),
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
