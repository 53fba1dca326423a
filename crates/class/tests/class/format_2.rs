//! What the last release stored of a class, as its own build left it.

use std::rc::Rc;

use nim_class::live::Order;
use nim_class::{Keeper, Sets, delete_group, erase_from_tablet, format_2};
use nim_core::save::Store;

use crate::network::{Broker, Demands, StandIn, disk_of};
use crate::people::{marked, set, work};
use crate::school::{School, Tablet, tab};

const TEACHER: &str = include_str!("../../../../tests/fixtures/2-devices/teacher.txt");
const TABLET: &str = include_str!("../../../../tests/fixtures/2-devices/tablet.txt");
const PRACTICE: &str = include_str!("../../../../tests/fixtures/2-devices/practice.txt");
const OWLS: &str = "title=Owls~heaps=1-2~lesson=1~practice=nim-sum&count=2&level=3&seed=7";
const FARID: u32 = 2_856_567_087;
const HUGO: u32 = 3_208_703_290;

#[test]
fn a_running_class_goes_on_and_its_old_keys_are_untouched() {
    let broker: Rc<dyn Broker> = Rc::new(StandIn::new(Demands::STRICT));
    let [mut desk, mut tab] =
        [(TEACHER, 1), (TABLET, 2)].map(|(it, seed)| tab(&broker, disk_of(it), seed));
    desk.pump();
    tab.pump();
    let sets: Sets = desk.store.load();
    assert_eq!(Vec::from_iter(sets.groups().iter().map(|it| &*it.title)), ["Old", "Owls"]);
    let (set, code) = (set(OWLS), "1QJ7TP9W9Z0W".parse().unwrap());
    assert_eq!((sets.last, set.group()), (Some(2_673_250_360), 2_673_250_360));
    let names = |keeper: Keeper, store: &mut Store| {
        Vec::from_iter(marked(&set, &keeper.load(store, set.group())).iter().map(|row| row.label()))
    };
    assert_eq!(names(Keeper::Teacher, &mut desk.store), ["Farid", "Gréta"]);
    assert_eq!(names(Keeper::Tablet, &mut tab.store), ["Farid", "Gréta", "Hugo"]);

    let room = nim_class::live::Attendance::of(code, &mut tab.store).room(code).unwrap();
    let tablets = vec![Tablet::new(tab, &room, &set)];
    let mut school = School { broker, room, set, desks: vec![desk], tablets };
    assert!(school.tablets[0].is_paused());
    let before = school.age(FARID).unwrap();
    school.tablets[0].sit(&work(&school.set, "Farid", FARID, ""));
    school.tablets[0].answer(FARID, 2, "#1");
    school.lead(|class| class.pause(false));
    school.until("it goes on", |it| {
        it.age(FARID) == Some(before + 1)
            && !it.tablets[0].is_paused()
            && it.tablets[0].order(HUGO) == Some(Order::Removed)
    });
    for (fixture, tab) in [(TEACHER, &school.desks[0]), (TABLET, &school.tablets[0].tab)] {
        let now = tab.disk.texts.borrow();
        assert!(
            disk_of(fixture).texts.borrow().iter().all(|(key, text)| now.get(key) == Some(text))
        );
    }
}

#[test]
fn what_an_old_tab_adds_is_taken_in_and_what_is_erased_stays_so() {
    let (mut store, set) = (Store::new(disk_of(TEACHER)), set(OWLS));
    format_2::take_in(&mut store);
    let key = format!("nim2.class.{}", set.group());
    let added = store.text(&key).unwrap() + &work(&set, "Ida", 4, "*").code();
    store.set_text(&key, Some(added));
    format_2::take_in(&mut store);
    assert_eq!(Keeper::Teacher.load(&mut store, set.group()).hand_ins().len(), 3);
    delete_group(&mut store, set.group());
    format_2::take_in(&mut store);
    for key in store.keys_under("") {
        let text = store.text(&key).unwrap();
        assert!(!text.contains("Owls") && !text.contains("NIM-W"), "{key}");
    }

    let mut store = Store::new(disk_of(TABLET));
    format_2::take_in(&mut store);
    erase_from_tablet(&mut store, set.group(), Some(HUGO));
    format_2::take_in(&mut store);
    assert_eq!(Keeper::Tablet.load(&mut store, set.group()).hand_ins().len(), 2);
    assert!(
        store
            .keys_under("")
            .iter()
            .all(|key| !format!("{key}{:?}", store.text(key)).contains(&HUGO.to_string()))
    );
    erase_from_tablet(&mut store, set.group(), None);
    assert_eq!(store.keys_under(""), [""; 0]);
}

#[test]
fn every_seed_keeps_its_problems() {
    for (task, problems) in PRACTICE.lines().map(|line| line.split_once(' ').unwrap()) {
        let set = set(task);
        let sizes = set.tasks()[0]
            .exercises()
            .iter()
            .map(|it| nim_core::notation::join(it.position().sizes(), "-"));
        assert_eq!(Vec::from_iter(sizes).join(" "), problems, "{task}");
    }
}
