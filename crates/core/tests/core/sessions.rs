//! What each event does to the visitor's games and score.

use nim_core::save::Preference;
use nim_core::session::{Address, Event, Problem};
use nim_core::{Registry, Setup};

use crate::browser::{Browser, address};
use crate::link;

pub fn setup(fragment: &str) -> Setup {
    link(fragment).game.setup().clone()
}

#[test]
fn only_a_link_withholds_help() {
    let mut browser = Browser::default();
    let mut tab = browser.open("heaps=3-4-5&help=off");
    browser.send(&mut tab, Event::Start(setup("vs=easy")));
    assert_eq!(tab.shows(), "heaps=3-4-5&vs=easy&help=off");
    assert_eq!(browser.open_at(tab.address).shows(), "heaps=3-4-5&vs=easy&help=off");
    assert_eq!(browser.open("").shows(), "heaps=3-4-5", "it is no setting");

    let stuck = "nim games 1\ngame own unscored 0 heaps=3-4-5&vs=easy&help=off\nend\n";
    assert_eq!(Browser::holding(&[("nim.games", stuck)]).open("").shows(), "heaps=3-4-5&vs=easy");
}

#[test]
fn opening_a_link_stores_nothing_and_a_bad_one_leaves_the_table() {
    let mut browser = Browser::default();
    let mut tab = browser.open("heaps=9-9&rule=misere&moves=A1");
    browser.send(&mut tab, Event::ShowBinary(true));
    browser.send(&mut tab, Event::Open(address("heaps=-3")));
    assert!(matches!(tab.session.problem, Some(Problem::Link(_))));
    assert_eq!(tab.shows(), "heaps=9-9&rule=misere&binary=on&moves=A1");
    assert!(browser.disk.texts.borrow().is_empty());
}

#[test]
fn a_new_game_leaves_a_way_back() {
    let mut browser = Browser::default();
    let mut tab = browser.open("");
    browser.play(&mut tab, "A1 B1");
    browser.send(&mut tab, Event::Restart);
    assert_eq!(browser.open("").shows(), "heaps=3-4-5");
    let game = tab.session.other_games().next().map(|entry| entry.id);
    browser.send(&mut tab, Event::Open(Address { game, links: vec![] }));
    assert_eq!(tab.shows(), "heaps=3-4-5&moves=A1.B1");
}

#[test]
fn the_own_game_is_resumed_unless_it_is_idle() {
    let mut browser = Browser::default();
    let mut own = browser.open("");
    browser.send(&mut own, Event::Start(setup("vs=hard")));
    let mut guest = browser.open("heaps=7-8");
    browser.play(&mut guest, "A1");
    assert_eq!(browser.open("").shows(), guest.shows());
    browser.play(&mut own, "A1");
    browser.play(&mut guest, "A1");
    assert_eq!(browser.open("unknown=1").shows(), own.shows());
}

#[test]
fn finishing_an_older_game_does_not_bring_its_settings_back() {
    let mut browser = Browser::default();
    let mut older = browser.open("");
    browser.play(&mut older, "A3 B4");
    let mut newer = browser.open("");
    browser.send(&mut newer, Event::Start(setup("vs=hard")));
    browser.play(&mut older, "C5");
    assert_eq!(browser.open("").shows(), "heaps=3-4-5&vs=hard");
}

#[test]
fn friends_who_play_by_links_both_keep_and_score_every_game() {
    let (mut one, mut two) = (Browser::default(), Browser::default());
    for games in 1..=2 {
        let mut tab = one.open("heaps=1-1-1-1-1&vs=friend");
        one.play(&mut tab, "A1");
        let mut tab = two.open(&tab.shows());
        two.play(&mut tab, "B1");
        one.open(&tab.shows());
        let mut tab = one.open("");
        assert_eq!(tab.shows(), "heaps=1-1-1-1-1&vs=friend&moves=A1.B1", "the reply is kept");
        one.play(&mut tab, "C1");
        let mut tab = two.open(&tab.shows());
        two.play(&mut tab, "D1");
        let mut tab = one.open(&tab.shows());
        one.play(&mut tab, "E1");
        two.open(&tab.shows());
        two.open(&tab.shows());
        for browser in [&mut one, &mut two] {
            assert_eq!((browser.wins(), browser.going()), ([games, 0], vec![]));
        }
    }
}

#[test]
fn a_game_scores_only_if_the_visitor_moved_in_it() {
    let mut browser = Browser::default();
    let mut tab = browser.open("heaps=1&first=computer");
    browser.play(&mut tab, "A1");
    browser.send(&mut tab, Event::Start(setup("heaps=1&first=computer")));
    browser.play(&mut tab, "A1");
    let mut tab = browser.open("heaps=1-1&moves=A1");
    browser.send(&mut tab, Event::Undo);
    browser.send(&mut tab, Event::Redo);
    browser.play(&mut tab, "B1");
    browser.open("heaps=3&moves=A3");
    assert_eq!(browser.wins(), [0, 0]);
}

#[test]
fn only_the_first_ending_scores() {
    let mut browser = Browser::default();
    let mut tab = browser.open("heaps=4");
    browser.play(&mut tab, "A3");
    browser.send(&mut tab, Event::Undo);
    browser.play(&mut tab, "A1 A1 A1 A1");
    assert_eq!(browser.wins(), [0, 1], "Undo before the end is free");
    browser.send(&mut tab, Event::Undo);
    browser.play(&mut tab, "A2");
    browser.send(&mut tab, Event::Retry(link("heaps=4")));
    browser.play(&mut tab, "A4");
    let mut midway = browser.open("heaps=4&moves=A1.A1");
    browser.play(&mut midway, "A2");
    assert_eq!(browser.wins(), [0, 1]);
    browser.send(&mut tab, Event::Restart);
    browser.play(&mut tab, "A4");
    assert_eq!(browser.wins(), [1, 1]);
}

#[test]
fn a_stale_tab_catches_up_in_place_of_moving() {
    let mut browser = Browser::default();
    let mut tab = browser.open("heaps=1-1-2&vs=friend");
    browser.play(&mut tab, "A1");
    let mut stale = browser.open(&tab.shows());
    browser.play(&mut tab, "B1 C2");
    browser.play(&mut stale, "C1");
    assert_eq!((stale.shows(), stale.address), (tab.shows(), tab.address));
    assert_eq!((browser.wins(), browser.going()), ([1, 0], vec![]));
}

#[test]
fn one_link_finished_in_two_tabs_scores_once() {
    let mut browser = Browser::default();
    let mut tabs = [(); 2].map(|()| browser.open("heaps=5&moves=A1.A1"));
    tabs.iter_mut().for_each(|tab| browser.play(tab, "A3"));
    assert_eq!(browser.wins(), [1, 0]);
}

#[test]
fn back_to_a_stale_address_shows_the_game_as_it_stands() {
    let mut browser = Browser::default();
    let mut tab = browser.open("vs=friend");
    let earlier = tab.address.clone();
    browser.play(&mut tab, "A1 B1");
    assert_eq!(browser.open_at(earlier.clone()).shows(), "heaps=3-4-5&vs=friend&moves=A1.B1");
    browser.send(&mut tab, Event::Open(earlier));
    assert_eq!(tab.address.links, ["heaps=3-4-5&vs=friend&moves=A1.B1"]);
}

#[test]
fn another_screen_keeps_its_address_while_the_game_moves_on() {
    let mut browser = Browser::default();
    let mut tab = browser.open("vs=friend");
    browser.play(&mut tab, "A1");
    let mut away = browser.open("");
    browser.send(&mut away, Event::Leave);
    browser.play(&mut tab, "B1");
    browser.send(&mut away, Event::CatchUp);
    assert_eq!((away.shows(), away.address), (tab.shows(), address("")));
}

#[test]
fn other_rules_are_asked_for_only_by_the_game_that_is_opened() {
    let mut browser = Browser::default();
    let mut kayles = browser.open("game=kayles");
    browser.play(&mut kayles, "B2@3");
    assert_eq!(browser.open("heaps=2-3").session.registry, Registry::NIM);
    let resumed = browser.open("");
    assert_eq!((resumed.session.registry, resumed.shows()), (Registry::ALL, kayles.shows()));
    assert!(matches!(browser.open("game=chess").session.problem, Some(Problem::Link(_))));
}

#[test]
fn a_saved_game_that_cannot_be_opened_is_reported_and_kept() {
    let line = "game 7 7 1 own going played uncounted 1 game=chess&moves=e4";
    let mut browser = Browser::holding(&[("nim2.games", &format!("nim games 2\n{line}\nend\n"))]);
    let mut tab = browser.open("");
    assert!(matches!(tab.session.problem, Some(Problem::Saved(_))));
    browser.play(&mut tab, "A1");
    assert_eq!(browser.going(), ["heaps=3-4-5&moves=A1", "game=chess&moves=e4"]);
}

#[test]
fn games_left_against_the_computer_never_push_out_one_with_a_friend() {
    let mut browser = Browser::default();
    let mut tab = browser.open("vs=friend");
    browser.play(&mut tab, "A1");
    for size in 2..40 {
        browser.send(&mut tab, Event::Start(setup(&format!("heaps={size}"))));
        browser.play(&mut tab, "A1");
    }
    let going = browser.going();
    assert_eq!((going.len(), going[12].as_str()), (13, "heaps=3-4-5&vs=friend&moves=A1"));
}

#[test]
fn a_preference_is_remembered_and_survives_a_stale_tab() {
    let mut browser = Browser::default();
    let (mut tab, mut stale) = (browser.open(""), browser.open(""));
    browser.send(&mut tab, Event::Prefer(Preference::Shortcuts(false)));
    browser.send(&mut stale, Event::Start(setup("vs=hard")));
    assert!(!browser.open("heaps=9").session.preferences.shortcuts);
}

#[test]
fn help_stays_withheld_while_that_game_is_going() {
    let mut browser = Browser::default();
    let mut tab = browser.open("heaps=6-9-11&help=off");
    browser.send(&mut tab, Event::Start(setup("heaps=6-9-11&vs=hard")));
    browser.play(&mut tab, "A1");
    assert_eq!(browser.open("").shows(), "heaps=6-9-11&vs=hard&help=off&moves=A1");

    let mut browser = Browser::default();
    let mut own = browser.open("");
    browser.play(&mut own, "A1 B1");
    let linked = browser.open("heaps=3-4-5&help=off&moves=A1.B1");
    assert!(!browser.open_at(linked.address).session.link.help);
}

#[test]
fn abandoned_restarts_never_push_out_another_game() {
    let mut browser = Browser::default();
    let mut tab = browser.open("heaps=7-8-9");
    browser.play(&mut tab, "A1 B1");
    let mut tab = browser.open("heaps=9-9");
    for count in (1..=4).cycle().take(30) {
        browser.play(&mut tab, &format!("A{count} B1"));
        browser.send(&mut tab, Event::Restart);
    }
    let going = browser.going();
    assert_eq!((going.len(), going[2].as_str()), (3, "heaps=7-8-9&moves=A1.B1"));
}

#[test]
fn a_retry_does_not_score_after_a_reload() {
    let mut browser = Browser::default();
    let mut tab = browser.open("heaps=2-6&vs=hard");
    browser.play(&mut tab, "A2 B6");
    browser.send(&mut tab, Event::Retry(link("heaps=2-6&vs=hard")));
    let mut tab = browser.open_at(tab.address);
    browser.play(&mut tab, "B4 A2 B2");
    assert_eq!(browser.wins(), [0, 1]);
}
