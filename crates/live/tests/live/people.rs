//! People for the tests, and messages that they would never send.

use std::sync::LazyLock;

use nim_core::{Player, Registry};
use nim_live::game::{Act, Match};
use nim_live::{Event, Identity, Room};

use crate::random;

/// Every test has the same host, so that the slow part of hosting is done once.
static SECRETS: LazyLock<String> = LazyLock::new(|| {
    let link = Registry::ALL.read_link("heaps=1").unwrap().unwrap();
    let host = Match::host(&link, Player::One, Registry::ALL, random(0)).unwrap();
    host.write().lines().take(2).map(|line| format!("{line}\n")).collect()
});

pub fn restored(text: &str, seed: u64) -> Match {
    Match::read(text, Registry::ALL, random(seed)).unwrap()
}

/// The host of terms such as `host=1,heaps=3&vs=friend`.
pub fn host(terms: &str) -> Match {
    let mut host = restored(&SECRETS, 1);
    assert!(host.catch_up(&format!("{}{}", *SECRETS, signed(&host, terms))), "{terms}");
    host
}

pub fn visitor(room: &Room, seed: u64) -> Match {
    let mut visitor = Match::visit(room.clone(), Registry::ALL, random(1000 + seed));
    visitor.hear(&Event::CaughtUp);
    visitor
}

/// The host, the guest and a watcher of a game, all up to date.
pub fn party(fragment: &str) -> [Match; 3] {
    let mut host = host(&format!("host=1,{fragment}&vs=friend"));
    let [mut guest, mut watcher] = [1, 2].map(|seed| visitor(host.room(), seed));
    assert!(tell(&mut host, &mut guest) && tell(&mut guest, &mut host));
    assert!(tell(&mut host, &mut guest) && tell(&mut host, &mut watcher));
    [host, guest, watcher]
}

pub fn said(person: &mut Match) -> Event {
    let (slot, sealed) = person.message().unwrap();
    Event::Slot(slot, sealed)
}

pub fn tell(from: &mut Match, to: &mut Match) -> bool {
    to.hear(&said(from))
}

pub fn mv(text: &str) -> Act {
    Act::Move(text.into())
}

pub fn fragment(person: &Match) -> String {
    person.standing().unwrap().link.to_string()
}

/// A log line with any text, under a person's true signature.
pub fn signed(person: &Match, text: &str) -> String {
    let me = Identity::read(person.write().split_whitespace().nth(5).unwrap()).unwrap();
    me.sign(person.room(), text.into()).to_string()
}

/// The host's log line and the guest's, as a person has them.
pub fn lines(person: &Match) -> Vec<String> {
    person.write().lines().skip(2).map(String::from).collect()
}

pub fn text_of(line: &str) -> &str {
    line.splitn(3, ' ').nth(2).unwrap()
}

/// Any text, sealed as anybody in the room could.
pub fn sealed(room: &Room, slot: &str, text: &str) -> Event {
    Event::Slot(slot.into(), room.key().seal(slot, text, &mut random(9)))
}

pub fn message(room: &Room, lines: &[&str]) -> Event {
    sealed(room, "game/x", &format!("nim match 1\n{}", lines.join("\n")))
}
