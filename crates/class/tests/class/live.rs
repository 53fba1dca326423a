//! What happens in a live class, on a strict stand-in and again on real Mosquitto.

use std::rc::Rc;

use nim_class::live::{Attendance, Notice, Order, Pupil};
use nim_class::{Keeper, Sets, TaskSet, delete_group, remove_row};
use nim_core::save::{MemoryDisk, Store};
use nim_live::{Connection, Identity, News, Party, Signed};

use crate::network::*;
use crate::people::{course, table, work};
use crate::school::{School, tab};
use crate::tournament::a_tournament_outlasts_every_accident;

macro_rules! on_both_brokers {
    ($($case:ident),*) => {
        mod stand_in {
            use super::*;
            $(#[test]
            fn $case() {
                let broker = StandIn::new(Demands::STRICT);
                super::$case(Rc::new(broker.clone()));
                assert_eq!(broker.offences(), [""; 0]);
            })*
        }

        mod mosquitto {
            use super::*;
            $(#[test]
            #[ignore = "needs Mosquitto"]
            fn $case() {
                let mosquitto = Mosquitto::start();
                super::$case(mosquitto.broker());
            })*
        }
    };
}

on_both_brokers!(
    a_tablet_owes_the_work_of_all_who_sat_at_it,
    a_pupil_who_missed_the_end_is_led_to_hand_in,
    an_end_on_a_silent_line_is_kept_until_it_is_heard,
    a_deleted_class_ends_and_leaves_nothing,
    a_second_tab_undoes_nothing,
    full_storage_gives_no_receipt_and_no_second_row,
    removal_is_undone_and_a_closed_class_takes_nobody_new,
    a_correction_reaches_the_tablets,
    a_pupil_cannot_read_or_pass_for_another,
    the_pupil_past_the_limit_is_told_so,
    a_tournament_outlasts_every_accident
);

/// What the broker holds for the room.
fn slots(school: &mut School) -> Vec<(String, Vec<u8>)> {
    let (mut tab, room) = (tab(&school.broker, MemoryDisk::default(), 99), &school.room);
    tab.show(room.code(), |_| Listener::new(room));
    until(&*school.broker, "the slots have come", || {
        tab.pump();
        tab.board.connection::<Listener>(room.code()) == Connection::Settled
    });
    let slots = tab.board.party::<Listener>(room.code()).unwrap().slots();
    slots.into_iter().map(|(slot, held)| (slot.into(), held.into())).collect()
}

fn a_tablet_owes_the_work_of_all_who_sat_at_it(broker: Rc<dyn Broker>) {
    let mut school = School::new(broker, 1);
    school.tablets[0].tab.is_silent = true;
    for (pupil, tasks) in [(1, 1), (2, 2), (3, 0)] {
        school.sit(0, pupil);
        (0..tasks).for_each(|task| school.tablets[0].answer(pupil, task, "* A3"));
    }
    // Both come back on some other screen.
    school.tablets[0].tab.is_silent = false;
    school.tablets[0].tab.reload();
    school.desks[0].reload();
    school.until("nothing is owed", |it| {
        let record = it.tablets[0].record();
        record.owed(&record.work(&mut it.tablets[0].tab.store)).is_empty()
    });
    assert_eq!(
        table(&mut school.desks[0].store, &school.set),
        ["Pupil 1 1", "Pupil 2 2", "Pupil 3 0"]
    );
    assert_eq!(school.present(), [0; 0]);
}

fn a_pupil_who_missed_the_end_is_led_to_hand_in(broker: Rc<dyn Broker>) {
    let mut school = School::seated(broker, 2);
    school.tablets[1].tab.is_silent = true;
    school.tablets[1].tab.reload();
    (0..2).for_each(|index| school.tablets[index].answer(index as u32 + 1, 0, "* A3"));
    school.until("one is away", |it| {
        let record = it.tablets[0].record();
        record.owed(&record.work(&mut it.tablets[0].tab.store)).is_empty() && it.present() == [1]
    });
    school.lead(|class| class.end());
    school.until("the teacher is done", |it| it.class().is_none());
    school.tablets[1].tab.is_silent = false;
    school.tablets[1].tab.reload();
    school.until("all have left", |it| {
        it.tablets[0].look_away();
        it.tablets.iter_mut().all(|it| it.record().is_ended() && !it.tab.has_line())
    });
    assert_eq!([0, 1].map(|index| school.tablets[index].must_hand_in()), [false, true]);
    assert_eq!(Vec::from_iter(slots(&mut school).into_iter().map(|(slot, _)| slot)), ["class"]);
}

fn an_end_on_a_silent_line_is_kept_until_it_is_heard(broker: Rc<dyn Broker>) {
    let mut school = School::seated(broker, 1);
    school.lead(|class| class.pause(true));
    school.until("it is paused", |it| it.tablets[0].is_paused());
    school.desks[0].is_silent = true;
    school.lead(|class| class.end());
    let start = school.broker.now();
    school.until("two seconds pass", |it| it.broker.now() > start + 2_000);
    assert!(school.class().is_some() && school.tablets[0].is_paused());
    school.desks[0].is_silent = false;
    school.desks[0].reload();
    school.until("it has ended", |it| it.tablets[0].record().is_ended() && it.class().is_none());
    assert!(!school.tablets[0].is_paused());
}

fn a_deleted_class_ends_and_leaves_nothing(broker: Rc<dyn Broker>) {
    let mut school = School::seated(broker, 1);
    school.desks[0].is_silent = true;
    delete_group(&mut school.desks[0].store, school.set.group());
    school.desks[0].is_silent = false;
    school.desks[0].reload();
    school.until("it has ended", |it| it.tablets[0].record().is_ended() && it.class().is_none());
    assert_eq!(school.desks[0].dump(), "");
    let tablet = &mut school.tablets[0];
    tablet.look_away();
    nim_class::erase_from_tablet(&mut tablet.tab.store, school.set.group(), None);
    school.until("the tablet has left", |it| !it.tablets[0].tab.has_line());
    assert_eq!(school.tablets[0].tab.dump(), "");
}

fn a_second_tab_undoes_nothing(broker: Rc<dyn Broker>) {
    let mut school = School::seated(broker, 1);
    let second = school.desks[0].beside();
    school.desks.push(second);
    let code = school.room.code();
    school.until("both are on", |it| {
        it.desks[1].board.connection::<nim_class::live::Teacher>(code).is_online()
    });
    // The second is hidden, and stands still.
    let hidden = school.desks.pop().unwrap();
    school.lead(|class| class.pause(true));
    school.until("it is paused", |it| it.tablets[0].is_paused());
    school.desks.push(hidden);
    school.add_tablets(1);
    assert!(school.tablets[1].is_paused());
    let hidden = school.desks.pop().unwrap();
    school.lead(|class| class.end());
    school.until("it has ended", |it| it.class().is_none());
    school.desks.push(hidden);
    school.add_tablets(1);
    assert!(school.tablets[2].record().is_ended() && school.class().is_none());
}

fn full_storage_gives_no_receipt_and_no_second_row(broker: Rc<dyn Broker>) {
    let mut school = School::new(broker, 1);
    let owes = |it: &mut School| {
        let record = it.tablets[0].record();
        !record.owed(&record.work(&mut it.tablets[0].tab.store)).is_empty()
    };
    let fill = |it: &mut School, is_full| {
        [&it.desks[0], &it.tablets[0].tab].map(|tab| tab.disk.is_full.replace(is_full))
    };
    fill(&mut school, true);
    school.sit(0, 1);
    school.tablets[0].answer(1, 0, "* A3");
    school.tablets[0].tab.reload();
    school.until("it has arrived", |it| it.age(1) == Some(2) && it.tablets[0].order(1).is_some());
    assert!(
        owes(&mut school)
            && Keeper::Teacher.has_unsaved(&school.desks[0].store, school.set.group())
    );
    fill(&mut school, false);
    school.until("it is safe", |it| !owes(it));
    assert_eq!(table(&mut Store::new(school.desks[0].disk.clone()), &school.set), ["Pupil 1 1"]);
}

fn removal_is_undone_and_a_closed_class_takes_nobody_new(broker: Rc<dyn Broker>) {
    let mut school = School::seated(broker, 2);
    remove_row(&mut school.desks[0].store, school.set.group(), &[1]);
    school.lead(|class| class.is_closed = true);
    school.tablets[0].answer(1, 0, "* A3");
    school.until("one is out", |it| it.tablets[0].order(1) == Some(Order::Removed));
    school.sit(0, 3);
    school.tablets[1].answer(2, 0, "* A3");
    school.until("nor does a new name help", |it| {
        it.tablets[0].order(3) == Some(Order::Closed) && it.age(2) == Some(2)
    });
    assert_eq!(table(&mut school.desks[0].store, &school.set), ["Pupil 2 1"]);
    assert!(!school.desks[0].dump().contains(&school.tablets[0].work(1).unwrap().code()[..22]));

    school.lead(|class| class.set_removed(1, false));
    school.until("they are back", |it| it.tablets[0].order(1) == Some(Order::Work));
    assert_eq!(table(&mut school.desks[0].store, &school.set), ["Pupil 1 1", "Pupil 2 1"]);
}

fn a_correction_reaches_the_tablets(broker: Rc<dyn Broker>) {
    let mut school = School::seated(broker, 1);
    school.tablets[0].answer(1, 1, "* A3");
    let mut outline = school.set.outline().clone();
    outline.tasks = vec![outline.tasks[1].clone(), "heaps=4".into()];
    let corrected = TaskSet::open(&outline, course).unwrap();
    school.desks[0].store.update(|sets: &mut Sets| _ = sets.correct(&corrected));
    school.until("it has come", |it| it.tablets[0].record().set().contains("heaps=4"));
    school.set = crate::people::set(school.tablets[0].record().set());
    school.tablets[0].set = school.set.clone();
    school.tablets[0].answer(1, 1, "* A4");
    school.until("the work has come", |it| it.age(1) == Some(4));
    assert_eq!(table(&mut school.desks[0].store, &school.set), ["Pupil 1 2"]);
}

fn a_pupil_cannot_read_or_pass_for_another(broker: Rc<dyn Broker>) {
    let mut school = School::seated(broker, 2);
    let (room, slots) = (school.room.clone(), slots(&mut school));
    let [first, second] = [0, 1].map(|index| {
        let dump = school.tablets[index].tab.dump();
        let sitter = dump.lines().find(|line| line.starts_with("pupil ")).unwrap();
        Identity::read(sitter.split(' ').nth(2).unwrap()).unwrap()
    });
    let [slot, own_slot] = [&first, &second].map(|it| format!("pupil/{}", it.public().tag()));
    let held = |wanted: &str| slots.iter().find(|(slot, _)| slot == wanted).unwrap().1.clone();
    let teacher =
        Signed::read(&room.key().open("class", &held("class")).unwrap(), &room).unwrap().signer;
    let [first_key, second_key] = [&first, &second].map(|it| it.key_with(&teacher, &room).unwrap());
    let opens = |key: &nim_live::Key| key.open(&slot, &held(&slot)[168..]).is_some();
    assert!(opens(&first_key) && !opens(room.key()) && !opens(&second_key));

    // The second claims the first one's row, and then reports truly, to show that it was heard.
    for (pupil, steps) in [(1, "* A3"), (2, "*")] {
        let report = format!("{} work", work(&school.set, "X", pupil, steps).code());
        let sealed =
            [&held(&own_slot)[..168], &second_key.seal(&own_slot, &report, &mut random(1))]
                .concat();
        let Tab { board, store, .. } = &mut school.desks[0];
        let teacher = board.party_mut::<nim_class::live::Teacher>(room.code()).unwrap();
        teacher.hear(&News::Slot(own_slot.clone(), sealed), store);
        school.desks[0].pump();
    }
    assert_eq!([school.age(1), school.age(2)], [Some(0), Some(1)]);

    let notice = Notice { number: 9, is_ended: true, ..Notice::default() };
    let forged = second.sign(&room, notice.to_string()).to_string();
    let Tab { board, store, .. } = &mut school.tablets[0].tab;
    let news = News::Slot("class".into(), room.key().seal("class", &forged, &mut random(1)));
    board.party_mut::<Pupil>(room.code()).unwrap().hear(&news, store);
    assert!(!Attendance::of(room.code(), store).is_ended());
}

fn the_pupil_past_the_limit_is_told_so(broker: Rc<dyn Broker>) {
    let mut school = School::seated(broker, 100);
    school.sit(0, 101);
    school.until("they are turned away", |it| it.tablets[0].order(101) == Some(Order::Full));
    assert_eq!(table(&mut school.desks[0].store, &school.set).len(), 100);
}

#[test]
fn a_mistyped_code_leaves_no_record() {
    let mut school = School::new(Rc::new(StandIn::new(Demands::STRICT)), 0);
    let (tab, room) =
        (tab(&school.broker, MemoryDisk::default(), 5), hosted(nim_live::Purpose::Class, 2).0);
    school.tablets.push(crate::school::Tablet::new(tab, &room, &school.set));
    school.pass(10);
    assert_eq!(school.tablets[0].tab.board.connection::<Pupil>(room.code()), Connection::Settled);
    assert_eq!(school.tablets[0].tab.dump(), "");
}
