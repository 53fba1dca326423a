use nim_class::{Damage, Markbook, SetError, TaskError, TaskSet, Work, csv, find_codes};
use nim_core::Move;
use nim_core::teach::Answer;

use crate::people::{course, set, work};

const SET: &str = include_str!("../../../../tests/fixtures/2/set.txt");
const HAND_INS: &str = include_str!("../../../../tests/fixtures/2/hand-ins.txt");

#[test]
fn the_fixtures_read_as_they_were_written() {
    let set = set(SET.trim());
    assert_eq!((set.as_str(), set.title()), (SET.trim(), "Semaine 1 & 数"));
    let works = [
        work(&set, "Zoë 李", 7, "* A2 C3 B1 B3 C1 A1 C1|* A2 A2|* A:B2|A1 A2 #3"),
        work(&set, "=1+1", 8, "** A2"),
    ];
    let read: Vec<_> = HAND_INS.lines().map(Work::read).collect();
    assert_eq!(read, works.clone().map(Ok));
    assert!(works.iter().map(Work::code).eq(HAND_INS.lines()));
    let problems = set.tasks()[4].exercises().iter().map(|it| it.position().sizes());
    assert_eq!(
        problems.collect::<Vec<_>>(),
        [[3, 4, 5, 7], [1, 2, 3, 7]],
        "a seed must keep its problems"
    );
}

#[test]
fn a_set_is_the_same_however_it_was_typed_or_mailed() {
    let clean = set("title=Week+1~heaps=3-4-5~heaps=2-7&rule=misere");
    for typed in [
        "Title=Week%201%7EHEAPS=3,4,5%7eheaps=2+7&amp;rule=mis%C3%A8re).",
        "title= Week  1 ~heaps=3-4-5&vs=hard~~heaps=2-7&rule=misere?utm_source=mail",
        "v=1~title=Week+1~heaps=5-4-5&moves=A2~heaps=2-7&rule=misere~",
    ] {
        assert_eq!(set(typed), clean, "{typed}");
    }
}

#[test]
fn a_set_past_a_limit_is_refused_with_the_cause() {
    let error = |text: &str| TaskSet::read(text, course).unwrap_err();
    assert_eq!(set(&"heaps=3~".repeat(30)).tasks().len(), 30);
    assert_eq!(error(&"heaps=3~".repeat(31)), SetError::TooManyTasks(31));
    assert_eq!(error("title=x"), SetError::Empty);
    assert_eq!(error("v=2~what=ever"), SetError::Newer);
    assert_eq!(error(&format!("title={}~heaps=3", "é".repeat(61))), SetError::LongTitle);
    assert_eq!(error(&"x".repeat(1 << 20)), SetError::TooLong);
    assert_eq!(error("practice=move&count=11"), SetError::Task(1, TaskError::Range("count", 10)));
    assert!(matches!(error("heaps=3~lesson=9"), SetError::Task(2, TaskError::Unknown(_))));
    assert!(matches!(error("heaps=2.5"), SetError::Task(1, TaskError::Link(_))));
}

#[test]
fn codes_survive_mail_at_every_width() {
    let work = work(&set("heaps=3-4-5"), "Ана", 1, "* A2 C3");
    for width in 1..80 {
        let code = work.code();
        let lines: Vec<_> = code.as_bytes().chunks(width).map(String::from_utf8_lossy).collect();
        let mail = format!(
            "Hello,\r\nI liked nim-wise 1-3-5!\r\n> > {}\r\nBest wishes\n<https://a.org/#/class/{}>.",
            lines.join("=\r\n> > "),
            code.to_lowercase().replace('-', "–")
        );
        let found = find_codes(&mail);
        assert_eq!(found[0].line, 3);
        assert_eq!(
            found.into_iter().map(|it| it.work).collect::<Vec<_>>(),
            vec![Ok(work.clone()); 2]
        );
    }
}

#[test]
fn a_damaged_code_is_named_and_spoils_no_other() {
    let work = work(&set("heaps=3-4-5"), "Ben", 1, "* A2 C3");
    let code = work.code();
    let pile = format!("{}\n{code}\nNIM-W2-9-AAA\nNIM-W1-", &code[..code.len() - 9]);
    let broken = |name: Option<&str>| Err(Damage::Broken(name.map(String::from)));
    let found: Vec<_> = find_codes(&pile).into_iter().map(|it| it.work).collect();
    assert_eq!(found, [broken(Some("Ben")), Ok(work), Err(Damage::Newer), broken(None)]);
}

#[test]
fn work_stops_growing_where_a_code_would_not_hold_it() {
    let mut work = work(&set("heaps=3"), "Ben", 1, "*");
    let before = work.clone();
    assert!(!work.note(0, Answer::Move(Move::of(&"Z".repeat(20_000)))));
    assert_eq!(work, before);
}

#[test]
fn the_csv_keeps_every_name_as_text() {
    let set = set("heaps=3~heaps=2");
    let mut book = Markbook::new(set.clone());
    for (pupil, name) in (1..).zip(["=1+1", "@x;-2", "O\"Neil, Jo", "李"]) {
        book.take(work(&set, name, pupil, if pupil == 4 { "* A3|* A1 A1" } else { "" })).unwrap();
    }
    assert_eq!(
        csv::write(&book, &["Name".into()]),
        "\u{feff}\"Name\"\r\n\"'=1+1\",0,0,,\r\n\"'@x;'-2\",0,0,,\r\n\"O\"\"Neil, Jo\",0,0,,\r\n\"李\",1,1,1,0\r\n"
    );
}
