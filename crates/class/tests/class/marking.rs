use nim_class::{Choice, Mark, Work, choices, slips};
use nim_core::teach::Answer;
use nim_core::{Level, Move, Player, Registry, Rng};

use crate::people::{play, rows, set, work};

fn mark(task: &str, steps: &str) -> Option<Mark> {
    let set = set(task);
    Some(rows(&set, &[work(&set, "A", 1, steps)])[0].marks[0].clone())
        .filter(|mark| !mark.is_impossible)
}

#[test]
fn perfect_play_is_a_win_in_every_game() {
    let games: Vec<_> =
        Registry::ALL.kinds().iter().map(|it| format!("game={}", it.example())).collect();
    let set = set(&games.join("~"));
    let work = Work::read(&play(&set, 1, Level::Hard, &mut Rng::with_seed(1)).code()).unwrap();
    for (mark, game) in rows(&set, &[work])[0].marks.iter().zip(games) {
        assert!(mark.is_done() && mark.slips.is_empty(), "{game}");
    }
}

#[test]
fn a_win_that_hard_would_not_have_allowed_is_refused() {
    assert!(mark("heaps=2-2", "** A1 B1 A1 B1").unwrap().is_done());
    for steps in ["* A1 A1 B2", "* A3", "A1", "* #1"] {
        assert_eq!(mark("heaps=2-2", steps), None, "{steps}");
    }
    assert!(mark("heaps=2-2&vs=friend", "* A1 A1 B2").unwrap().is_done());
}

#[test]
fn the_first_try_and_the_latest_are_kept() {
    let set = set("heaps=3");
    let mut work = work(&set, "A", 1, "* A1 A2");
    for moves in [&["A2", "A1"][..], &["A3"]] {
        assert!(work.note(0, Answer::Start(Player::One)));
        assert!(moves.iter().all(|&mv| work.note(0, Answer::Move(Move::of(&mv)))));
    }
    let rows = rows(&set, &[work]);
    let mark = &rows[0].marks[0];
    let winners: Vec<_> = mark.games().filter_map(|game| game.winner()).collect();
    assert_eq!((mark.solved(), mark.is_flawless()), (1, false));
    assert_eq!(winners, [Player::Two, Player::One]);
}

#[test]
fn a_lesson_is_replayed_answer_by_answer() {
    let standing = |steps| {
        let mark = mark("lesson=1", steps)?;
        let is_midway = !mark.is_done() && !mark.attempts[mark.solved()].answers().is_empty();
        let flawless = mark.attempts.iter().filter(|it| it.is_flawless()).count();
        Some((mark.solved(), flawless, is_midway))
    };
    assert_eq!(standing("A2 #3 B1 A1 B1"), Some((3, 3, false)));
    assert_eq!(standing("A1 A2 #2 #3"), Some((2, 0, false)));
    assert_eq!(standing("A2 #3 B1 A1"), Some((2, 2, true)));
    assert_eq!(standing("A2 #3 B1 A1 ! B1 B1 A1"), Some((3, 3, false)));
    assert_eq!(standing("what #1 Z9"), Some((0, 0, true)));
}

#[test]
fn a_markbook_keeps_each_pupils_latest_work_and_counts_mistakes() {
    let set = set("heaps=3~heaps=1-1");
    let works =
        [("Sam", 1, "* A1 A2|*"), ("Sam", 1, "* A1"), ("Sam", 2, "* A1"), ("al", 3, "* A3")];
    let other = work(&crate::people::set("heaps=4"), "Elsewhere", 4, "");
    let works = works.map(|(name, pupil, steps)| work(&set, name, pupil, steps));
    let rows = rows(&set, &[&works[..], &[other]].concat());
    assert_eq!(
        Vec::from_iter(rows.iter().map(|row| (row.work.pupil, row.work.age))),
        [(3, 2), (1, 4), (2, 2)]
    );

    let take = |mv| Choice::Move(set.tasks()[0].opening().unwrap().read_move(mv).unwrap());
    let slips =
        slips(&rows).into_iter().map(|((task, slip), count)| (task, slip.choice.clone(), count));
    assert_eq!(slips.collect::<Vec<_>>(), [(0, take("A1"), 2), (1, Choice::Start(Player::One), 1)]);
    assert_eq!(choices(&rows, 0), [(&take("A1"), 2), (&take("A3"), 1)]);
}
