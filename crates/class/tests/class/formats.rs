use nim_class::{Outline, SetError, Stamp, TaskError, TaskSet, Work, csv};
use nim_core::Move;
use nim_core::teach::Answer;

use crate::people::{course, rows, set, work};

const SET: &str = include_str!("../../../../tests/fixtures/2/set.txt");
const HAND_INS: &str = include_str!("../../../../tests/fixtures/2/hand-ins.txt");

#[test]
fn the_fixtures_read_as_they_were_written() {
    let set = set(SET.trim());
    assert_eq!((set.text(), &*set.outline().title), (SET.trim(), "Semaine 1 & 数"));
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
fn a_link_that_we_write_is_refused_wherever_it_is_cut() {
    let typed = set("title=Owls~heaps=5~heaps=6-27&rule=misere~heaps=9");
    let given_stamp = Some(Stamp { set: 1, group: 2, revision: 3 });
    let grouped = Outline { given_stamp, group_name: "7b".into(), ..typed.outline().clone() };
    assert_eq!(
        grouped.link(),
        "title=Owls~v=2~id=1-2-3~group=7b~heaps=5~heaps=6-27&rule=misere~heaps=9~end"
    );
    for outline in [typed.outline(), &grouped] {
        let link = outline.link();
        assert_eq!(set(&format!("{link}).")).outline(), outline);
        for length in "title=Owls~v=2".len()..link.len() {
            assert_eq!(TaskSet::read(&link[..length], course), Err(SetError::CutShort), "{length}");
        }
        assert!((0..14).all(|length| TaskSet::read(&link[..length], course).is_err()));
    }
    let stamped = work(&set(&grouped.link()), "Ann", 1, "* A5");
    assert!(stamped.code().starts_with("NIM-W2-") && Work::read(&stamped.code()) == Ok(stamped));
}

#[test]
fn a_set_past_a_limit_is_refused_with_the_cause() {
    let error = |text: &str| TaskSet::read(text, course).unwrap_err();
    assert_eq!(set(&"heaps=3~".repeat(30)).tasks().len(), 30);
    assert_eq!(error(&"heaps=3~".repeat(31)), SetError::TooManyTasks(31));
    assert_eq!(error("title=x"), SetError::Empty);
    assert_eq!(error("v=4~what=ever"), SetError::Newer);
    assert_eq!(error(&format!("title={}~heaps=3", "é".repeat(61))), SetError::LongTitle);
    assert_eq!(error(&"x".repeat(1 << 20)), SetError::TooLong);
    assert_eq!(error("practice=move&count=11"), SetError::Task(1, TaskError::Range("count", 10)));
    assert!(matches!(error("heaps=3~lesson=9"), SetError::Task(2, TaskError::Unknown(_))));
    assert!(matches!(error("heaps=2.5"), SetError::Task(1, TaskError::Link(_))));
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
    let named =
        |(pupil, name)| work(&set, name, pupil, if pupil == 4 { "* A3|* A1 A1" } else { "" });
    let rows = rows(
        &set,
        &Vec::from_iter((1..).zip(["=1+1", "@x;-2", "O\"Neil, Jo", "李", "李"]).map(named)),
    );
    let lines = |separator| csv::write(&rows, &Default::default(), &["Name".into()], separator);
    assert_eq!(
        lines(b','),
        "\u{feff}Name\r\n'=1+1,0,0,,\r\n'@x;'-2,0,0,,\r\n\"O\"\"Neil, Jo\",0,0,,\r\n李 (1004),1,1,1,0\r\n李 (1005),0,0,,\r\n"
    );
    assert_eq!(lines(b';').lines().nth(2), Some("\"'@x;'-2\";0;0;;"));
}
