//! What each release wrote must open whole in every later one.

use std::collections::BTreeSet;

use nim_core::notation::join;
use nim_core::puzzles::{Mystery, Puzzle, Sprint, level};
use nim_core::save::{
    Beaten, Games, MemoryDisk, Preferences, Progress, Record, Score, Store, export,
    export_everything, import, import_everything,
};
use nim_core::teach::{Date, Exercise};
use nim_core::{Opponent, Player, Registry, Rule};

fn rows(text: &str) -> Vec<[&str; 3]> {
    let rows: Vec<_> =
        text.lines().map(|line| line.split(' ').collect::<Vec<_>>().try_into().unwrap()).collect();
    assert!(!rows.is_empty());
    rows
}

/// The lines between a record's header and its end.
fn body(text: &str) -> Vec<&str> {
    let lines: Vec<_> = text.lines().collect();
    lines[1..lines.len() - 1].into()
}

#[test]
fn links_of_version_1_give_the_same_games() {
    for [link, heaps, turn] in rows(include_str!("fixtures/1/links.txt")) {
        let game = Registry::ALL.read_link(link).unwrap().unwrap().game;
        let to_move = match (game.turn(), game.setup().opponent) {
            (None, _) => "none",
            (Some(Player::One), Opponent::Friend) => "player-1",
            (Some(Player::Two), Opponent::Friend) => "player-2",
            (Some(Player::One), _) => "you",
            (Some(Player::Two), _) => "computer",
        };
        assert_eq!([&join(game.position().sizes(), "-"), to_move], [heaps, turn], "{link}");
    }
}

/// Each row is a link, the pieces after its moves, and the moves as they are written back.
#[test]
fn links_to_the_later_games_give_the_same_boards() {
    for [link, pieces, moves] in rows(include_str!("fixtures/2/links.txt")) {
        let game = Registry::ALL.read_link(link).unwrap().unwrap().game;
        let played = format!("moves={}", join(game.history().iter().map(|played| &played.mv), "."));
        assert_eq!([game.position().start().pieces(), &played], [pieces, moves], "{link}");
    }
}

#[test]
fn each_date_keeps_its_daily_puzzle() {
    for [date, heaps, rule] in rows(include_str!("fixtures/1/daily.txt")) {
        let puzzle = Date::parse(date).unwrap().puzzle();
        assert_eq!(join(puzzle.sizes(), "-"), heaps, "{date}");
        assert_eq!(puzzle.rule() == Rule::Misere, rule == "misere", "{date}");
    }
}

const FIRST: [(&str, &str); 3] = [
    ("nim.games", include_str!("fixtures/1/games.txt")),
    ("nim.score", include_str!("fixtures/1/score.txt")),
    ("nim.progress", include_str!("fixtures/1/progress.txt")),
];

fn disk_with(texts: &[(&str, &str)]) -> MemoryDisk {
    let disk = MemoryDisk::default();
    disk.texts.borrow_mut().extend(texts.iter().map(|&(key, text)| (key.into(), text.into())));
    disk
}

fn assert_has_the_first_score_and_progress(store: &mut Store) {
    assert_eq!(store.update(|_: &mut Score| {}).to_lines(), body(FIRST[1].1));
    let lines = store.update(|_: &mut Progress| {}).to_lines();
    let kept = BTreeSet::from_iter(lines.iter().map(String::as_str));
    assert_eq!(kept, BTreeSet::from_iter(body(FIRST[2].1)));
}

#[test]
fn saves_of_version_1_migrate_whole_and_are_left_as_they_were() {
    let disk = disk_with(&FIRST);
    let mut store = Store::new(disk.clone());
    let games = store.update(|_: &mut Games| {});
    let as_first = games.going().map(|saved| {
        let mut link = saved.open(Registry::ALL).unwrap();
        let shown = link.game.history().len();
        link.game.seek(usize::MAX);
        let origin = if saved.own { "own" } else { "linked" };
        format!(
            "game {origin} {} {shown} {link}",
            if saved.counted { "scored" } else { "unscored" }
        )
    });
    assert_eq!(as_first.collect::<Vec<_>>(), body(FIRST[0].1));
    assert_has_the_first_score_and_progress(&mut store);
    assert_has_the_first_score_and_progress(&mut store);
    assert_eq!(store.load::<Games>(), games, "it is taken in once");
    FIRST.iter().for_each(|(key, text)| assert_eq!(disk.texts.borrow()[*key], *text));
}

#[test]
fn backups_of_every_version_are_imported_whole() {
    let mut store = Store::new(MemoryDisk::default());
    import(include_str!("fixtures/1/backup.txt"), &mut store).unwrap();
    assert_has_the_first_score_and_progress(&mut store);

    let mut store = Store::new(MemoryDisk::default());
    import(include_str!("fixtures/2/backup.txt"), &mut store).unwrap();
    assert_eq!(export(&mut store), include_str!("fixtures/2/backup.txt"));
}

/// The record knows every line, and writes them back the same.
fn assert_knows_every_line<R: Record + Default>(text: &str) {
    let disk = disk_with(&[(&R::default().label().key(""), text)]);
    assert_eq!(Store::new(disk).load::<R>().to_lines(), body(text));
}

#[test]
fn saves_of_version_2_open_whole() {
    assert_knows_every_line::<Games>(include_str!("fixtures/2/games.txt"));
    assert_knows_every_line::<Preferences>(include_str!("fixtures/2/preferences.txt"));
    assert_knows_every_line::<Beaten>(include_str!("fixtures/2/beaten.txt"));
}

/// Each row is a puzzle, and what it asks.
#[test]
fn each_date_level_and_seed_keeps_its_puzzle() {
    let asked =
        |exercise: Exercise| format!("{:?} {}", exercise.question, exercise.position().start());
    let meaning = |word: &str| match Puzzle::read(word).unwrap() {
        Puzzle::Level(number) => asked(level(number).unwrap()),
        Puzzle::Daily(date, tier) => asked(tier.exercise(date)),
        Puzzle::Sprint(seed) => join(
            (0..40).map(|index| {
                Sprint::replayed(seed, []).position(index).start().pieces().to_owned()
            }),
            " ",
        ),
        Puzzle::Proof(monday) => {
            let (mystery, inquiry) =
                (Mystery::of_week(monday), Mystery::of_week(monday).inquiry("A", "B").unwrap());
            let proofs = (0..3).map(|games| {
                Mystery::proof(&inquiry, monday, games)
                    .unwrap()
                    .position()
                    .start()
                    .pieces()
                    .to_owned()
            });
            format!("{mystery}: {}", join(proofs, " "))
        }
    };
    for row in include_str!("fixtures/3/puzzles.txt").lines() {
        let (word, pinned) = row.split_once(' ').unwrap();
        assert_eq!(meaning(word), pinned, "{word}");
    }
}

#[test]
fn a_backup_with_puzzles_and_written_games_is_written_as_it_was_read() {
    let (store, text) =
        (&mut Store::new(MemoryDisk::default()), include_str!("fixtures/3/backup.txt"));
    import(text, store).unwrap();
    assert_eq!(export(store), text);
    let puzzles = store.load::<Progress>().puzzles;
    assert_eq!(
        [
            puzzles.stars(1).count(),
            puzzles.stars(2).count(),
            puzzles.best_sprint(),
            puzzles.longest_streak()
        ],
        [3, 2, 17, 2]
    );
}

#[test]
fn the_file_of_a_move_joins_what_is_at_the_new_address() {
    let (store, text) =
        (&mut Store::new(MemoryDisk::default()), include_str!("fixtures/3/everything.txt"));
    import_everything(text, store).unwrap();
    assert_eq!(export_everything(store), text);

    let used = &mut Store::new(MemoryDisk::default());
    used.set_text("nim2.beaten", Some("nim beaten 2\nbeat chomp\nend\n".into()));
    [text; 2].iter().for_each(|text| import_everything(text, used).unwrap());
    assert_eq!(used.load::<Beaten>().to_lines(), ["beat kayles", "beat chomp"]);
    assert!(import_everything(&text.replace("key nim2", "key other"), used).is_err());
}
