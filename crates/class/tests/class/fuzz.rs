//! Seeded mutation of each format. `NIM_FUZZ_TIMES` lengthens it.

use std::rc::Rc;

use nim_class::live::Card;
use nim_class::tournament::{Log, open, replay, standings};
use nim_class::{Keeper, TaskSet, Work, file, find_codes};
use nim_core::save::{Disk, MemoryDisk, Store};
use nim_core::teach::Answer;
use nim_core::{Level, Move, Player, Rng};

use crate::network::{Demands, StandIn};
use crate::people::{course, rows, set};
use crate::school::School;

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
    let link = set(SET.trim()).outline().link();
    let sets: Vec<_> = mutants(SET.trim())
        .chain(mutants(&link))
        .chain(mutants(crate::tasks::SET.trim()))
        .filter_map(|it| TaskSet::read(&it, course).ok())
        .collect();
    assert!(sets.len() > 100);
    sets.iter().for_each(|set| assert_eq!(TaskSet::read(set.text(), course).as_ref(), Ok(set)));
}

#[test]
fn a_changed_code_is_refused_or_unharmed() {
    let true_works: Vec<_> = HAND_INS.lines().map(|code| Work::read(code).unwrap()).collect();
    for found in mutants(HAND_INS).flat_map(|text| find_codes(&text)) {
        assert!(found.work.ok().is_none_or(|(_, work)| true_works.contains(&work)));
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
        taken += rows(&set, &[work])
            .iter()
            .filter(|row| row.marks.iter().all(|it| !it.is_impossible))
            .count();
    }
    assert!(taken > 100);
}

#[test]
fn a_damaged_record_or_file_never_stops_a_device() {
    let mut school = School::seated(Rc::new(StandIn::new(Demands::STRICT)), 1);
    school.next_round(&mut Rng::with_seed(1));
    school.until("a move is made", |it| {
        it.tablets[0].compete(1, Level::Easy, &mut Rng::with_seed(1))
    });
    let exported = file::write(&mut school.desks[0].store);
    for tab in [&mut school.desks[0], &mut school.tablets[0].tab] {
        let whole = tab.disk.texts.borrow().clone();
        for (key, text) in &whole {
            for damaged in mutants(text).step_by(20) {
                tab.disk.texts.replace(whole.clone());
                tab.disk.set(key, Some(&damaged));
                tab.reload();
                tab.pump();
            }
        }
    }
    let store = &mut Store::new(MemoryDisk::default());
    assert!(
        mutants(&exported).step_by(4).filter(|text| file::read(text, store).is_ok()).count() > 50
    );
    assert!(file::read(&file::write(store), &mut Store::new(MemoryDisk::default())).is_ok());
}

#[test]
fn a_tournaments_messages_and_records_read_or_are_refused() {
    let card = crate::tournament::MESSAGES.lines().last().unwrap();
    let cards = Vec::from_iter(mutants(card).filter_map(|text| Card::read(&text)));
    assert!(
        cards.len() > 100
            && cards.iter().all(|card| Card::read(&card.to_string()).as_ref() == Some(card))
    );

    let start = open("heaps=3-4-5").unwrap();
    let logs = mutants("A3.B4.C5.~A3.B4.C5.").filter_map(|text| Log::read(&text));
    assert!(
        logs.filter(|log| replay(&start, &[log.clone(), log.clone()], false).len() == 2).count()
            > 100
    );

    let mut ranked = 0;
    for text in mutants(crate::tournament::FILE) {
        let store = &mut Store::new(MemoryDisk::default());
        let marks =
            file::read(&text, store).map(|_| Keeper::Teacher.load(store, 2)).unwrap_or_default();
        ranked += marks
            .rounds
            .tournaments()
            .filter(|rounds| !standings(rounds, &marks).is_empty())
            .count();
    }
    assert!(ranked > 100);
}

#[test]
fn an_answer_that_reads_is_written_back_as_itself() {
    let words = mutants("?12** ?3 &MyDjga7lgI3mlbA #:2,5")
        .flat_map(|text| Vec::from_iter(text.split(' ').filter_map(Answer::read)));
    assert!(
        words.inspect(|it| assert_eq!(Answer::read(&it.to_string()).as_ref(), Some(it))).count()
            > 100
    );
}
