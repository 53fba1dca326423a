//! What the players of a match can do, and what nobody can.

use nim_core::save::SaveError;
use nim_core::{Player, Registry};
use nim_live::game::{Act, Match, Offer, Refusal, Unreadable};
use nim_live::{Event, MAX_PAYLOAD};

use crate::people::*;
use crate::random;

fn play(from: &mut Match, act: Act, to: &mut Match) {
    from.act(&act).unwrap();
    assert!(tell(from, to));
}

fn take_back(person: &Match) -> Act {
    Act::TakeBack(person.standing().unwrap().step)
}

#[test]
fn an_invitation_carries_the_game_so_far_and_the_chosen_side() {
    let invite = |text, side| {
        let link = Registry::ALL.read_link(text).unwrap().unwrap();
        Match::host(&link, side, Registry::ALL, random(5)).unwrap()
    };
    let mut host = invite("heaps=3-4&vs=hard&help=off&moves=A1", Player::Two);
    let mut guest = visitor(host.room(), 1);
    tell(&mut host, &mut guest);
    assert_eq!(fragment(&guest), "heaps=3-4&vs=friend&help=off&moves=A1");
    assert_eq!([host.my_side(), guest.my_side()], [Some(Player::Two), Some(Player::One)]);
    assert_eq!(fragment(&invite("heaps=3&moves=A3", Player::One)), "heaps=3&vs=friend");
}

#[test]
fn the_first_whom_the_host_hears_has_the_seat() {
    let mut host = host("host=2,heaps=3-4&vs=friend");
    let [mut first, mut rival, mut late] = [1, 2, 3].map(|seed| visitor(host.room(), seed));
    for (racer, text) in [(&mut first, "A1"), (&mut rival, "B2")] {
        tell(&mut host, racer);
        racer.act(&mv(text)).unwrap();
    }
    tell(&mut first, &mut late);
    assert!(tell(&mut first, &mut host) && !tell(&mut rival, &mut host));
    tell(&mut host, &mut rival);
    assert_eq!([first.my_side(), rival.my_side(), late.my_side()], [Some(Player::One), None, None]);
    assert_eq!(fragment(&rival), "heaps=3-4&vs=friend&moves=A1");
}

#[test]
fn a_take_back_returns_to_the_askers_last_turn_if_it_is_allowed() {
    let [mut host, mut guest, _] = party("heaps=3-4");
    assert_eq!(host.act(&take_back(&host)), Err(Refusal::NotNow));
    play(&mut host, mv("A1"), &mut guest);
    let ask = take_back(&host);
    play(&mut host, ask.clone(), &mut guest);
    play(&mut guest, Act::Refuse, &mut host);
    assert_eq!(host.standing().unwrap().side(Player::One).take_back, Offer::Declined);
    assert_eq!(host.act(&ask), Err(Refusal::NotNow));

    play(&mut guest, mv("B2"), &mut host);
    let ask = take_back(&host);
    play(&mut host, ask, &mut guest);
    assert_eq!([host.act(&mv("A1")), host.act(&Act::Allow)], [Err(Refusal::NotNow); 2]);
    play(&mut guest, Act::Allow, &mut host);
    assert_eq!(fragment(&host), "heaps=3-4&vs=friend");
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
    tell(&mut host, &mut watcher);
    let (room, before) = (host.room().clone(), host.write());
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
        assert!(!host.hear(&cheat(text)) && !watcher.hear(&cheat(text)), "{text}");
    }
    assert_eq!(host.write(), before);
    assert!(host.hear(&cheat("join move=B1 move=B1")), "an honest move, sent the same way");
}

#[test]
fn a_watcher_can_pass_as_neither_player() {
    let [mut host, mut guest, mut watcher] = party("heaps=3-4");
    let (room, known) = (host.room().clone(), lines(&host));
    assert_eq!((watcher.act(&mv("A1")), watcher.message()), (Err(Refusal::NotNow), None));
    let forgeries = [
        message(&room, &[&format!("{} move=A1", known[0]), &known[1]]),
        message(&room, &[&known[0], &format!("{} resign", known[1])]),
        message(&room, &[&known[0], &signed(&watcher, "join resign")]),
        message(&room, &[&signed(&watcher, &format!("{} move=A1", text_of(&known[0]))), &known[1]]),
    ];
    assert!(forgeries.iter().all(|forgery| !host.hear(forgery) && !guest.hear(forgery)));
    let mut newcomer = visitor(&room, 7);
    newcomer.hear(&message(&room, &[&signed(&watcher, "host=1,heaps=9&vs=friend")]));
    assert_eq!(newcomer.standing(), None);
}

#[test]
fn a_player_who_lost_a_move_and_made_another_follows_the_one_that_was_seen() {
    let [mut host, mut guest, _] = party("heaps=3-4");
    let mut forgetful = restored(&host.write(), 3);
    play(&mut host, mv("A1"), &mut guest);
    forgetful.act(&mv("B4")).unwrap();
    assert!(!tell(&mut forgetful, &mut guest) && tell(&mut guest, &mut forgetful));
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
    assert!(people.iter_mut().all(|person| person.hear(&news)));
    let refusal = loop {
        let [mover, other] = &mut people;
        match mover.act(&mv("A1")) {
            Ok(()) => assert!(tell(mover, other)),
            Err(refusal) => break refusal,
        }
        people.reverse();
    };
    assert_eq!(refusal, Refusal::TooLong);
    assert!(people[0].message().unwrap().1.len() <= MAX_PAYLOAD);
}

#[test]
fn what_a_later_version_sends_or_stores_is_named() {
    let host = host("host=1,heaps=3&vs=friend");
    let (room, mut newcomer) = (host.room(), visitor(host.room(), 1));
    newcomer.hear(&sealed(room, "game/x", "nim match 2\nanything"));
    assert_eq!(newcomer.unreadable(), Some(&Unreadable::Newer));
    newcomer.hear(&message(room, &[&signed(&host, "host=1,game=unheard-of&vs=friend")]));
    assert!(matches!(newcomer.unreadable(), Some(Unreadable::Game(_))));
    let stored = Match::read("nim match 2\n", Registry::ALL, random(1));
    assert_eq!(stored.err(), Some(SaveError::Newer));
}

/// Old invitations and stored matches must go on working.
#[test]
fn version_1_is_still_read() {
    let stored = restored(include_str!("version-1/match.txt"), 1);
    let mut newcomer = visitor(&nim_live::Room::open(stored.room().code()), 1);
    let (slot, sealed) = include_str!("version-1/message.txt").trim().split_once(' ').unwrap();
    newcomer.hear(&Event::Slot(slot.into(), hex::decode(sealed).unwrap()));
    assert_eq!(newcomer.standing(), stored.standing());
    assert_eq!(fragment(&newcomer), "heaps=2&vs=friend&first=2&moves=A1");
    assert_eq!(stored.standing().unwrap().side(Player::Two).name, "Zoë");
}
