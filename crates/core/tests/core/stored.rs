//! Format 2: migration, other versions, and backups.

use nim_core::save::{
    Learning, Preferences, Record, RecordKind, SaveError, SavedGame, Score, Shelf, StoreChange,
    export, import,
};
use nim_core::session::{Event, Study, study};
use nim_core::teach::{Date, ExamState};
use nim_core::{Opponent, Player};

use crate::browser::Browser;
use crate::link;
use crate::saves::busy_backup;

/// Changes a record as an open tab of the first release does.
fn in_old_tab<R: Record>(browser: &mut Browser, change: impl FnOnce(&mut R)) {
    let key = format!("nim.{}", R::KIND);
    let mut record =
        browser.storage.get(&key).map_or_else(R::default, |text| R::read(text).unwrap());
    change(&mut record);
    browser.storage.insert(key, record.write());
}

fn learn(browser: &mut Browser, event: Study) -> Learning {
    browser.with_store(|store| study(event, store))
}

fn import_lines(browser: &mut Browser, lines: &str) -> Learning {
    browser.with_store(|store| import(&format!("nim backup 2\n{lines}\nend"), store)).unwrap();
    browser.load()
}

#[test]
fn wins_in_an_old_tab_and_a_new_one_add_up() {
    let mut browser = Browser::default();
    for round in 1..=3 {
        in_old_tab(&mut browser, |score: &mut Score| {
            score.add_win(Opponent::default(), Player::One)
        });
        let old = browser.storage["nim.score"].clone();
        let mut tab = browser.open("heaps=1");
        browser.play(&mut tab, "A1");
        assert_eq!((browser.wins(), &browser.storage["nim.score"]), ([2 * round, 0], &old));
    }
}

#[test]
fn a_game_that_an_old_tab_plays_on_is_followed_and_a_fork_keeps_both() {
    let saved = |moves: &str| SavedGame::arriving(link(&format!("vs=friend&moves={moves}")));
    let play_on = |browser: &mut Browser, from: &str, to: &str| {
        in_old_tab(browser, |shelf: &mut Shelf| shelf.put(&saved(to), Some(&saved(from))));
    };
    let mut browser = Browser::default();
    play_on(&mut browser, "", "A1");
    let mut other = browser.open("heaps=1");
    browser.play(&mut other, "A1");
    play_on(&mut browser, "A1", "A1.B1");
    assert_eq!(browser.going(), ["heaps=3-4-5&vs=friend&moves=A1.B1"]);

    let mut tab = browser.open("");
    browser.play(&mut tab, "C1");
    play_on(&mut browser, "A1.B1", "A1.B1.C2");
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
    browser.storage.insert("nim.progress".into(), later.into());
    let lessons = browser.load::<Learning>().progress.lessons;
    assert_eq!((lessons[&1].step, lessons[&2].done), (4, true));
    assert_eq!(learn(&mut browser, Study::Reset), Learning::default());
    assert!(browser.storage.is_empty());
}

#[test]
fn unknown_lines_are_kept_through_changes_and_backups() {
    let progress = "nim progress 2\nbeaten kayles\ndrill juggling 1 2\nend\n";
    let mut browser = Browser::holding(&[("nim2.progress", progress)]);
    learn(&mut browser, Study::StepSolved { lesson: 1, step: 0, is_last: false });
    assert!(
        browser.storage["nim2.progress"].ends_with("\nbeaten kayles\ndrill juggling 1 2\nend\n")
    );
    let (backup, mut other) = (browser.with_store(export), Browser::default());
    for _ in 0..2 {
        other.with_store(|store| import(&backup, store)).unwrap();
    }
    assert_eq!(other.storage["nim2.progress"].matches("beaten kayles").count(), 1);
    assert_eq!(browser.reports, []);
}

#[test]
fn a_later_record_is_left_alone_and_a_broken_one_is_set_aside() {
    let (key, kind) = ("nim2.preferences", RecordKind::Preferences);
    let cases = [
        ("nim preferences 3\nanything", StoreChange::LeaveAlone(kind, key.into())),
        ("nim preferences 2\nshortcuts off", StoreChange::SetAside(kind, key.into())),
        ("{}", StoreChange::SetAside(kind, key.into())),
    ];
    for (text, report) in cases {
        let mut browser = Browser::holding(&[(key, text)]);
        assert_eq!(browser.load::<Preferences>(), Preferences::default());
        assert_eq!(browser.reports, [report]);
    }
}

#[test]
fn a_damaged_line_of_format_1_costs_only_itself() {
    let mut browser =
        Browser::holding(&[("nim.score", "nim score 1\nscore easy x 1\nscore hard 2 3\nend")]);
    assert_eq!(browser.wins(), [2, 3]);
    assert_eq!(
        browser.reports,
        [StoreChange::ReportSkipped(RecordKind::Score, "nim.score".into())]
    );
}

#[test]
fn a_backup_of_either_format_is_taken_whole_and_only_once() {
    let (mut first, mut second) = (Browser::default(), Browser::default());
    first.with_store(|store| import(&busy_backup().write(), store)).unwrap();
    let mailed = format!("\u{feff}{}", first.with_store(export).replace('\n', " \r\n"));
    for _ in 0..2 {
        second.with_store(|store| import(&mailed, store)).unwrap();
        assert_eq!(second.load::<Learning>().progress, busy_backup().progress);
        assert_eq!(second.load::<Score>(), busy_backup().score);
    }
}

#[test]
fn a_bad_backup_says_why_and_changes_nothing() {
    let cases = [
        ("milk", SaveError::NotASave),
        ("nim backup 3\nend", SaveError::Newer),
        ("nim backup 2\nstreak 1\n", SaveError::CutShort),
        ("nim backup 2\nstreak 1\nlesson one\nend", SaveError::Damaged(3)),
        ("nim backup 1\nbeaten kayles\nend", SaveError::Damaged(2)),
    ];
    let mut browser = Browser::default();
    for (text, error) in cases {
        assert_eq!(browser.with_store(|store| import(text, store)), Err(error), "{text}");
    }
    assert!(browser.storage.is_empty());
}

#[test]
fn import_keeps_the_better_test_run_but_undoes_no_loss() {
    let fresh = "test nnnmm 0 playing heaps=1-2-4&vs=hard";
    let fourth = "test mmnnn 4 playing heaps=1-1-2&vs=hard";
    let lost = format!("{fourth}&moves=A1.C1.B1.C1");
    for (here, imported, state) in [
        (fresh, fourth, (4, ExamState::Playing)),
        (fourth, fresh, (4, ExamState::Playing)),
        (&lost, fourth, (4, ExamState::Failed)),
        (&lost, fresh, (0, ExamState::Playing)),
    ] {
        let mut browser = Browser::default();
        import_lines(&mut browser, here);
        let exam = import_lines(&mut browser, imported).progress.exam.unwrap();
        assert_eq!((exam.wins(), exam.state()), state, "{imported} into {here}");
    }
}

#[test]
fn import_keeps_the_missed_problems_and_daily_results_of_both_sides() {
    let mut browser = Browser::default();
    import_lines(&mut browser, "missed move 2 4-3-1\ndaily 2027-01-02 0 solved");
    let both = import_lines(&mut browser, "missed move 1 1-2\ndaily 2027-01-01 3 open");
    for heaps in ["heaps=4-3-1", "heaps=1-2"] {
        assert!(both.progress.drills[3].has_missed(&crate::position(heaps)), "{heaps}");
    }
    let [first, second] = [1, 2].map(|day| both.day(Date { year: 2027, month: 1, day }));
    assert_eq!((first.misses, second.solved, both.progress.daily), (3, true, Some(second)));
}
