//! Instructions, levels, investigations and inventions.

use nim_class::{Outline, SetError, TaskError, TaskSet, Work, guesses};
use nim_core::teach::Answer;
use nim_core::{Player, Registry};

use crate::people::{course, rows, set, work};

pub const SET: &str = include_str!("../../../../tests/fixtures/3/set.txt");
const HAND_IN: &str = include_str!("../../../../tests/fixtures/3/hand-in.txt");
const INVENTION: &str =
    "board=20&game=rule:1nyqc2pranyqc2ideebtg64ramqqgs3ramruxm2ltn5zhgkdofeqgszramqqdyido";

fn written(text: &str) -> String {
    Answer::Text(text.into()).to_string()
}

#[test]
fn the_fixtures_read_as_they_were_written() {
    let set = set(SET.trim());
    assert_eq!((set.text(), set.tasks()[0].note()), (SET.trim(), "Copy <b>me</b> & win, 数!"));
    let own = work(
        &set,
        "Zoë",
        7,
        &format!("B1 A1 B1|?1* ?3** {} ! *|{}", written("3 の倍数"), written(INVENTION)),
    );
    assert_eq!((own.code(), Work::read(HAND_IN.trim())), (HAND_IN.trim().into(), Ok(own.clone())));
    let marks = &rows(&set, &[own])[0].marks;
    assert_eq!(Vec::from_iter(marks.iter().map(|mark| mark.is_done())), [true, false, true]);
    assert_eq!((&*marks[1].text, marks[1].guesses.len()), ("3 の倍数", 2));
    assert_eq!(
        nim_class::invention(&marks[2].text),
        Some(Registry::ALL.read_link(INVENTION).unwrap().unwrap().game)
    );
}

#[test]
fn only_what_the_last_release_cannot_read_is_in_version_3() {
    for (task, version) in [
        ("heaps=3", 1),
        ("heaps=3&note=Hi", 3),
        ("journey=2", 3),
        ("invent", 0),
        ("INVENT=1", 3),
        ("heaps=9&investigate=1 – 9", 3),
    ] {
        let code = TaskSet::read(task, course).map(|set| work(&set, "A", 1, "").code());
        assert_eq!(code.map_or(0, |code| code[5..6].parse().unwrap()), version, "{task}");
    }
}

#[test]
fn a_task_past_a_limit_is_refused_with_the_cause() {
    for (task, cause) in [
        ("journey=121".into(), TaskError::Range("journey", 120)),
        ("investigate=1-41&heaps=3".into(), TaskError::Starts),
        ("investigate=9-1&heaps=3".into(), TaskError::Starts),
        ("investigate=1-5&game=turtles".into(), TaskError::Unvaried(17)),
        (format!("heaps=3&note={}", "é".repeat(201)), TaskError::LongNote),
    ] {
        assert_eq!(TaskSet::read(&task, course), Err(SetError::Task(1, cause)));
    }
}

#[test]
fn work_stays_when_an_instruction_is_corrected() {
    let first = set("heaps=3&note=Wni");
    let corrected = TaskSet::open(
        &Outline { tasks: vec!["heaps=3&amp;note=Win".into()], ..first.outline().clone() },
        course,
    )
    .unwrap();
    assert_eq!(
        (
            corrected.tasks()[0].note(),
            rows(&corrected.clone().into(), &[work(&first, "A", 1, "* A3")])[0].done()
        ),
        ("Win", 1)
    );
}

#[test]
fn an_investigation_keeps_the_latest_notes_and_every_game_that_counts() {
    // Its tests are from 7, 12 and 14.
    let set = set("investigate=1-2&heaps=2");
    let steps = format!(
        "?1** ?2* {} ! * A7 ! * A1 A11 * A2 A10 ?1* * A12 ?2 {} ! * A14",
        written("Guess"),
        written("Take all")
    );
    let works = [work(&set, "A", 1, &steps), work(&set, "B", 2, "?1** ! * A1 A6 * A1 A6 **")];
    assert_eq!(
        works[0].tasks[0]
            .iter()
            .filter(|it| matches!(it, Answer::Text(_) | Answer::Guess(..)))
            .count(),
        3
    );
    let rows = rows(&set, &works);
    let [done, stuck] = [0, 1].map(|row| &rows[row].marks[0]);
    assert_eq!((done.is_done(), done.is_flawless(), &*done.text), (true, false, "Take all"));
    assert_eq!(done.guesses, [(1, Player::One)].into());
    assert_eq!([done.is_stuck(), stuck.is_stuck()], [false, true]);
    assert_eq!([1, 2].map(|size| guesses(&rows, 0, size)), [[1, 1], [0, 0]]);
}
