//! Seeded damage at each layer. `NIM_FUZZ_TIMES` multiplies the rounds.

use nim_core::save::{MemoryDisk, Store};
use nim_core::{Registry, Rng};
use nim_live::game::Match;
use nim_live::{Client, Code, Login, News, Party};

use crate::network::random;
use crate::people::*;

const WORDS: [&str; 21] = [
    "move=A1",
    "move=B4",
    "move=A0",
    "move=",
    "move=A99999999999",
    "back=1",
    "back=-1",
    "allow",
    "refuse",
    "resign",
    "again",
    "enough",
    "name=ff",
    "name=e280ae",
    "admit=00",
    "join",
    "join=1",
    "withdraw=1",
    "allow=1",
    "leave",
    "anew=9,9,host=2,heaps=1&vs=friend",
];

fn rounds(usual: u64) -> impl Iterator<Item = Rng> {
    let times = std::env::var("NIM_FUZZ_TIMES").map_or(1, |times| times.parse().unwrap());
    (0..usual * times).map(Rng::with_seed)
}

fn damaged(whole: &[u8], rng: &mut Rng) -> Vec<u8> {
    let mut bytes = whole.to_vec();
    for _ in 0..rng.u8(1..4) {
        let (from, to) = (rng.usize(..=bytes.len()), rng.usize(..=bytes.len()));
        match rng.u8(..5) {
            0 => bytes.truncate(from),
            1 => bytes.insert(from, rng.choice(*b" \n=,\0\xff\x80").unwrap()),
            2 => bytes.extend_from_within(from.min(to)..to),
            3 => drop(bytes.drain(from.min(to)..to)),
            _ => bytes.get_mut(from).into_iter().for_each(|byte| *byte = rng.u8(..)),
        }
    }
    bytes
}

fn damaged_text(whole: &str, rng: &mut Rng) -> String {
    String::from_utf8_lossy(&damaged(whole.as_bytes(), rng)).into()
}

#[test]
fn a_garbled_message_changes_nothing() {
    let [mut host, mut guest, _] = party("heaps=3-4");
    host.act(&mv("A1")).unwrap();
    tell(&host, &mut guest);
    let (room, before) = (host.room().clone(), guest.message());
    let (slot, text) = host.message().unwrap();
    let whole = room.key().seal(&slot, &text, &mut random(1));
    assert!(!guest.take_in(&sealed(&room, &slot, &format!("{text}{}", "x".repeat(1 << 20)))));
    for mut rng in rounds(3000) {
        let slot = rng.choice([slot.as_str(), "here/x"]).unwrap();
        assert!(!guest.take_in(&News::Slot(slot.into(), damaged(&whole, &mut rng))));
        assert!(!guest.take_in(&sealed(&room, slot, &damaged_text(&text, &mut rng))));
    }
    assert_eq!(guest.message(), before);
}

#[test]
fn whatever_a_guest_signs_never_moves_for_the_host() {
    let [mut host, guest, _] = party("heaps=3-4");
    host.act(&mv("A1")).unwrap();
    let (stored, mut accepted) = (restored(&host, 1).unwrap(), 0);
    for mut rng in rounds(600) {
        let words: Vec<_> = (0..rng.u8(1..4)).map(|_| rng.choice(WORDS).unwrap()).collect();
        let log = signed(&guest, &format!("join {}", words.join(" ")));
        if host.take_in(&message(guest.room(), &[&lines(&host)[0], &log])) {
            let game = &host.standing().unwrap().link.game;
            assert!(matches!(game.history().len(), 1 | 2), "{words:?}");
            assert_eq!(game.history()[0].mv.as_str(), "A1");
            (host, accepted) = (restored(&stored, 1).unwrap(), accepted + 1);
        }
    }
    assert!(accepted > 20);
}

#[test]
fn damaged_terms_records_and_codes_never_panic() {
    let [mut host, ..] = party("heaps=3-4");
    let mut store = Store::new(MemoryDisk::default());
    host.keep(&mut store);
    let (room, key) = (host.room(), format!("nim3.live-match.{}", host.room().code()));
    let stored = store.text(&key).unwrap();
    for mut rng in rounds(300) {
        let terms =
            damaged_text("host=1,heaps=3-4&game=kayles&vs=friend&moves=A1@1 move=B1@1", &mut rng);
        visitor(room, 1).take_in(&message(room, &[&signed(&host, &terms)]));
        store.set_text(&key, Some(damaged_text(&stored, &mut rng)));
        drop(Match::load(room.code(), &mut store, Registry::ALL, random(1)));
        if let Ok(code) = damaged_text("#/live/7K2M01QX9TZ4", &mut rng).parse::<Code>() {
            assert_eq!(code.to_string().parse(), Ok(code));
        }
    }
}

#[test]
fn a_brokers_bytes_are_read_in_any_pieces_and_survived_in_any_state() {
    let [host, ..] = party("heaps=3-4");
    let topic = format!("nim/{}/a", host.room().id());
    let publish =
        [&[0x31, 175, 2, 0, 38][..], topic.as_bytes(), &[5, 2, 0, 0, 0, 9], &[7; 257]].concat();
    let stream =
        [&[0x20, 3, 0, 0, 0, 0x90, 4, 0, 1, 0, 0, 0x40, 2, 0, 2][..], &publish, &[0xd0, 0]]
            .concat();
    for mut rng in rounds(5000) {
        let mut client = Client::new(host.room(), Login::default(), &mut random(1));
        client.tick(0);
        let pieces = stream.chunks(rng.usize(1..=stream.len()));
        let events: Vec<_> = pieces.flat_map(|piece| client.received(piece, 0)).collect();
        assert_eq!(events, [News::Connected, News::Slot("a".into(), vec![7; 257])]);
        client.received(&damaged(&stream, &mut rng), 0);
    }
}
