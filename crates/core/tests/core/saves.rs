use nim_core::save::{Backup, DailyResult, LessonMark, Record, SaveError, SavedGame, Score, Shelf};
use nim_core::teach::{Date, Exam};
use nim_core::{Opponent, Player, Rng};

use crate::{link, position};

fn own(fragment: &str) -> SavedGame {
    SavedGame { link: link(fragment), from_link: false, scored: false }
}

fn linked(fragment: &str) -> SavedGame {
    SavedGame::arriving(link(fragment))
}

fn shelf_of(games: &[&SavedGame]) -> Shelf {
    let mut shelf = Shelf::default();
    games.iter().for_each(|game| shelf.put(game, None));
    shelf
}

pub fn busy_backup() -> Backup {
    let mut backup = Backup::default();
    backup.score.add_win(Opponent::Friend, Player::Two);
    let progress = &mut backup.progress;
    progress.lessons.insert(2, LessonMark { step: 3, done: true });
    progress.drills[3].record(&position("heaps=1-2"), true);
    progress.drills[3].record(&position("heaps=3-4-5"), false);
    progress.daily =
        Some(DailyResult { date: Date { year: 2027, month: 1, day: 9 }, misses: 1, solved: true });
    progress.exam = Some(Exam::new(&mut Rng::with_seed(1)));
    progress.best_streak = 2;
    backup
}

#[test]
fn a_backup_survives_being_mailed_and_edited() {
    let text = busy_backup().write();
    for form in [
        text.clone(),
        text.replace('\n', "\r\n"),
        format!("\u{feff}\n{text}\n\n"),
        text.replace(' ', " \t").trim_end().into(),
    ] {
        assert_eq!(Backup::read(&form), Ok(busy_backup()));
    }
}

#[test]
fn importing_twice_or_importing_less_changes_nothing() {
    let mut merged = Backup::default();
    for backup in [busy_backup(), busy_backup(), Backup::default()] {
        merged.progress.merge(&backup.progress);
        merged.score.merge(&backup.score);
        assert_eq!(merged, busy_backup());
    }
}

#[test]
fn unreadable_saves_say_why() {
    let cases = [
        ("", SaveError::NotASave),
        ("{\"wins\":3}", SaveError::NotASave),
        ("nim games 1\nend", SaveError::NotASave),
        ("nim score 2\nanything", SaveError::Newer),
        ("nim score 1\nscore hard 1 2\n", SaveError::CutShort),
        ("nim score 1\nscore hard 1 x\nend", SaveError::Damaged(2)),
        ("nim score 1\nend\nscore hard 1 2", SaveError::Damaged(3)),
    ];
    for (text, error) in cases {
        assert_eq!(Score::read(text), Err(error), "{text}");
    }
    for line in ["game own unscored 1 moves=A9", "game own unscored 2 moves=A1"] {
        assert_eq!(Shelf::read(&format!("nim games 1\n{line}\nend")), Err(SaveError::Damaged(2)));
    }
}

#[test]
fn two_tabs_that_play_on_from_one_game_keep_both() {
    let (start, left, right) = (own("moves=A1"), own("moves=A1.B1"), own("moves=A1.C1"));
    let mut shelf = shelf_of(&[&start]);
    shelf.put(&left, Some(&start));
    shelf.put(&right, Some(&start));
    assert_eq!(shelf.games(), [right, left]);
}

#[test]
fn the_own_game_is_resumed_unless_it_is_idle() {
    let (going, idle, guest) = (own("moves=A1"), own("vs=hard"), linked("heaps=7-8&moves=A1"));
    assert_eq!(shelf_of(&[&going, &guest]).to_resume(), Some(&going));
    assert_eq!(shelf_of(&[&idle, &guest]).to_resume(), Some(&guest));
    assert_eq!(shelf_of(&[&guest, &idle]).to_resume(), Some(&idle));
    assert_eq!(shelf_of(&[&idle, &linked("heaps=9")]).games(), [idle]);
}

#[test]
fn a_friends_reply_takes_the_place_of_the_game_it_continues() {
    let sent = linked("vs=friend&moves=A1");
    let shelf = shelf_of(&[&sent]);
    assert_eq!(shelf.continued_by(&link("vs=friend&moves=A1.B2")), Some(&sent));
    assert_eq!(shelf.continued_by(&link("vs=friend&moves=A2.B2")), None);
}

#[test]
fn a_full_shelf_keeps_the_own_game() {
    let mut shelf = shelf_of(&[&own("moves=A1")]);
    (2..40).for_each(|size| shelf.put(&linked(&format!("heaps={size}&moves=A1")), None));
    assert_eq!((shelf.games().len(), shelf.to_resume()), (13, Some(&own("moves=A1"))));
}
