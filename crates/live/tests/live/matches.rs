//! What the players of a match can do, and what nobody can.

use nim_core::save::{MemoryDisk, Store};
use nim_core::{Player, Registry};
use nim_live::game::{Act, ActError, Match, Offer, Unreadable};
use nim_live::{Identity, MAX_PAYLOAD, News, Party, Room};

use crate::network::random;
use crate::people::*;

fn play(from: &mut Match, act: Act, to: &mut Match) {
    from.act(&act).unwrap();
    assert!(tell(from, to));
}

fn take_back(person: &Match) -> Act {
    Act::TakeBack(person.standing().unwrap().step)
}

#[test]
fn an_invitation_carries_the_game_so_far_and_the_chosen_side() {
    let inviter = host("heaps=3-4&vs=hard&help=off&moves=A1", Player::Two);
    let mut guest = visitor(inviter.room(), 1);
    tell(&inviter, &mut guest);
    assert_eq!((guest.my_side(), guest.message()), (None, None), "looking takes no seat");
    assert_eq!(guest.free_side(), Some(Player::One));
    guest.join().unwrap();
    assert_eq!(fragment(&guest), "heaps=3-4&vs=friend&help=off&moves=A1");
    assert_eq!([inviter.my_side(), guest.my_side()], [Some(Player::Two), Some(Player::One)]);
    assert_eq!(fragment(&host("heaps=3&moves=A3", Player::One)), "heaps=3&vs=friend");
}

#[test]
fn the_first_whom_the_host_hears_has_the_seat() {
    let mut host = host("heaps=3-4", Player::Two);
    let [mut first, mut rival, mut late] = [1, 2, 3].map(|seed| visitor(host.room(), seed));
    for (racer, text) in [(&mut first, "A1"), (&mut rival, "B2")] {
        tell(&host, racer);
        racer.join().unwrap();
        racer.act(&mv(text)).unwrap();
    }
    tell(&first, &mut late);
    assert_eq!(late.join(), Err(ActError::NotNow));
    assert!(tell(&first, &mut host) && !tell(&rival, &mut host));
    tell(&host, &mut rival);
    assert_eq!([first.my_side(), rival.my_side(), late.my_side()], [Some(Player::One), None, None]);
    assert_eq!(fragment(&rival), "heaps=3-4&vs=friend&moves=A1");
}

#[test]
fn a_take_back_returns_to_the_askers_last_turn_if_it_is_allowed() {
    let [mut host, mut guest, _] = party("heaps=3-4");
    assert_eq!(host.act(&take_back(&host)), Err(ActError::NotNow));
    play(&mut host, mv("A1"), &mut guest);
    let ask = take_back(&host);
    play(&mut host, ask.clone(), &mut guest);
    play(&mut guest, Act::Refuse(None), &mut host);
    assert_eq!(host.standing().unwrap().side(Player::One).take_back, Offer::Declined);
    assert_eq!(host.act(&ask), Err(ActError::NotNow));

    play(&mut guest, mv("B2"), &mut host);
    let ask = take_back(&host);
    play(&mut host, ask, &mut guest);
    assert_eq!([host.act(&mv("A1")), host.act(&Act::Allow(None))], [Err(ActError::NotNow); 2]);
    play(&mut guest, Act::Allow(None), &mut host);
    assert_eq!(fragment(&host), "heaps=3-4&vs=friend");
}

#[test]
fn a_request_to_take_back_can_be_withdrawn_and_says_what_became_of_it() {
    let [mut host, mut guest, _] = party("heaps=9");
    let outcome = |person: &Match| person.standing().unwrap().side(Player::One).take_back;
    play(&mut host, mv("A1"), &mut guest);
    play(&mut guest, mv("A2"), &mut host);
    assert_eq!(host.standing().unwrap().moves_undone_for(Player::One), 2);
    host.act(&take_back(&host)).unwrap();
    assert!(host.message().unwrap().1.starts_with("nim match 1"), "the last release can follow");
    assert_eq!(host.act(&mv("A1")), Err(ActError::NotNow));
    host.act(&Act::Withdraw(2)).unwrap();
    assert_eq!(outcome(&host), Offer::Withdrawn);
    play(&mut host, mv("A1"), &mut guest);
    assert!(host.message().unwrap().1.starts_with("nim match 2"));

    play(&mut host, Act::TakeBack(3), &mut guest);
    play(&mut guest, mv("A1"), &mut host);
    assert_eq!(outcome(&host), Offer::Lapsed);
    play(&mut host, Act::TakeBack(4), &mut guest);
    play(&mut guest, Act::Allow(Some(4)), &mut host);
    assert_eq!(outcome(&host), Offer::Granted);
    assert_eq!(fragment(&host), "heaps=9&vs=friend&moves=A1.A2");
}

#[test]
fn a_freed_seat_goes_to_the_next_who_joins_with_the_board_and_the_tally() {
    let [mut host, mut lost, mut next] = party("heaps=3");
    play(&mut host, Act::Name("Kofi".into()), &mut lost);
    play(&mut lost, Act::Resign, &mut host);
    play(&mut host, Act::Again, &mut lost);
    play(&mut lost, Act::Again, &mut host);
    play(&mut lost, mv("A1"), &mut host);
    assert_eq!(lost.free_seat(), Err(ActError::NotNow));
    host.free_seat().unwrap();
    assert!(!tell(&lost, &mut host), "the old log does not take the seat back");
    assert!(tell(&host, &mut next) && next.join().is_ok() && tell(&next, &mut host));
    play(&mut host, mv("A1"), &mut next);
    tell(&host, &mut lost);
    assert_eq!([lost.my_side(), next.my_side()], [None, Some(Player::Two)]);
    assert_eq!(fragment(&next), "heaps=3&vs=friend&first=2&moves=A1.A1");
    let standing = next.standing().unwrap();
    assert_eq!((standing.wins(Player::One), &*standing.side(Player::One).name), (1, "Kofi"));
}

#[test]
fn a_rematch_needs_both_swaps_who_starts_and_keeps_the_tally() {
    let [mut host, mut guest, _] = party("heaps=2");
    play(&mut host, mv("A2"), &mut guest);
    play(&mut guest, Act::Again, &mut host);
    assert_eq!(fragment(&host), "heaps=2&vs=friend&moves=A2");
    play(&mut host, Act::Again, &mut guest);
    assert_eq!(fragment(&guest), "heaps=2&vs=friend&first=2");
    play(&mut guest, Act::Resign, &mut host);
    let standing = host.standing().unwrap();
    assert_eq!([standing.wins(Player::One), standing.wins(Player::Two)], [2, 0]);
}

#[test]
fn a_player_cannot_break_the_rules_or_rewrite_the_past() {
    let [mut host, mut guest, mut watcher] = party("heaps=3-4");
    play(&mut host, mv("A1"), &mut guest);
    play(&mut guest, mv("B1"), &mut host);
    play(&mut host, mv("A1"), &mut guest);
    tell(&host, &mut watcher);
    let (room, before) = (host.room().clone(), host.message());
    let cheat = |text| message(&room, &[&lines(&guest)[0], &signed(&guest, text)]);
    let cheats = [
        "join move=B1 move=B9",
        "join move=B1 move=B1 move=A1",
        "join move=B2 move=B1",
        "join move=B11",
        "join move=B1 allow",
        "join move=B1 again",
        "join move=B1 back=9",
        "join move=B1 name=61 name=62 name=63 name=64",
        "join move=B1 chat=hello",
        "join",
    ];
    for text in cheats {
        assert!(!host.take_in(&cheat(text)) && !watcher.take_in(&cheat(text)), "{text}");
    }
    assert_eq!(host.message(), before);
    assert!(host.take_in(&cheat("join move=B1 move=B1")), "an honest move, sent the same way");
}

#[test]
fn a_watcher_can_pass_as_neither_player() {
    let [mut host, mut guest, mut watcher] = party("heaps=3-4");
    let (room, known) = (host.room().clone(), lines(&host));
    let forged = |text: &str| Identity::new(&mut random(1002)).sign(&room, text.into()).to_string();
    assert_eq!((watcher.act(&mv("A1")), watcher.message()), (Err(ActError::NotNow), None));
    let forgeries = [
        message(&room, &[&format!("{} move=A1", known[0]), &known[1]]),
        message(&room, &[&known[0], &format!("{} resign", known[1])]),
        message(&room, &[&known[0], &forged("join resign")]),
        message(&room, &[&forged(&format!("{} move=A1", text_of(&known[0]))), &known[1]]),
    ];
    assert!(forgeries.iter().all(|forgery| !host.take_in(forgery) && !guest.take_in(forgery)));
    let mut newcomer = visitor(&room, 7);
    newcomer.take_in(&message(&room, &[&forged("host=1,heaps=9&vs=friend")]));
    assert_eq!(newcomer.standing(), None);
}

#[test]
fn a_player_who_lost_a_move_and_made_another_follows_the_one_that_was_seen() {
    let [mut host, mut guest, _] = party("heaps=3-4");
    let mut forgetful = restored(&host, 3).unwrap();
    play(&mut host, mv("A1"), &mut guest);
    forgetful.act(&mv("B4")).unwrap();
    assert!(!tell(&forgetful, &mut guest) && tell(&guest, &mut forgetful));
    assert_eq!(fragment(&forgetful), "heaps=3-4&vs=friend&moves=A1");
}

#[test]
fn the_longest_match_fits_in_a_message_and_then_refuses() {
    let [host, guest, _] = party("heaps=10000");
    let long = |person: &Match, index: usize| {
        signed(person, &[text_of(&lines(person)[index]), &" move=A1".repeat(1860)].concat())
    };
    let news = message(host.room(), &[&long(&host, 0), &long(&guest, 1)]);
    let mut people = [host, guest];
    assert!(people.iter_mut().all(|person| person.take_in(&news)));
    let refusal = loop {
        let [mover, other] = &mut people;
        match mover.act(&mv("A1")) {
            Ok(()) => assert!(tell(mover, other)),
            Err(refusal) => break refusal,
        }
        people.reverse();
    };
    assert_eq!(refusal, ActError::TooLong);
    assert!(matches!(said(&people[0]), News::Slot(_, sealed) if sealed.len() <= MAX_PAYLOAD));
}

#[test]
fn what_a_later_version_sends_is_named() {
    let host = host("heaps=3", Player::One);
    let (room, mut newcomer) = (host.room(), visitor(host.room(), 1));
    newcomer.take_in(&sealed(room, "game/x", "nim match 3\nanything"));
    assert_eq!(newcomer.unreadable(), Some(&Unreadable::Newer));
    newcomer.take_in(&message(room, &[&signed(&host, "host=1,game=unheard-of&vs=friend")]));
    assert!(matches!(newcomer.unreadable(), Some(Unreadable::Game(_))));
}

/// Old invitations and stored matches must go on working.
#[test]
fn version_1_is_still_read() {
    let mut store = Store::new(MemoryDisk::default());
    store.set_text("nim2.live.JVB7B7N7WGYS", Some(include_str!("version-1/match.txt").into()));
    let code = "JVB7B7N7WGYS".parse().unwrap();
    let stored = Match::load(code, &mut store, Registry::ALL, random(1)).unwrap();
    let mut newcomer = visitor(&Room::open(code), 1);
    let (slot, sealed) = include_str!("version-1/message.txt").trim().split_once(' ').unwrap();
    newcomer.take_in(&News::Slot(slot.into(), hex::decode(sealed).unwrap()));
    assert_eq!(newcomer.standing(), stored.standing());
    assert_eq!(fragment(&newcomer), "heaps=2&vs=friend&first=2&moves=A1");
    assert_eq!(stored.standing().unwrap().side(Player::Two).name, "Zoë");
}
