//! Sets, groups and marks in the store.

use std::collections::BTreeMap;
use std::sync::Arc;

use nim_class::{Complaint, Keeper, Outline, Refusal, Sets, TaskSet, delete_group, file};
use nim_core::Rng;
use nim_core::save::{MemoryDisk, SaveError, Store};
use nim_core::teach::Answer;

use crate::people::{add, course, pile, set, table, work};

fn store() -> Store {
    Store::new(MemoryDisk::default())
}

fn stored_set(store: &mut Store, group: u32) -> Arc<TaskSet> {
    set(&store.load::<Sets>().get(group).unwrap().link())
}

/// One set, given to 7a and to 7b.
fn two_groups(store: &mut Store) -> [Arc<TaskSet>; 2] {
    let mut rng = Rng::with_seed(1);
    let groups = ["7a", "7b"].map(|name| {
        let set = set(&format!("title=Owls~group={name}~heaps=3~heaps=2"));
        store.update(|sets: &mut Sets| _ = sets.give(&set, 1, &mut rng)).last.unwrap()
    });
    groups.map(|group| stored_set(store, group))
}

#[test]
fn each_group_has_its_own_table() {
    let store = &mut store();
    let [a, b] = two_groups(store);
    let released = set("title=Owls~heaps=3~heaps=2");
    let works = [work(&a, "Ann", 1, "* A3"), work(&b, "Ben", 2, ""), work(&released, "Cy", 3, "")];
    let receipt = add(store, &pile(&works), Some(a.group()));
    assert_eq!(receipt.taken, 1);
    assert_eq!(receipt.complaints[0], Complaint::Elsewhere("Ben".into(), b.outline().clone()));
    assert_eq!([&a, &b, &released].map(|set| table(store, set)), [["Ann 1"], ["Ben 0"], ["Cy 0"]]);
    assert_eq!(add(store, &pile(&works[..1]), Some(a.group())).repeats, 1);
}

#[test]
fn a_correction_keeps_the_work_on_every_other_task_in_every_group() {
    let store = &mut store();
    let [a, b] = two_groups(store);
    let before = work(&b, "Ben", 2, "* A3|* A2");
    add(store, &before.code(), None);
    let tasks = ["heaps=9", "heaps=2", "heaps=4"].map(String::from).into();
    let corrected = TaskSet::open(&Outline { tasks, ..a.outline().clone() }, course).unwrap();
    assert_eq!(store.update(|sets: &mut Sets| _ = sets.correct(&corrected)).groups().len(), 2);
    let b = stored_set(store, b.group());
    assert_eq!((&*b.outline().group_name, b.tasks().len()), ("7b", 3));
    assert_eq!(table(store, &b), ["Ben 1"]);
    assert_eq!(
        Vec::from_iter(before.clone().carried_to(&b).unwrap().tasks.iter().map(Vec::len)),
        [0, 2, 0]
    );
    add(store, &work(&set(&before.set), "Old link", 3, "|* A2").code(), None);
    assert_eq!(stored_set(store, b.group()), b, "a hand-in corrects nothing");
    assert_eq!(table(store, &b), ["Ben 1", "Old link 1"]);
}

#[test]
fn namesakes_are_told_apart_and_rows_are_renamed_joined_and_parted() {
    let (store, set) = (&mut store(), set("heaps=3~heaps=2"));
    add(store, &pile(&[work(&set, "Mia", 1, "* A3"), work(&set, "mia", 2, "|* A2")]), None);
    assert_eq!(table(store, &set), ["Mia (1001) 1", "mia (1002) 1"]);
    Keeper::Teacher.update(store, set.group(), |marks| marks.rename(2, " Mia  K "));
    assert_eq!(table(store, &set), ["Mia 1", "Mia K 1"]);
    Keeper::Teacher.update(store, set.group(), |marks| marks.join(1, 2));
    assert_eq!(table(store, &set), ["Mia K 2"]);
    Keeper::Teacher.update(store, set.group(), |marks| marks.separate(2));
    assert_eq!(table(store, &set), ["Mia 1", "Mia K 1"]);
}

#[test]
fn one_file_carries_everything_and_the_screen_knows_what_it_lacks() {
    let (home, school) = (&mut store(), &mut store());
    let [a, b] = two_groups(home);
    add(home, &pile(&[work(&a, "Ann", 1, "* A3"), work(&b, "Ben", 2, "")]), None);
    Keeper::Teacher.update(home, a.group(), |marks| marks.rename(1, "Anna"));
    let unfiled = |store: &mut Store| {
        Vec::from_iter(file::unfiled(store).into_iter().map(|(set, count)| (set.group_name, count)))
    };
    assert_eq!(unfiled(home), [("7a".into(), 1), ("7b".into(), 1)]);
    let text = file::write(home);
    assert_eq!(file::read(&text, home), Ok(2));
    assert_eq!(unfiled(home), []);

    add(school, &work(&b, "Ben", 2, "* A3").code(), None);
    assert!(matches!(
        file::read(&text.replacen("work ", "wrok ", 1), school),
        Err(SaveError::Damaged(_))
    ));
    assert_eq!(file::read(&text.replace('\n', "\r\n"), school), Ok(2));
    assert_eq!([&a, &b].map(|set| table(school, set)), [["Anna 1"], ["Ben 1"]]);
    assert_eq!(unfiled(school), [("7b".into(), 1)]);
}

#[test]
fn a_deleted_group_leaves_nothing_and_takes_no_other_with_it() {
    let disk = MemoryDisk::default();
    let store = &mut Store::new(disk.clone());
    let [a, b] = two_groups(store);
    add(store, &work(&a, "Ann", 1, "").code(), None);
    let (before, ilse) = (disk.texts.borrow().clone(), work(&b, "Ilse", 2, ""));
    add(store, &ilse.code(), Some(a.group()));
    Keeper::Tablet.update(store, b.group(), |work| _ = work.take((&ilse).into()));
    delete_group(store, b.group());
    assert!(disk.texts.borrow().keys().eq(before.keys()));
    assert_eq!(store.load::<Sets>().groups(), [a.outline().clone()]);
}

#[test]
fn a_half_made_set_outlasts_a_reload() {
    let disk = MemoryDisk::default();
    for draft in [
        Outline { title: "Half made".into(), ..Outline::default() },
        set("heaps=3").outline().clone(),
    ] {
        Store::new(disk.clone()).update(|sets: &mut Sets| sets.draft = Some(draft.clone()));
        assert_eq!(Store::new(disk.clone()).load::<Sets>().draft, Some(draft));
    }
}

#[test]
fn a_full_class_and_impossible_moves_are_refused_by_name() {
    let (store, set) = (&mut store(), set("heaps=2-2"));
    let mut works =
        Vec::from_iter((1..=101).map(|pupil| work(&set, &format!("P{pupil}"), pupil, "")));
    works.push(work(&set, "Cheat", 1, "* A1 A1 B2"));
    let refused = |name: &str, why| Complaint::Refused(name.into(), why);
    let receipt = add(store, &pile(&works), None);
    assert_eq!(
        receipt.complaints,
        [refused("Cheat", Refusal::Impossible(1)), refused("P101", Refusal::Full)]
    );
    assert_eq!(add(store, &work(&set, "P100", 100, "*").code(), None).taken, 1);
}

#[test]
fn over_two_tabs_stale_pages_and_full_storage_nothing_is_lost_or_moves_back() {
    let sets = ["heaps=3", "heaps=4", "heaps=5"].map(set);
    let mut stale_answers = 0;
    for seed in 0..100 {
        let (mut rng, disk) = (Rng::with_seed(seed), MemoryDisk::default());
        let mut tabs = [(); 2].map(|()| Store::new(disk.clone()));
        // The latest age of each pupil with each keeper, and every page that has been shown.
        let (mut latest, mut pages) = (BTreeMap::new(), Vec::new());
        for _ in 0..60 {
            disk.is_full.replace(rng.u8(..3) == 0);
            let (tab, index) = (&mut tabs[rng.usize(..2)], rng.usize(..3));
            let mut shown =
                rng.choice(&pages).cloned().unwrap_or((index, work(&sets[index], "A", 0, "")));
            let keeper = match rng.u8(..8) {
                0 => {
                    let unsaved = tab.unsaved("nim3.");
                    *tab = Store::new(disk.clone());
                    tab.recover(&unsaved);
                    continue;
                }
                1 => {
                    shown = (index, work(&sets[index], "A", rng.u32(..), ""));
                    Keeper::Tablet
                        .update(tab, sets[index].group(), |all| _ = all.take((&shown.1).into()));
                    Keeper::Tablet
                }
                2..5 => {
                    add(tab, &shown.1.code(), None);
                    Keeper::Teacher
                }
                _ => {
                    assert!(nim_class::note(tab, &shown.1, 0, vec![Answer::read("*").unwrap()]));
                    Keeper::Tablet
                }
            };
            let ((index, work), marks) = (&shown, keeper.load(tab, sets[shown.0].group()));
            let Some(kept) = marks.get(work.pupil) else { continue };
            assert!(keeper == Keeper::Tablet || kept.age >= work.age, "seed {seed}");
            stale_answers += u32::from(kept.age > work.age + 1);
            let most = latest.entry((keeper as u8, *index, work.pupil)).or_insert(0);
            *most = kept.age.max(*most);
            pages.extend(
                (keeper == Keeper::Tablet)
                    .then(|| (*index, nim_class::Work::read(&kept.code).unwrap())),
            );
        }
        disk.is_full.replace(false);
        tabs.iter_mut().for_each(Store::save_unsaved);
        let store = &mut Store::new(disk);
        for ((keeper, index, pupil), age) in latest {
            let (keeper, group) =
                ([Keeper::Teacher, Keeper::Tablet][usize::from(keeper)], sets[index].group());
            assert_eq!(
                keeper.load(store, group).get(pupil).map(|it| it.age),
                Some(age),
                "seed {seed}"
            );
            assert!(
                keeper == Keeper::Tablet || store.load::<Sets>().get(group).is_some(),
                "seed {seed}"
            );
        }
    }
    assert!(stale_answers > 50, "only {stale_answers}");
}
