//! A class on real Mosquitto.

use nim_class::Markbook;
use nim_class::live::{Notice, Order, Pupil, Teacher};
use nim_core::Player;
use nim_core::teach::Answer;
use nim_live::{Client, Code, Event, Identity, Login, Purpose, Random};

use crate::mosquitto::{Mosquitto, Wire, now, until};
use crate::people::{Front, Tablet, set, work};

struct Class {
    broker: Mosquitto,
    random: Random,
    front: Front,
    tablets: Vec<Tablet>,
}

impl Class {
    fn of(pupils: u32) -> Option<Self> {
        let (broker, mut random, set) =
            (Mosquitto::start()?, Random::from_seed([1; 32]), set("heaps=3~heaps=9"));
        let teacher = Teacher::new(&set, random.fork());
        let front = Front::new(teacher, Markbook::new(set), &broker, &mut random);
        let mut class = Self { broker, random, front, tablets: Vec::new() };
        (1..=pupils).for_each(|pupil| class.admit(pupil, ""));
        class.until("all are present", |it| it.front.teacher.present().len() == pupils as usize);
        Some(class)
    }

    fn admit(&mut self, pupil: u32, steps: &str) {
        let work = work(self.front.book.set(), &format!("Pupil {pupil}"), pupil, steps);
        self.tablets.push(Tablet::new(
            self.front.teacher.room(),
            work,
            Wire::to(&self.broker),
            &mut self.random,
        ));
    }

    fn until(&mut self, what: &str, is_done: impl Fn(&Self) -> bool) {
        until(what, || {
            self.front.pump();
            self.tablets.iter_mut().for_each(Tablet::pump);
            is_done(self)
        });
    }

    fn age(&self, pupil: u32) -> Option<u32> {
        Some(self.front.book.row(pupil)?.work.age)
    }

    /// What the broker holds for the room, apart from presence.
    fn slots(&mut self) -> Vec<(String, Vec<u8>)> {
        let mut client = Client::new(
            self.front.teacher.room(),
            &["#"],
            Login::default(),
            &mut self.random,
            now(),
        );
        let (mut wire, mut events) = (Wire::to(&self.broker), Vec::new());
        until("the slots have come", || {
            events.extend(wire.pump(&mut client));
            events.contains(&Event::CaughtUp)
        });
        let full = |event| match event {
            Event::Slot(slot, held) if !held.is_empty() && !slot.starts_with("here/") => {
                Some((slot, held))
            }
            _ => None,
        };
        events.into_iter().filter_map(full).collect()
    }
}

#[test]
fn a_teacher_leads_reloads_and_ends_a_class() {
    let Some(mut class) = Class::of(3) else { return };
    class.front.teacher.pair_off(1, &mut class.front.client);
    let round = class.front.teacher.notice().round;
    let has = |class: &Class, order| {
        class.tablets.iter().filter(|it| it.pupil.order() == Some(order)).count()
    };
    class.until("a host is named", |it| has(it, Order::Host(round)) == 1);

    let teacher = Teacher::read(&class.front.teacher.write(), class.random.fork()).unwrap();
    let mut book = Markbook::new(class.front.book.set().clone());
    book.follow(&class.front.book.write());
    class.front = Front::new(teacher, book, &class.broker, &mut class.random);
    let host =
        class.tablets.iter_mut().find(|it| it.pupil.order() == Some(Order::Host(round))).unwrap();
    let game = Code::of(&host.me.public(), Purpose::Game);
    host.pupil.offer_game(round, game, &mut host.client);
    class.until("the pair has a game", |it| has(it, Order::Join(round, game)) == 2);

    class.broker.restart();
    class.tablets[0].step(0, Answer::Start(Player::One));
    class.front.teacher.pause(true, &mut class.front.client);
    class.until("all catch up", |it| {
        it.age(1) == Some(1) && it.tablets.iter().all(|it| it.pupil.notice().unwrap().is_paused)
    });

    class.front.teacher.remove(2, &mut class.front.client);
    class.tablets[1].step(0, Answer::Start(Player::One));
    class.until("one is removed", |it| {
        has(it, Order::Removed) == 1 && it.front.teacher.present().len() == 2
    });
    assert_eq!(class.age(2), Some(0));

    assert!(!class.slots().is_empty());
    class.front.teacher.end(&mut class.front.client);
    class.until("it has ended", |it| {
        it.tablets.iter().all(|it| it.pupil.notice().unwrap().is_ended)
    });
    class.tablets[0].step(1, Answer::Start(Player::One));
    until("the broker is clear", || {
        class.until("all is sent", |_| true);
        class.slots().is_empty()
    });
}

#[test]
fn a_pupil_cannot_read_or_pass_for_another() {
    let Some(mut class) = Class::of(2) else { return };
    let (room, second) = (class.front.teacher.room().clone(), class.tablets[1].me.clone());
    let slot = format!("pupil/{}", class.tablets[0].me.public().tag());
    let slots = class.slots();
    let held = |wanted: &str| slots.iter().find(|(slot, _)| slot == wanted).unwrap().1.clone();
    let teacher =
        nim_live::Signed::read(&room.key().open("class", &held("class")).unwrap(), &room).unwrap();
    let opens = |key: &nim_live::Key| key.open(&slot, &held(&slot)[168..]).is_some();
    assert!(opens(&class.tablets[0].me.key_with(&teacher.signer, &room).unwrap()));
    assert!(!opens(room.key()) && !opens(&second.key_with(&teacher.signer, &room).unwrap()));

    // The second claims the first one's row, and then reports truly, to show that it was heard.
    let claim = work(class.front.book.set(), "Pupil 1", 1, "* A1 A2").code();
    let tablet = &mut class.tablets[1];
    tablet.pupil.report(claim, &mut tablet.client);
    tablet.step(0, Answer::Start(Player::One));
    class.until("the true report has come", |it| it.age(2) == Some(1));
    assert_eq!(class.age(1), Some(0));

    let mut listener = Pupil::new(room.clone(), class.random.fork());
    let mut hear =
        |sealed| listener.hear(&Event::Slot("class".into(), sealed), &mut class.tablets[0].client);
    let notice = Notice { number: 9, set: "heaps=1".into(), ..Notice::default() };
    let forged = Identity::new(&mut class.random).sign(&room, notice.to_string()).to_string();
    assert!(!hear(room.key().seal("class", &forged, &mut class.random)));
    assert!(hear(held("class")));
}

#[test]
fn the_pupil_past_the_limit_is_told_so() {
    let Some(mut class) = Class::of(100) else { return };
    class.admit(101, "");
    class.until("they are turned away", |it| it.tablets[100].pupil.order() == Some(Order::Full));
    assert_eq!(class.front.book.rows().len(), 100);
}
