//! The client and the shipped configuration, against real Mosquitto.

use std::time::Duration;

use nim_live::{Client, Code, Connection, Event, Login, MAX_PAYLOAD, PRESENCE, Room};

use crate::mosquitto::{Mosquitto, Wire, now, until};
use crate::random;

struct Device {
    client: Client,
    wire: Wire,
    heard: Vec<Event>,
}

fn room(number: u8) -> Room {
    let code: Code = "000000000000".parse().unwrap();
    Room::read(code, &format!("{number:064}")).unwrap()
}

impl Device {
    fn new(broker: &Mosquitto, room: &Room, login: Login, seed: u64) -> Self {
        let client = Client::new(room, &["#"], login, &mut random(seed), now());
        Self { client, wire: Wire::to(broker), heard: Vec::new() }
    }

    fn online(broker: &Mosquitto, room: &Room, seed: u64) -> Self {
        let mut device = Self::new(broker, room, Login::default(), seed);
        device.hear(&Event::CaughtUp);
        device
    }

    fn pump(&mut self) {
        self.heard.extend(self.wire.pump(&mut self.client));
    }

    fn hear(&mut self, event: &Event) {
        until("an event comes", || {
            self.pump();
            self.heard.contains(event)
        });
    }

    fn post(&mut self, slot: &str, payload: &[u8]) -> Event {
        self.client.post(slot, payload.into());
        let echo = Event::Slot(slot.into(), payload.into());
        self.hear(&echo);
        echo
    }
}

#[test]
fn a_latecomer_has_all_that_was_kept_by_the_time_it_has_caught_up() {
    let Some(broker) = Mosquitto::start() else { return };
    let mut first = Device::online(&broker, &room(1), 1);
    let old = first.post("a", b"old");
    let kept = [first.post("a", b"new"), first.post("b/c", &[7; MAX_PAYLOAD])];
    let cleared = first.post("d", b"cleared");
    first.client.clear("d");
    first.hear(&Event::Slot("d".into(), Vec::new()));

    let heard = Device::online(&broker, &room(1), 2).heard;
    assert!(kept.iter().all(|event| heard.contains(event)));
    assert!(!heard.contains(&old) && !heard.contains(&cleared));
    assert_eq!(Device::online(&broker, &room(2), 3).heard, [Event::Connected, Event::CaughtUp]);
}

#[test]
fn a_device_that_goes_leaves_its_presence_empty() {
    let Some(broker) = Mosquitto::start() else { return };
    let leaver = Device::online(&broker, &room(1), 1);
    let mut stayer = Device::online(&broker, &room(1), 2);
    let slot = leaver.client.presence_slot().to_owned();
    assert!(
        slot.starts_with(PRESENCE) && stayer.heard.contains(&Event::Slot(slot.clone(), vec![0]))
    );
    drop(leaver);
    stayer.hear(&Event::Slot(slot, Vec::new()));
}

#[test]
fn a_broker_that_forgot_everything_is_told_again() {
    let Some(mut broker) = Mosquitto::start() else { return };
    let mut device = Device::online(&broker, &room(1), 1);
    let post = device.post("a", b"kept");
    broker.restart();
    device.heard.clear();
    device.hear(&post);
    assert!(Device::online(&broker, &room(1), 2).heard.contains(&post));
}

#[test]
fn only_a_rooms_own_id_gives_access_to_it() {
    let Some(broker) = Mosquitto::start() else { return };
    let mut member = Device::online(&broker, &room(1), 1);
    member.post("a", b"private");
    for (seed, user) in (2..).zip([room(2).id(), "+", "#"]) {
        let login = Login { user: user.into(), password: String::new() };
        let mut stranger = Device::new(&broker, &room(1), login, seed);
        // Once refused, it rests for less than it would wait for an answer.
        until("the stranger is refused", || {
            stranger.pump();
            stranger.client.next_tick() < now() + 1000
        });
        assert!(stranger.heard.iter().all(|event| *event == Event::Connected), "{user}");
        assert_ne!(stranger.client.connection(now()), Connection::Online);
    }
}

#[test]
fn a_bare_client_can_neither_list_rooms_nor_send_an_oversize_packet() {
    let Some(broker) = Mosquitto::start() else { return };
    let mut member = Device::online(&broker, &room(1), 1);
    member.post("a", b"private");
    let mut socket = Wire::to(&broker).open().unwrap();
    socket.get_ref().set_read_timeout(Some(Duration::from_secs(30))).unwrap();
    let connect_as_r = b"\x10\x11\0\x04MQTT\x05\x82\0\x14\0\0\x01c\0\x01r";
    let subscribe_to_all = b"\x82\x07\0\x01\0\0\x01#\0";
    let publish_in_own_room = b"\x30\x0e\0\x07nim/r/x\0last";
    socket
        .send([&connect_as_r[..], subscribe_to_all, publish_in_own_room].concat().into())
        .unwrap();
    let mut heard = String::new();
    while !heard.contains("last") {
        heard += &String::from_utf8_lossy(&socket.read().unwrap().into_data());
    }
    assert!(!heard.contains(room(1).id()) && !heard.contains("$SYS"), "{heard}");

    // Its length is 49,152.
    let oversize = [&b"\x30\x80\x80\x03\0\x07nim/r/x\0"[..], &[7; 49_142]].concat();
    let _ = socket.send([&oversize[..], publish_in_own_room].concat().into());
    // The broker may drop the message, or the client too.
    let answer = socket.read().map(|message| message.into_data().to_vec()).unwrap_or_default();
    assert!(answer.len() < 100, "it was passed on");
}
