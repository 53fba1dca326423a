//! Seeded property tests, and a mutation fuzzer for everything that reads text.

use nim_core::notation::{Link, parse_numbers};
use nim_core::save::{Backup, Record, SavedGame, Shelf};
use nim_core::{
    CountSet, Game, Level, Opponent, Outlook, Player, Position, Rng, Rule, Setup, Variant,
};
use proptest::collection::vec;
use proptest::prelude::{Just, ProptestConfig, Strategy, any};
use proptest::test_runner::RngSeed;
use proptest::{prop_assert, prop_assert_eq, prop_oneof, proptest};

use crate::saves::busy_backup;

fn variants() -> impl Strategy<Value = Variant> {
    prop_oneof![
        3 => Just(Variant::Nim),
        1 => (1..12_u32).prop_map(Variant::UpTo),
        1 => vec(1..30_u32, 1..6).prop_map(|counts| Variant::Take(CountSet::new(&counts).unwrap())),
        1 => Just(Variant::Squares),
        1 => Just(Variant::Kayles),
        1 => Just(Variant::Grundy),
    ]
}

fn starts() -> impl Strategy<Value = Position> {
    let heaps = prop_oneof![
        vec((0..=10_000_u32, Just(Variant::Nim)), 1..=26),
        vec((0..200_u32, variants()), 1..6),
        vec((0..=10_000_u32, Just(Variant::Wythoff)), 2),
    ];
    (heaps, any::<bool>()).prop_filter_map("a playable start", |(heaps, misere)| {
        let (sizes, variants): (Vec<_>, Vec<_>) = heaps.into_iter().unzip();
        Position::new(&sizes, &variants, if misere { Rule::Misere } else { Rule::Normal }).ok()
    })
}

fn links() -> impl Strategy<Value = Link> {
    (starts(), 0..4_usize, any::<[bool; 3]>(), 0..60, any::<u64>()).prop_map(
        |(start, opponent, flags, moves, seed)| {
            let first = if flags[0] { Player::One } else { Player::Two };
            let mut link =
                Link::from(Game::new(Setup { start, opponent: Opponent::ALL[opponent], first }));
            (link.binary, link.help) = (flags[1], flags[2]);
            let mut rng = Rng::with_seed(seed);
            for _ in 0..moves {
                if let Some(mv) = link.game.position().random_move(&mut rng) {
                    link.game.play(mv).unwrap();
                }
            }
            link
        },
    )
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1901), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn printing_then_parsing_a_link_is_the_identity(link in links()) {
        prop_assert_eq!(Link::parse(&link.to_string()), Ok(Some(link)));
    }

    #[test]
    fn writing_then_reading_a_shelf_is_the_identity(mut link in links(), scored: bool, undos in 0..4) {
        (0..undos).for_each(|_| link.game.undo());
        let mut shelf = Shelf::default();
        shelf.put(&SavedGame { link, from_link: false, scored }, None);
        prop_assert_eq!(Shelf::read(&shelf.write()), Ok(shelf));
    }

    #[test]
    fn redo_undoes_undo(link in links()) {
        let mut game = link.game.clone();
        game.undo();
        game.redo();
        prop_assert_eq!(game, link.game);
    }

    #[test]
    fn hard_keeps_a_win_and_no_move_saves_a_loss(link in links(), seed: u64) {
        let position = link.game.position();
        if let Some(mv) = Level::Hard.choose_move(position, &mut Rng::with_seed(seed)) {
            prop_assert_eq!(position.is_winning_move(mv), position.outlook() == Outlook::Winning);
            prop_assert!(position.after(mv).is_ok());
        }
    }

    #[test]
    fn any_text_is_read_or_refused(text in "(heaps=|moves=|game=take:)?\\PC{0,40}") {
        check_readers(&text);
    }
}

/// Whatever is read must be written and read again unchanged, which replays it through the rules.
fn check_readers(text: &str) -> bool {
    let _ = parse_numbers(text);
    let link = Link::parse(text).ok().flatten().inspect(|link| {
        assert_eq!(Link::parse(&link.to_string()).unwrap().as_ref(), Some(link), "{text}");
    });
    let shelf =
        Shelf::read(text).inspect(|shelf| assert_eq!(&Shelf::read(&shelf.write()).unwrap(), shelf));
    let backup = Backup::read(text)
        .inspect(|backup| assert_eq!(&Backup::read(&backup.write()).unwrap(), backup));
    link.is_some() || shelf.is_ok() || backup.is_ok()
}

#[test]
fn mutated_links_and_saves_are_read_or_refused() {
    let backup = busy_backup().write();
    let corpus = [
        "heaps=3-4-5&rule=misere&vs=hard&first=computer&binary=on&moves=A2.C3",
        "heaps=(9,%208,7)&game=kayles,grundy,take:1-3-4&moves=A2@3.B/3.C4.D1",
        "game=wythoff&heaps=7-12&moves=A:B3.B2&v=1",
        "nim games 1\ngame own unscored 1 heaps=21&game=upto:3&moves=A3.A1\nend\n",
        &backup,
    ];
    let splices: Vec<_> =
        "0|1|9|-|.|,|&|=|%|%ff|+|@|/|:|(|)| |\n|é|９|–|A|ZZZZ|4294967296|10000|<b>"
            .split('|')
            .collect();
    let rounds = std::env::var("NIM_FUZZ_ROUNDS").map_or(50_000, |rounds| rounds.parse().unwrap());
    let mut rng = Rng::with_seed(1935);
    let mut accepted = 0;
    for _ in 0..rounds {
        let mut text: Vec<char> = rng.choice(corpus).unwrap().chars().collect();
        for _ in 0..rng.u32(1..4) {
            let start = rng.usize(..=text.len());
            let end = (start + rng.usize(..4)).min(text.len());
            let splice = if rng.bool() { rng.choice(&splices).unwrap() } else { "" };
            text.splice(start..end, splice.chars());
        }
        accepted += u32::from(check_readers(&text.into_iter().collect::<String>()));
    }
    assert!(accepted > rounds / 20, "only {accepted} mutants got past the first checks");
}
