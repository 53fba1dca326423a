//! The client against real Mosquitto as it is shipped, and against a strict stand-in.

use std::rc::Rc;
use std::time::Duration;

use nim_core::save::MemoryDisk;
use nim_live::{Connection, Login, MAX_PAYLOAD, News, Purpose, Rejection, Room, Switchboard};

use crate::network::*;

struct Device {
    tab: Tab,
    room: Room,
    broker: Rc<dyn Broker>,
}

fn room(number: u64) -> Room {
    hosted(Purpose::Game, number).0
}

impl Device {
    fn new(broker: Rc<dyn Broker>, room: Room, login: Login, seed: u64) -> Self {
        let mut tab = Tab::new(broker.clone(), MemoryDisk::default(), |_, _| (), seed);
        tab.board = Switchboard::new(login, random(seed));
        tab.show(room.code(), |_| Listener::new(&room));
        Self { tab, room, broker }
    }

    fn settled(broker: Rc<dyn Broker>, room: Room, seed: u64) -> Self {
        let mut device = Self::new(broker, room, Login::default(), seed);
        device.until("it has settled", |it| it.connection() == Connection::Settled);
        device
    }

    fn listener(&mut self) -> &mut Listener {
        self.tab.board.party_mut(self.room.code()).unwrap()
    }

    fn connection(&self) -> Connection {
        self.tab.board.connection::<Listener>(self.room.code())
    }

    fn until(&mut self, what: &str, is_done: impl Fn(&mut Self) -> bool) {
        until(&*self.broker.clone(), what, || {
            self.tab.pump();
            is_done(self)
        });
    }

    fn wait(&mut self, milliseconds: u64) {
        let end = self.broker.now() + milliseconds;
        self.until("the time is up", |it| it.broker.now() >= end);
    }

    fn hear(&mut self, news: &News) {
        self.until("an event comes", |it| it.listener().heard.contains(news));
    }

    fn post(&mut self, slot: &str, payload: &[u8]) -> News {
        self.listener().posts.push((slot.into(), payload.into()));
        let echo = News::Slot(slot.into(), payload.into());
        self.hear(&echo);
        echo
    }
}

fn a_latecomer_gets_what_was_kept(broker: &Rc<dyn Broker>) {
    let mut first = Device::settled(broker.clone(), room(1), 1);
    first.post("a", b"old");
    first.post("a", b"new");
    first.post("b/c", &[7; MAX_PAYLOAD]);
    first.post("d", b"cleared");
    first.post("d", b"");
    let mut late = Device::settled(broker.clone(), room(1), 2);
    assert_eq!(late.listener().slots(), [("a", &b"new"[..]), ("b/c", &[7; MAX_PAYLOAD])].into());
    assert_eq!(Device::settled(broker.clone(), room(2), 3).listener().heard, [News::Connected]);
}

fn a_device_that_goes_leaves_its_presence_empty(broker: &Rc<dyn Broker>) {
    let mut leaver = Device::settled(broker.clone(), room(3), 4);
    let mut stayer = Device::settled(broker.clone(), room(3), 5);
    let slot = leaver.listener().presence_slot.clone();
    assert!(stayer.listener().heard.contains(&News::Slot(slot.clone(), vec![1])));
    drop(leaver);
    stayer.hear(&News::Slot(slot, Vec::new()));
}

#[test]
#[ignore = "needs Mosquitto"]
fn mosquitto_keeps_slots_and_presence() {
    let mosquitto = Mosquitto::start();
    let broker: Rc<dyn Broker> = mosquitto.broker();
    a_latecomer_gets_what_was_kept(&broker);
    a_device_that_goes_leaves_its_presence_empty(&broker);
}

#[test]
fn a_strict_broker_keeps_slots_and_presence_and_is_obeyed() {
    for demands in [Demands::STRICT, Demands { maximum_qos: 0, ..Demands::STRICT }] {
        let stand_in = StandIn::new(demands);
        let broker: Rc<dyn Broker> = Rc::new(stand_in.clone());
        a_latecomer_gets_what_was_kept(&broker);
        a_device_that_goes_leaves_its_presence_empty(&broker);
        let mut busy = Device::settled(broker, room(4), 6);
        busy.listener().posts = (0..100).map(|slot| (slot.to_string(), vec![1])).collect();
        busy.wait(80_000);
        assert_eq!((busy.listener().slots().len(), busy.tab.connections), (100, 1));
        assert_eq!(stand_in.offences(), [""; 0]);
    }
}

#[test]
fn a_refusal_is_named_and_only_a_quota_is_tried_again() {
    let refusing = |reason| Demands { reason, ..Demands::STRICT };
    for (demands, rejection, connections) in [
        (refusing(0x86), Rejection::Account, 1),
        (refusing(0x84), Rejection::Version, 1),
        (refusing(0x97), Rejection::Quota, 2),
        (Demands { retains: false, ..Demands::STRICT }, Rejection::NoRetaining, 1),
        (Demands { packet_bytes: 500, ..Demands::STRICT }, Rejection::TooLarge, 1),
    ] {
        let broker = StandIn::new(demands);
        let mut device = Device::new(Rc::new(broker.clone()), room(1), Login::default(), 1);
        device.listener().posts.push(("a".into(), vec![7; 600]));
        device.wait(80_000);
        assert_eq!(device.connection(), Connection::Refused(rejection));
        assert_eq!((device.tab.connections, broker.offences()), (connections, vec![]));

        broker.demand(Demands::STRICT);
        device.tab.board.wake(broker.now());
        device.hear(&News::Slot("a".into(), vec![7; 600]));
    }
}

#[test]
#[ignore = "needs Mosquitto"]
fn a_broker_that_forgot_everything_is_told_again() {
    let mut mosquitto = Mosquitto::start();
    let mut device = Device::settled(mosquitto.broker(), room(1), 1);
    let post = device.post("a", b"kept");
    mosquitto.restart();
    device.listener().heard.clear();
    device.hear(&post);
    Device::new(mosquitto.broker(), room(1), Login::default(), 2).hear(&post);
}

#[test]
#[ignore = "needs Mosquitto"]
fn only_a_rooms_own_id_gives_access_to_it() {
    let mosquitto = Mosquitto::start();
    let mut member = Device::settled(mosquitto.broker(), room(1), 1);
    member.post("a", b"private");
    for (seed, user) in (2..).zip([room(2).id(), "+", "#"]) {
        let login = Login { user: user.into(), password: String::new() };
        let mut stranger = Device::new(mosquitto.broker(), room(1), login, seed);
        stranger.until("it is refused", |it| {
            it.connection() == Connection::Refused(Rejection::Account)
        });
        assert!(stranger.listener().heard.iter().all(|news| *news == News::Connected), "{user}");
    }
}

#[test]
#[ignore = "needs Mosquitto"]
fn a_bare_client_can_neither_list_rooms_nor_send_an_oversize_packet() {
    let mosquitto = Mosquitto::start();
    let mut member = Device::settled(mosquitto.broker(), room(1), 1);
    member.post("a", b"private");
    let mut socket = mosquitto.broker().open().unwrap();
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
