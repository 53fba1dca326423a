//! People for the tests, and messages that they would never send.

use nim_core::save::{MemoryDisk, Store};
use nim_core::{Player, Registry};
use nim_live::game::{Act, Match};
use nim_live::{Identity, News, Party, Purpose, Room};

use crate::network::{hosted, random};

/// The host of a game such as `heaps=3`.
pub fn host(fragment: &str, side: Player) -> Match {
    let link = Registry::ALL.read_link(fragment).unwrap().unwrap();
    Match::host(hosted(Purpose::Game, 0), &link, side, Registry::ALL, random(1)).unwrap()
}

pub fn visitor(room: &Room, seed: u64) -> Match {
    Match::visit(room.clone(), Registry::ALL, random(1000 + seed))
}

/// The host, the guest and a watcher of a game, all up to date.
pub fn party(fragment: &str) -> [Match; 3] {
    let mut host = host(fragment, Player::One);
    let [mut guest, mut watcher] = [1, 2].map(|seed| visitor(host.room(), seed));
    assert!(tell(&host, &mut guest) && guest.join().is_ok() && tell(&guest, &mut host));
    assert!(tell(&host, &mut guest) && tell(&host, &mut watcher));
    [host, guest, watcher]
}

/// A player's copy as a reload would find it. A watcher has none.
pub fn restored(person: &Match, seed: u64) -> Option<Match> {
    let mut store = Store::new(MemoryDisk::default());
    let code = person.room().code();
    store.set_text(&format!("nim2.live.{code}"), Some(as_format_2(person)?));
    Match::load(code, &mut store, Registry::ALL, random(seed))
}

fn as_format_2(person: &Match) -> Option<String> {
    let (room, me) = (person.room(), identity(person)?);
    Some(format!(
        "nim match 1\n{} {} {}\n{}",
        room.code(),
        room.write(),
        me.write(),
        lines(person).join("\n")
    ))
}

/// The key of a player whom [`host`] or [`visitor`] made.
fn identity(person: &Match) -> Option<Identity> {
    let slot = person.message()?.0;
    let everybody = [0, 1001, 1002, 1003].map(|seed| Identity::new(&mut random(seed)));
    everybody.into_iter().find(|it| slot.ends_with(&it.public().tag()))
}

pub fn said(person: &Match) -> News {
    let (slot, text) = person.message().unwrap();
    sealed(person.room(), &slot, &text)
}

pub fn tell(from: &Match, to: &mut Match) -> bool {
    to.take_in(&said(from))
}

pub fn mv(text: &str) -> Act {
    Act::Move(text.into())
}

pub fn fragment(person: &Match) -> String {
    person.standing().unwrap().link.to_string()
}

/// A log line with any text, under a player's true signature.
pub fn signed(person: &Match, text: &str) -> String {
    identity(person).unwrap().sign(person.room(), text.into()).to_string()
}

/// The host's log line and the guest's, as a player has them.
pub fn lines(person: &Match) -> Vec<String> {
    person.message().unwrap().1.lines().skip(1).map(String::from).collect()
}

pub fn text_of(line: &str) -> &str {
    line.splitn(3, ' ').nth(2).unwrap()
}

/// Any text, sealed as anybody in the room could.
pub fn sealed(room: &Room, slot: &str, text: &str) -> News {
    News::Slot(slot.into(), room.key().seal(slot, text, &mut random(9)))
}

pub fn message(room: &Room, lines: &[&str]) -> News {
    sealed(room, "game/x", &format!("nim match 1\n{}", lines.join("\n")))
}
