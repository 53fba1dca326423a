//! Seeded property tests, and a mutation fuzzer for the readers that the app uses.

use nim_core::notation::{join, parse_numbers};
use nim_core::puzzles::{Puzzle, Tier};
use nim_core::save::{Games, Progress, export, import};
use nim_core::session::Event;
use nim_core::teach::{Attempt, Date};
use nim_core::{
    Game, Level, Link, Opponent, Outlook, Player, Position, Registry, Rng, Rule, Seats, Setup,
    Start,
};
use proptest::collection::vec;
use proptest::prelude::{Just, ProptestConfig, Strategy, any};
use proptest::test_runner::RngSeed;
use proptest::{prop_assert, prop_assert_eq, prop_oneof, proptest};

use crate::browser::Browser;
use crate::stored::BUSY_BACKUP;

fn heap_games() -> impl Strategy<Value = String> {
    prop_oneof![
        3 => Just("nim".to_owned()),
        1 => (1..12_u32).prop_map(|most| format!("upto:{most}")),
        1 => vec(1..30_u32, 1..6).prop_map(|counts| format!("take:{}", join(counts, "-"))),
        3 => "squares|kayles|grundy|lasker|octal:0\\.[0-7]{1,3}",
    ]
}

fn starts() -> impl Strategy<Value = Position> {
    let heaps = prop_oneof![
        vec((0..=10_000_u32, Just("nim".to_owned())), 1..=26),
        vec((0..200_u32, heap_games()), 1..6),
        vec((0..=10_000_u32, Just("wythoff".to_owned())), 2),
    ];
    let rule = || prop_oneof![Just(Rule::Normal), Just(Rule::Misere)];
    let on_heaps = (heaps, rule()).prop_filter_map("a playable start", |(heaps, rule)| {
        let (sizes, games): (Vec<_>, Vec<_>) = heaps.into_iter().unzip();
        Registry::ALL.open(&Start::on_heaps(&games.join(","), &sizes, rule)).ok()
    });
    let kinds = proptest::sample::select(Registry::ALL.kinds());
    let drawn =
        (kinds, rule(), any::<u64>()).prop_filter_map("a rule on offer", |(kind, rule, seed)| {
            Registry::ALL.random_start(&kind.example(), rule, &mut Rng::with_seed(seed)).ok()
        });
    prop_oneof![on_heaps, drawn]
}

fn played_on(mut game: Game, moves: u32, rng: &mut Rng) -> Link {
    for _ in 0..moves {
        if let Some(mv) = game.position().random_move(rng) {
            game.play(mv).unwrap();
        }
    }
    game.into()
}

fn links() -> impl Strategy<Value = Link> {
    (starts(), 0..4_usize, any::<[bool; 3]>(), 0..60_u32, any::<u64>()).prop_map(
        |(start, opponent, flags, moves, seed)| {
            let first = if flags[0] { Player::One } else { Player::Two };
            let game = Game::new(Setup { start, opponent: Opponent::ALL[opponent], first });
            let mut link = played_on(game, moves, &mut Rng::with_seed(seed));
            (link.binary, link.help) = (flags[1], flags[2]);
            link
        },
    )
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1901), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn printing_then_parsing_a_link_is_the_identity(link in links()) {
        prop_assert_eq!(Registry::ALL.read_link(&link.to_string()), Ok(Some(link)));
    }

    #[test]
    fn a_saved_game_opens_as_it_was_left(link in links(), undos in 1..4) {
        let mut browser = Browser::default();
        let mut tab = browser.open(&link.to_string());
        (0..undos).for_each(|_| browser.send(&mut tab, Event::Undo));
        let reloaded = browser.open_at(tab.address.clone());
        prop_assert_eq!(reloaded.session.link.game, tab.session.link.game);
    }

    #[test]
    fn redo_undoes_undo(link in links()) {
        let (mut game, seats) = (link.game.clone(), Seats::against(link.game.setup().opponent));
        seats.undo(&mut game);
        seats.redo(&mut game);
        prop_assert_eq!(game, link.game);
    }

    #[test]
    fn hard_keeps_a_win_and_no_move_saves_a_loss(link in links(), seed: u64) {
        let position = link.game.position();
        if let Some(mv) = Level::Hard.choose_move(position, &mut Rng::with_seed(seed)) {
            prop_assert_eq!(position.is_winning_move(&mv), position.outlook() == Outlook::Winning);
            prop_assert!(position.after(&mv).is_ok());
        }
    }

    #[test]
    fn any_text_is_read_or_refused(text in "(heaps=|moves=|game=take:|game=chomp&board=)?\\PC{0,40}") {
        let _ = parse_numbers(&text);
        reads_as_link(&text);
    }
}

/// Whatever is read must be written and read again unchanged, which replays it through the rules.
fn reads_as_link(text: &str) -> bool {
    let Ok(Some(link)) = Registry::ALL.read_link(text) else { return false };
    assert_eq!(Registry::ALL.read_link(&link.to_string()), Ok(Some(link)), "{text}");
    true
}

/// Feeds a reader mutants of the corpus, some of which it must take.
fn fuzz(corpus: &[String], usual_rounds: u32, mut reads: impl FnMut(&str) -> bool) {
    let splices: Vec<_> =
        "0|1|9|-|.|,|&|=|%|%ff|+|@|/|:|(|)| |\n|é|９|–|A|H|x|#|*|ZZZZ|4294967296|10000|<b>"
            .split('|')
            .collect();
    let times = std::env::var("NIM_FUZZ_TIMES").map_or(1, |times| times.parse().unwrap());
    let (rounds, mut rng, mut accepted) = (usual_rounds * times, Rng::with_seed(1935), 0);
    for _ in 0..rounds {
        let mut text: Vec<char> = rng.choice(corpus).unwrap().chars().collect();
        for _ in 0..rng.u32(1..4) {
            let start = rng.usize(..=text.len());
            let end = (start + rng.usize(..4)).min(text.len());
            let splice = if rng.bool() { rng.choice(&splices).unwrap() } else { "" };
            text.splice(start..end, splice.chars());
        }
        accepted += u32::from(reads(&text.into_iter().collect::<String>()));
    }
    assert!(accepted > rounds / 20, "only {accepted} mutants got past the first checks");
}

#[test]
fn mutated_links_of_every_game_are_read_or_refused() {
    let mut rng = Rng::with_seed(3);
    let mut corpus = vec![
        "heaps=3-4-5&rule=misere&vs=hard&first=computer&binary=on&moves=A2.C3&v=1".to_owned(),
        "heaps=(9,%208,7)&game=kayles,grundy,take:1-3-4&moves=A2@3.B/3.C4.D1".to_owned(),
    ];
    for kind in Registry::ALL.kinds() {
        let start = Registry::ALL.open(&Start::of(&kind.example())).unwrap();
        let game = Game::new(Setup::against(Opponent::Friend, start));
        corpus.push(played_on(game, 3, &mut rng).to_string());
    }
    fuzz(&corpus, 50_000, reads_as_link);
}

#[test]
fn a_mutated_backup_is_imported_whole_or_not_at_all() {
    fuzz(&[BUSY_BACKUP.into()], 10_000, |text| {
        let (mut first, mut second) = (Browser::default(), Browser::default());
        let is_taken = first.with_store(|store| import(text, store)).is_ok();
        assert!(is_taken || first.disk.texts.borrow().is_empty(), "{text}");
        let exported = first.with_store(export);
        second.with_store(|store| import(&exported, store)).unwrap();
        assert_eq!(second.with_store(export), exported, "{text}");
        is_taken
    });
}

#[test]
fn a_page_starts_and_plays_over_any_mutated_record() {
    let game = "heaps=5-7&game=kayles&vs=friend&moves=B2@3.A1";
    let records = [
        ("nim.games", format!("nim games 1\ngame own unscored 1 {game}\nend\n")),
        (
            "nim2.games",
            format!("nim games 2\ngame 7 7 2 own going played uncounted 1 {game}\nend\n"),
        ),
        ("nim2.score", "nim score 2\nscore hard 1 2\nend\n".into()),
        ("nim2.preferences", "nim preferences 2\nsettings heaps=1-3\nname 1 Ann\nend\n".into()),
        (
            "nim2.progress",
            BUSY_BACKUP.replace("backup", "progress").replace("beat kayles", "try 2027-01-09 A1\nlevel 3 7 2\nmystery 2027-01-04 2 1 ?4** ?5*\npuzzle hard:2027-01-08 1 solved\nsprinted 7 8"),
        ),
    ];
    for (key, text) in records {
        fuzz(&[text], 2_000, |text| {
            let mut browser = Browser::holding(&[(key, text)]);
            let mut tab = browser.open("");
            browser.send(&mut tab, Event::Restart);
            browser.load::<Games>().all().iter().for_each(|game| drop(game.open(Registry::ALL)));
            let (date, puzzles) =
                (Date { year: 2027, month: 1, day: 9 }, browser.load::<Progress>().puzzles);
            Attempt::replayed(
                Tier::Nim.exercise(date),
                puzzles.answers(Puzzle::Daily(date, Tier::Nim)).to_vec(),
            );
            puzzles.longest_streak();
            browser.reports.is_empty()
        });
    }
}
