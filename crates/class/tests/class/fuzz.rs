//! Seeded mutation of each format. `NIM_FUZZ_TIMES` lengthens it.

use nim_class::live::{Pupil, Teacher};
use nim_class::{Markbook, TaskSet, Work, find_codes};
use nim_core::teach::Answer;
use nim_core::{Move, Player, Rng};
use nim_live::Random;

use crate::people::{course, set};

const SET: &str = include_str!("../../../../tests/fixtures/2/set.txt");
const HAND_INS: &str = include_str!("../../../../tests/fixtures/2/hand-ins.txt");

fn mutants(text: &str) -> impl Iterator<Item = String> {
    let rounds = std::env::var("NIM_FUZZ_TIMES").map_or(1, |it| it.parse().unwrap()) * 2_000;
    let (mut rng, original) = (Rng::with_seed(1), text.chars().collect::<Vec<_>>());
    let spare: Vec<_> = "~&=%-|*#0129AZ \n\0é数".chars().collect();
    (0..rounds).map(move |_| {
        let mut text = original.clone();
        for _ in 0..rng.u32(1..4) {
            let at = rng.usize(..text.len());
            match rng.u32(..3) {
                0 => _ = text.remove(at),
                1 => text.insert(at, *rng.choice(&spare).unwrap()),
                _ => text[at] = *rng.choice(&original).unwrap(),
            }
        }
        text.into_iter().collect()
    })
}

#[test]
fn a_set_that_reads_is_written_back_as_itself() {
    let sets: Vec<_> =
        mutants(SET.trim()).filter_map(|it| TaskSet::read(&it, course).ok()).collect();
    assert!(sets.len() > 100);
    sets.iter().for_each(|set| assert_eq!(TaskSet::read(set.as_str(), course).as_ref(), Ok(set)));
}

#[test]
fn a_changed_code_is_refused_or_unharmed() {
    let true_works: Vec<_> = HAND_INS.lines().map(|code| Work::read(code).unwrap()).collect();
    for found in mutants(HAND_INS).flat_map(|text| find_codes(&text)) {
        assert!(found.work.ok().is_none_or(|work| true_works.contains(&work)));
    }
}

#[test]
fn forged_steps_are_marked_or_refused() {
    let (set, mut rng) = (set(SET.trim()), Rng::with_seed(2));
    let mut taken = 0;
    for words in mutants("A2 C3 B1 A:B2 A1 A2 B3") {
        let mut work = Work::new(&set, "A", 1);
        let steps = &mut work.tasks[rng.usize(..set.tasks().len())];
        steps.push(Answer::Start(Player::One));
        steps.extend(words.split(' ').map(|word| Answer::Move(Move::of(&word))));
        steps.insert(rng.usize(..steps.len()), Answer::Number(rng.u32(..)));
        let mut book = Markbook::new(set.clone());
        taken += u32::from(Work::read(&work.code()).is_ok_and(|work| book.take(work).is_ok()));
    }
    assert!(taken > 100);
}

#[test]
fn a_damaged_class_in_storage_is_refused_or_written_back_readably() {
    let random = || Random::from_seed([1; 32]);
    let teacher = Teacher::new(&set("heaps=3"), random());
    for text in mutants(&teacher.write()).take(500) {
        assert!(Pupil::read(teacher.room().code(), &text, random()).is_none());
        if let Some(read) = Teacher::read(&text, random()) {
            assert_eq!(Teacher::read(&read.write(), random()).unwrap().write(), read.write());
        }
    }
}
