//! Format 2: migration, other versions, and backups.

use nim_core::Rng;
use nim_core::puzzles::Tier;
use nim_core::save::{Disk, Preferences, Progress, SaveError, Topic, Trouble, export, import};
use nim_core::session::{Event, Study, TestStep, study};
use nim_core::teach::{Answer, Date, ExamState};

use crate::browser::Browser;

/// A line of every kind, as it is exported.
pub const BUSY_BACKUP: &str = "nim backup 2\nlesson 2 3 done\ndrill move 0 1\nmissed move 2 3-4-5\n\
    test nmnnm 1 playing heaps=1-2-4&rule=misere&vs=hard&moves=C1\nstreak 2\n\
    daily 2027-01-09 1 solved\nscore easy 0 0\nscore medium 0 0\nscore hard 0 0\n\
    score friend 0 1\nbeat kayles\nend\n";

fn learn(browser: &mut Browser, event: Study) -> Progress {
    browser.with_store(|store| study(event, store));
    browser.load()
}

fn import_lines(browser: &mut Browser, lines: &str) -> Progress {
    browser.with_store(|store| import(&format!("nim backup 2\n{lines}\nend"), store)).unwrap();
    browser.load()
}

#[test]
fn wins_in_an_old_tab_and_a_new_one_add_up() {
    let mut browser = Browser::default();
    for round in 1..=3 {
        let old = format!("nim score 1\nscore medium {round} 0\nend\n");
        browser.put("nim.score", &old);
        let mut tab = browser.open("heaps=1");
        browser.play(&mut tab, "A1");
        assert_eq!((browser.wins(), browser.text("nim.score")), ([2 * round, 0], old));
    }
}

#[test]
fn a_game_that_an_old_tab_plays_on_is_followed_and_a_fork_keeps_both() {
    let play_on = |browser: &mut Browser, moves: &str| {
        let (shown, link) =
            (moves.split('.').count(), format!("heaps=3-4-5&vs=friend&moves={moves}"));
        browser
            .put("nim.games", &format!("nim games 1\ngame linked unscored {shown} {link}\nend\n"));
    };
    let mut browser = Browser::default();
    play_on(&mut browser, "A1");
    let mut other = browser.open("heaps=1");
    browser.play(&mut other, "A1");
    play_on(&mut browser, "A1.B1");
    assert_eq!(browser.going(), ["heaps=3-4-5&vs=friend&moves=A1.B1"]);

    let mut tab = browser.open("");
    browser.play(&mut tab, "C1");
    play_on(&mut browser, "A1.B1.C2");
    let both = ["C2", "C1"].map(|last| format!("heaps=3-4-5&vs=friend&moves=A1.B1.{last}"));
    assert_eq!(browser.going(), both);
}

#[test]
fn a_scored_game_of_format_1_that_is_going_again_outlives_a_new_game() {
    let games = "nim games 1\ngame own scored 2 heaps=3-4-5&moves=A1.B1\nend\n";
    let mut browser = Browser::holding(&[("nim.games", games)]);
    let mut tab = browser.open("");
    browser.send(&mut tab, Event::Restart);
    assert_eq!(browser.going(), ["heaps=3-4-5&moves=A1.B1"]);
}

#[test]
fn progress_in_an_old_tab_joins_in_and_a_reset_erases_both() {
    let mut browser =
        Browser::holding(&[("nim.progress", "nim progress 1\nlesson 1 2 begun\nend")]);
    learn(&mut browser, Study::StepSolved { lesson: 1, step: 3, is_last: false });
    let later = "nim progress 1\nlesson 1 3 begun\nlesson 2 0 done\nend";
    browser.put("nim.progress", later);
    let lessons = browser.load::<Progress>().lessons;
    assert_eq!((lessons[&1].step, lessons[&2].done), (4, true));
    assert_eq!(learn(&mut browser, Study::Reset), Progress::default());
    assert!(browser.disk.keys().is_empty());
}

#[test]
fn unknown_lines_are_kept_through_changes_and_backups() {
    let progress = "nim progress 2\nbeaten kayles\ndrill juggling 1 2\nend\n";
    let mut browser = Browser::holding(&[("nim2.progress", progress)]);
    learn(&mut browser, Study::StepSolved { lesson: 1, step: 0, is_last: false });
    assert!(browser.text("nim2.progress").ends_with("\nbeaten kayles\ndrill juggling 1 2\nend\n"));
    let (backup, mut other) = (browser.with_store(export), Browser::default());
    for _ in 0..2 {
        other.with_store(|store| import(&backup, store)).unwrap();
    }
    assert_eq!(other.text("nim2.progress").matches("beaten kayles").count(), 1);
    assert_eq!(browser.reports, []);
}

#[test]
fn a_later_record_is_left_alone_and_a_broken_one_is_set_aside() {
    let (key, aside) = ("nim2.preferences", "nim2.preferences.aside.1");
    let cases = [
        ("nim preferences 3\nanything", Trouble::LeftAlone(Topic::Settings), key),
        (
            "nim preferences 2\nshortcuts off",
            Trouble::SetAside(Topic::Settings, aside.into()),
            aside,
        ),
        ("{}", Trouble::SetAside(Topic::Settings, aside.into()), aside),
    ];
    for (text, report, kept_under) in cases {
        let mut browser = Browser::holding(&[(key, text)]);
        let changed =
            browser.with_store(|store| store.update(|it: &mut Preferences| it.sound = true));
        assert!(changed.shortcuts);
        assert_eq!((&browser.reports[0], &*browser.text(kept_under)), (&report, text));
    }
}

#[test]
fn a_damaged_line_of_format_1_costs_only_itself() {
    let mut browser =
        Browser::holding(&[("nim.score", "nim score 1\nscore easy x 1\nscore hard 2 3\nend")]);
    assert_eq!(browser.wins(), [2, 3]);
    assert_eq!(browser.reports, [Trouble::Skipped(Topic::Score, "nim.score".into())]);
}

#[test]
fn a_backup_is_taken_whole_and_only_once_however_it_was_mailed() {
    for form in [
        BUSY_BACKUP.to_owned(),
        format!("\u{feff}{}", BUSY_BACKUP.replace('\n', " \r\n")),
        format!("\n{BUSY_BACKUP}\n\n"),
        BUSY_BACKUP.replace(' ', " \t").trim_end().into(),
    ] {
        let mut browser = Browser::default();
        for text in [&form, &form, "nim backup 1\nend"] {
            browser.with_store(|store| import(text, store)).unwrap();
            assert_eq!(browser.with_store(export), BUSY_BACKUP);
        }
    }
}

#[test]
fn a_bad_backup_says_why_and_changes_nothing() {
    let cases = [
        ("milk", SaveError::NotASave),
        ("", SaveError::NotASave),
        ("nim games 1\nend", SaveError::NotASave),
        ("nim backup 2\nend\nstreak 1", SaveError::Damaged(3)),
        ("nim backup 3\nend", SaveError::Newer),
        ("nim backup 2\nstreak 1\n", SaveError::CutShort),
        ("nim backup 2\nstreak 1\nlesson one\nend", SaveError::Damaged(3)),
        ("nim backup 1\nbeaten kayles\nend", SaveError::Damaged(2)),
    ];
    let mut browser = Browser::default();
    for (text, error) in cases {
        assert_eq!(browser.with_store(|store| import(text, store)), Err(error), "{text}");
    }
    assert!(browser.disk.keys().is_empty());
}

#[test]
fn import_keeps_the_better_test_run_but_undoes_no_loss() {
    let fresh = "test nnnmm 0 playing heaps=1-2-4&vs=hard";
    let fourth = "test mmnnn 4 playing heaps=1-1-2&vs=hard";
    let lost = format!("{fourth}&moves=A1.C1.B1.C1");
    for (here, imported, state) in [
        (fresh, fourth, (4, ExamState::Going)),
        (fourth, fresh, (4, ExamState::Going)),
        (&lost, fourth, (4, ExamState::Failed)),
        (&lost, fresh, (0, ExamState::Going)),
    ] {
        let mut browser = Browser::default();
        import_lines(&mut browser, here);
        let exam = import_lines(&mut browser, imported).exam.unwrap();
        assert_eq!((exam.wins(), exam.state()), state, "{imported} into {here}");
    }
}

#[test]
fn import_keeps_the_missed_problems_and_daily_results_of_both_sides() {
    let mut browser = Browser::default();
    import_lines(&mut browser, "missed move 2 4-3-1\ndaily 2027-01-02 0 solved");
    let both = import_lines(&mut browser, "missed move 1 1-2\ndaily 2027-01-01 3 open");
    for heaps in ["heaps=4-3-1", "heaps=1-2"] {
        assert!(both.drills[3].has_missed(&crate::position(heaps)), "{heaps}");
    }
    let [first, second] =
        [1, 2].map(|day| both.puzzles.day(Date { year: 2027, month: 1, day }, Tier::Nim));
    assert_eq!((first.misses, second.solved), (3, true));
}

const DAY: Date = Date { year: 2027, month: 6, day: 12 };

fn sit(browser: &mut Browser, step: TestStep) -> Progress {
    let shown = browser.load::<Progress>().exam.unwrap();
    learn(browser, Study::Test(Box::new(shown), step, DAY))
}

#[test]
fn a_backup_from_an_earlier_game_of_the_test_undoes_no_later_loss() {
    let mut browser = Browser::default();
    import_lines(&mut browser, "test nnnmm 0 playing heaps=3&vs=hard&moves=A3");
    let (backup, mut rng) = (browser.with_store(export), Rng::with_seed(1));
    let mut exam = sit(&mut browser, TestStep::Advance(rng.fork())).exam.unwrap();
    let wrong = crate::players::right_start(exam.attempt().position()).other();
    exam = sit(&mut browser, TestStep::Answer(Answer::Start(wrong))).exam.unwrap();
    while exam.state() == ExamState::Going {
        let mv = crate::players::perfect(exam.attempt().position(), &mut rng);
        exam = sit(&mut browser, TestStep::Answer(Answer::Move(mv))).exam.unwrap();
    }
    for _ in ["while the loss is on show", "in the next test"] {
        browser.with_store(|store| import(&backup, store)).unwrap();
        assert_eq!(browser.load::<Progress>().exam.as_ref(), Some(&exam));
        exam = sit(&mut browser, TestStep::Advance(rng.fork())).exam.unwrap();
    }
}

#[test]
fn the_day_of_the_first_pass_is_kept() {
    let mut browser = Browser::default();
    import_lines(&mut browser, "test mmnnn 4 playing heaps=3&vs=hard");
    let last = TestStep::Answer(Answer::Move("A3".parse().unwrap()));
    assert_eq!(sit(&mut browser, last).passed_on, Some(DAY));
    assert_eq!(import_lines(&mut browser, "passed 2028-01-01").passed_on, Some(DAY));
}

#[test]
fn a_streak_counts_tomorrows_puzzle() {
    let days = Vec::from_iter((8..=13).map(|day| format!("daily 2027-06-{day:02} 0 solved")));
    assert_eq!(import_lines(&mut Browser::default(), &days.join("\n")).puzzles.streak(DAY), 6);
}
