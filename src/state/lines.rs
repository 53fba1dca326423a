//! The live match, race or class that a screen shows.

use leptos::prelude::*;
use nim_class::live::{Attendance, Bout, Card, Order, Pupil};
use nim_core::{Game, Link, Move, Player, Registry};
use nim_live::game::{Act, ActError, Match, Matches};
use nim_live::race::{Race, Runner};
use nim_live::{Code, Connection, Identity, Room};

use super::network;
use super::storage::{stored, with_store};
use crate::erased::{Memo, memo};
use crate::platform::relay;

#[derive(Clone, Copy)]
pub struct Playing {
    pub code: Code,
    /// `None` for a watcher.
    pub my_side: Memo<Option<Player>>,
    pub connection: Memo<Connection>,
    /// Whether the last act would have made the match too long to send.
    pub is_full: RwSignal<bool>,
}

impl Playing {
    /// Stores a new match, which [`Playing::show`] then finds.
    pub fn host(room: (Room, Identity), link: &Link, side: Player) -> Result<Code, ActError> {
        let (code, mut copy) =
            (room.0.code(), Match::host(room, link, side, Registry::ALL, relay::random())?);
        with_store(|store| copy.keep(store));
        Ok(code)
    }

    /// The room of a kept match, which need not be worked out again.
    pub fn kept_room(code: Code) -> Option<Room> {
        with_store(|store| Match::kept_room(code, store))
    }

    pub fn show(room: Room) -> Self {
        let code = room.code();
        let connection = network::show(code, |random| Match::visit(room, Registry::ALL, random));
        let my_side = memo(move || network::read(|board| board.party::<Match>(code)?.my_side()));
        Self { code, my_side, connection, is_full: RwSignal::new(false) }
    }

    /// Reads this person's copy, following its changes.
    pub fn read<T: Default>(self, read: impl FnOnce(&Match) -> T) -> T {
        network::read(|board| board.party(self.code).map(read)).unwrap_or_default()
    }

    /// Does something as this person, if they may, after all that they did in other tabs.
    pub fn change(self, change: impl FnOnce(&mut Match) -> Result<(), ActError>) {
        let outcome = network::act(|board, store| {
            let copy = board.party_mut::<Match>(self.code)?;
            copy.catch_up(store);
            Some(change(copy))
        });
        self.is_full.set(outcome.flatten() == Some(Err(ActError::TooLong)));
    }

    pub fn act(self, act: Act) {
        self.change(|copy| copy.act(&act));
    }

    /// Whether this person may do that now, following its changes.
    pub fn allows(self, act: &Act) -> bool {
        self.read(|copy| copy.allows(act))
    }

    /// The name that was last given on this device.
    pub fn usual_name() -> String {
        with_store(|store| store.load::<Matches>().name)
    }

    pub fn keep_name(name: String) {
        with_store(|store| store.update(|matches: &mut Matches| matches.name = name));
    }

    /// Every kept match as `describe` has it, following the store.
    pub fn all<T>(describe: impl Fn(&Match) -> Option<T>) -> Vec<T> {
        let all = stored(|store| Matches::all(store, Registry::ALL, &mut relay::random()));
        all.iter().filter_map(describe).collect()
    }

    /// Gives up a seat. The match goes once the relay has heard so.
    pub fn forget(code: Code) {
        network::act(|board, store| {
            board.open(code, |random| Match::load(code, store, Registry::ALL, random));
            board.party_mut(code).map(Match::leave)
        });
    }
}

/// This device in a live class.
#[derive(Clone, Copy)]
pub struct Attending {
    code: Code,
    pub record: Memo<Attendance>,
    pub connection: Memo<Connection>,
}

impl Attending {
    pub fn kept_room(code: Code) -> Option<Room> {
        network::start_classes();
        with_store(|store| Attendance::of(code, store).room(code))
    }

    pub fn show(room: Room) -> Self {
        let code = room.code();
        let connection = network::show(code, |random| Pupil::new(room, random));
        Self { code, connection, record: memo(move || stored(|store| Attendance::of(code, store))) }
    }

    /// Reads what the relay has said, following its changes.
    pub fn read<T: Default>(self, read: impl FnOnce(&Pupil) -> T) -> T {
        network::read(|board| board.party(self.code).map(read)).unwrap_or_default()
    }

    pub fn order(self, pupil: u32) -> Option<Order> {
        self.read(|own| own.order(pupil))
    }

    pub fn sit(self, pupil: Option<u32>) {
        network::act(|board, store| {
            board.party_mut::<Pupil>(self.code).map(|own| own.sit(pupil, store))
        });
    }

    pub fn card(self, pupil: u32) -> Option<Card> {
        self.read(|own| own.card(pupil).cloned())
    }

    pub fn bout(self, pupil: u32) -> Option<Bout> {
        let record = self.record.get();
        self.read(|own| own.bout(pupil, &record))
    }

    pub fn play(self, pupil: u32, shown: &Game, mv: &Move) {
        network::act(|board, store| {
            board.party::<Pupil>(self.code).map(|own| own.play(pupil, shown, mv, store))
        });
    }
}

#[derive(Clone, Copy)]
pub struct Racing {
    code: Code,
    pub runners: Memo<Vec<Runner>>,
    pub connection: Memo<Connection>,
}

impl Racing {
    pub fn show(room: Room) -> Self {
        let code = room.code();
        let connection = network::show(code, |random| Race::new(room, random));
        let runners = memo(move || {
            network::read(|board| board.party(code).map(Race::runners)).unwrap_or_default()
        });
        Self { code, runners, connection }
    }

    pub fn report(self, number: u32, runner: Runner) {
        network::act(|board, _| {
            board.party_mut::<Race>(self.code).map(|race| race.report(number, runner))
        });
    }
}
