//! Matches between whole devices, which change screen, fall silent, reload and fill up.

use std::rc::Rc;

use nim_core::save::MemoryDisk;
use nim_core::{Player, Registry, Rng};
use nim_live::game::{Act, ActError, Match, Matches};
use nim_live::{Code, Party, Room};

use crate::network::*;
use crate::people::{fragment, host, mv};

/// The host's first tab is 0, and the guest's is 1.
struct Friends {
    broker: Rc<dyn Broker>,
    room: Room,
    tabs: Vec<Tab>,
}

fn tab(broker: &Rc<dyn Broker>, disk: MemoryDisk, seed: u64) -> Tab {
    let resume: Resume = |board, store| Matches::resume(board, store, Registry::ALL);
    Tab::new(broker.clone(), disk, resume, seed)
}

fn stand_in() -> Rc<StandIn> {
    Rc::new(StandIn::new(Demands::STRICT))
}

impl Friends {
    fn invited(broker: Rc<dyn Broker>, game: &str) -> Self {
        let mut host = host(game, Player::One);
        let mut tabs = Vec::from([1, 2].map(|seed| tab(&broker, MemoryDisk::default(), seed)));
        host.keep(&mut tabs[0].store);
        let mut friends = Self { broker, room: host.room().clone(), tabs };
        (0..2).for_each(|who| friends.look(who));
        friends.until("the guest sees the game", |it| it.copy(1).free_side().is_some());
        friends
    }

    fn playing(broker: Rc<dyn Broker>, game: &str) -> Self {
        let mut friends = Self::invited(broker, game);
        friends.change(1, Match::join).unwrap();
        friends.until("the host has a guest", |it| it.copy(0).is_present(Player::Two));
        friends
    }

    fn code(&self) -> Code {
        self.room.code()
    }

    fn look(&mut self, who: usize) {
        let room = self.room.clone();
        self.tabs[who].show(room.code(), |random| Match::visit(room, Registry::ALL, random));
    }

    fn look_away(&mut self, who: usize) {
        self.tabs[who].board.show::<Match>(self.room.code(), false);
    }

    fn copy(&self, who: usize) -> &Match {
        self.tabs[who].board.party(self.code()).unwrap()
    }

    fn change(
        &mut self,
        who: usize,
        change: impl FnOnce(&mut Match) -> Result<(), ActError>,
    ) -> Result<(), ActError> {
        let Tab { board, store, .. } = &mut self.tabs[who];
        let copy = board.party_mut::<Match>(self.room.code()).ok_or(ActError::NotNow)?;
        copy.catch_up(store);
        let outcome = change(copy);
        self.tabs[who].pump();
        outcome
    }

    fn until(&mut self, what: &str, is_done: impl Fn(&Self) -> bool) {
        until(&*self.broker.clone(), what, || {
            self.tabs.iter_mut().for_each(Tab::pump);
            is_done(self)
        });
    }
}

fn a_move_on_a_dead_line_goes_from_any_screen(broker: Rc<dyn Broker>) {
    let mut friends = Friends::playing(broker, "heaps=3-4");
    friends.tabs[0].is_silent = true;
    friends.change(0, |copy| copy.act(&mv("A1"))).unwrap();
    friends.tabs[0].reload();
    friends.tabs[0].pump();
    assert!(friends.copy(0).is_unsent());
    friends.tabs[0].is_silent = false;
    friends.until("it has arrived", |it| {
        fragment(it.copy(1)).ends_with("A1") && !it.copy(0).is_unsent()
    });
    assert!(!friends.copy(1).is_present(Player::One), "the host is on another screen");
}

fn forgetting_tells_the_other_side_and_leaves_no_key(broker: Rc<dyn Broker>) {
    let mut friends = Friends::playing(broker, "heaps=3-4");
    friends.look_away(1);
    friends.tabs[1].is_silent = true;
    let code = friends.code();
    friends.tabs[1].board.party_mut::<Match>(code).unwrap().leave();
    friends.tabs[1].pump();
    assert!(Matches::all(&mut friends.tabs[1].store, Registry::ALL, &mut random(1)).is_empty());
    friends.tabs[1].reload();
    friends.tabs[1].is_silent = false;
    friends.until("the host knows", |it| {
        it.copy(0).standing().unwrap().side(Player::Two).has_left && !it.tabs[1].has_line()
    });
    assert_eq!(friends.copy(0).standing().unwrap().winner(), Some(Player::One));
    assert_eq!(friends.tabs[1].dump(), "");
}

#[test]
fn what_was_done_on_a_dead_line_arrives() {
    a_move_on_a_dead_line_goes_from_any_screen(stand_in());
    forgetting_tells_the_other_side_and_leaves_no_key(stand_in());
}

#[test]
#[ignore = "needs Mosquitto"]
fn what_was_done_on_a_dead_line_arrives_through_mosquitto() {
    let mut mosquitto = Mosquitto::start();
    a_move_on_a_dead_line_goes_from_any_screen(mosquitto.broker());
    mosquitto.restart();
    forgetting_tells_the_other_side_and_leaves_no_key(mosquitto.broker());
}

#[test]
fn looking_at_an_invitation_stores_and_sends_nothing() {
    let broker = stand_in();
    let mut friends = Friends::invited(broker.clone(), "heaps=3-4");
    friends.until("all has settled", |it| it.broker.now() > 5_000);
    assert!(!friends.copy(0).is_seated(Player::Two));
    assert_eq!((friends.tabs[1].dump().as_str(), broker.slots().len()), ("", 2));
}

#[test]
fn a_seat_of_format_2_is_whole_and_its_keys_stay_until_it_is_forgotten() {
    let disk = disk_of(include_str!("../../../../tests/fixtures/2-devices/guest.txt"));
    let (before, broker) = (disk.texts.borrow().clone(), stand_in() as Rc<dyn Broker>);
    let mut tab = tab(&broker, disk.clone(), 1);
    tab.pump();
    let copy: &mut Match = tab.board.party_mut("M3HJK6M6RMJS".parse().unwrap()).unwrap();
    assert_eq!(fragment(copy), "heaps=3-4&vs=friend&help=off&moves=A1.B2");
    assert_eq!((copy.my_side(), &*tab.store.load::<Matches>().name), (Some(Player::Two), "Zoë"));
    assert!(before.iter().all(|(key, text)| disk.texts.borrow().get(key) == Some(text)));
    copy.leave();
    until(&*broker, "it is forgotten", || {
        tab.pump();
        !tab.dump().contains("M3HJK6M6RMJS")
    });
}

#[test]
fn through_any_accidents_no_move_is_lost_and_all_tabs_agree() {
    let mut played = 0;
    for seed in 0..12 {
        let (mut rng, broker) = (Rng::with_seed(seed), stand_in());
        let mut friends = Friends::playing(broker.clone(), "heaps=500");
        let second_tabs: Vec<_> = friends.tabs.iter_mut().map(Tab::beside).collect();
        friends.tabs.extend(second_tabs);
        let mut moves = 0;
        for _ in 0..500 {
            let who = rng.usize(..4);
            let tab = &mut friends.tabs[who];
            match rng.u8(..60) {
                0 => tab.is_silent = true,
                1..5 => tab.is_silent = false,
                5 => tab.reload(),
                6 => drop(tab.disk.is_full.replace(rng.bool())),
                7 if rng.u8(..4) == 0 => broker.restart(),
                8 => friends.look(who),
                9 => friends.look_away(who),
                10..25 => {
                    if friends.change(who, |copy| copy.act(&Act::Move("A1".into()))).is_ok() {
                        moves = moves.max(friends.copy(who).standing().unwrap().step);
                    }
                }
                25..35 => broker.idle(),
                _ => tab.pump(),
            }
        }
        for who in 0..4 {
            friends.tabs[who].is_silent = false;
            friends.tabs[who].disk.is_full.replace(false);
            friends.look(who);
        }
        friends.until(&format!("seed {seed} ends on {moves} moves"), |it| {
            (0..4).all(|who| it.copy(who).standing().is_some_and(|own| own.step == moves))
        });
        assert_eq!(broker.offences(), [""; 0]);
        played += moves;
    }
    assert!(played > 150, "only {played} moves");
}
