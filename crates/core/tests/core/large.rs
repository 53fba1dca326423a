//! Boards too large to play, and games side by side.

use nim_core::large::{Board, LargeError, count_lost};
use nim_core::notation::join;
use nim_core::{Outlook, Registry, Rng, Rule, Start};

use crate::position;

fn start(game: &str, sizes: &[u64], rule: Rule) -> Start {
    Start { heaps: Some(join(sizes, " ")), rule, ..Start::of(game) }
}

fn outlook(game: &str, sizes: &[u64], rule: Rule) -> Result<Outlook, LargeError> {
    Ok(Board::read(&start(game, sizes, rule))?.solve()?.outlook)
}

const GAMES: [(&str, usize); 12] = [
    ("nim", 3),
    ("upto:4", 3),
    ("take:2-5-7", 3),
    ("kayles", 3),
    ("octal:0.137", 2),
    ("octal:4.3", 2),
    ("lasker", 3),
    ("pyramid", 2),
    ("moore:2", 4),
    ("staircase", 4),
    ("wythoff", 2),
    ("fibonacci", 1),
];

#[test]
fn on_small_boards_it_agrees_with_the_games_themselves() {
    let mut rng = Rng::with_seed(1);
    for ((game, heaps), rule) in
        GAMES.into_iter().flat_map(|game| [(game, Rule::Normal), (game, Rule::Misere)])
    {
        for round in 0..300 {
            let sizes = Vec::from_iter((0..heaps).map(|_| rng.u64(0..3 + round / 8)));
            let start = start(game, &sizes, rule);
            let (Ok(played), board) = (Registry::ALL.open(&start), Board::read(&start).unwrap())
            else {
                continue;
            };
            let answer = match board.solve() {
                Err(LargeError::NoMisere) => break,
                answer => answer.unwrap(),
            };
            assert_eq!(answer.outlook, played.outlook(), "{start:?}");
            let wins = Vec::from_iter(
                played
                    .winning_moves()
                    .iter()
                    .map(|mv| played.after(mv).unwrap().start().pieces().to_owned()),
            );
            for mv in &answer.wins {
                assert!(
                    wins.contains(&join(board.after(mv), "-")) || wins.len() >= 200,
                    "{start:?}: {mv:?}"
                );
            }
        }
    }
}

#[test]
fn a_winning_move_on_huge_heaps_leaves_them_lost() {
    let mut rng = Rng::with_seed(2);
    for (game, heaps) in GAMES.into_iter().filter(|(game, _)| *game != "fibonacci") {
        for _ in 0..20 {
            let sizes = Vec::from_iter((0..heaps).map(|_| rng.u64(1..10_u64.pow(17))));
            let board = Board::read(&start(game, &sizes, Rule::Normal)).unwrap();
            for mv in board.solve().unwrap().wins.iter().take(3) {
                assert_eq!(
                    outlook(game, &board.after(mv), Rule::Normal),
                    Ok(Outlook::Losing),
                    "{game} {sizes:?}"
                );
            }
        }
    }
}

#[test]
fn every_digit_is_exact() {
    // The 87th Fibonacci number, and the losing pair that it makes with the 86th.
    let (smaller, larger) = (420_196_140_727_489_673, 679_891_637_638_612_258);
    assert_eq!(
        [larger, larger + 1].map(|size| outlook("fibonacci", &[size], Rule::Normal)),
        [Ok(Outlook::Losing), Ok(Outlook::Winning)]
    );
    assert_eq!(outlook("wythoff", &[smaller, larger], Rule::Normal), Ok(Outlook::Losing));
    assert_eq!(outlook("wythoff", &[smaller + 1, larger + 1], Rule::Normal), Ok(Outlook::Winning));
    assert_eq!(outlook("nim", &vec![10_u64.pow(18); 200_000], Rule::Normal), Ok(Outlook::Losing));
}

#[test]
fn a_period_that_takes_long_to_prove_serves_too() {
    for (name, start_of_period, length) in
        [("octal:0.356", 7315, 142), ("octal:0.127", 46_578, 4), ("octal:0.16", 105_351, 149_459)]
    {
        let far = |size: u64| size + length * 1_000_000_000_007;
        let sum = |sizes: &[u64]| {
            Board::read(&start(name, sizes, Rule::Normal)).unwrap().solve().unwrap().nim_sum
        };
        assert_eq!(sum(&[start_of_period, far(start_of_period)]), Some(0), "{name}");
        let unequal = [far(start_of_period - 1), start_of_period - 1];
        let board = Board::read(&start(name, &unequal, Rule::Normal)).unwrap();
        let answer = board.solve().unwrap();
        assert_eq!(answer.outlook, Outlook::Winning, "{name}");
        assert!(answer.wins.iter().take(3).all(|mv| sum(&board.after(mv)) == Some(0)), "{name}");
    }
}

#[test]
fn what_cannot_be_served_is_refused() {
    assert_eq!(outlook("grundy", &[10_001], Rule::Normal), Err(LargeError::NoFormula));
    assert_eq!(outlook("octal:0.007", &[10_001], Rule::Normal), Err(LargeError::NoFormula));
    assert_eq!(outlook("lasker", &[10_001], Rule::Misere), Err(LargeError::NoMisere));
    assert_eq!(outlook("nim", &[10_u64.pow(18) + 1], Rule::Normal), Err(LargeError::TooLarge));
    assert_eq!(
        outlook("nim", &vec![1; 200_001], Rule::Normal),
        Err(LargeError::TooManyHeaps(200_001))
    );
}

#[test]
fn lost_heaps_are_counted_by_the_period() {
    for name in ["take:2-5-7", "octal:0.137", "upto:3", "lasker"] {
        let game = Registry::ALL.heap_game(name).unwrap();
        for (from, to) in [(0, 30), (17, 20_011), (15_000, 15_000), (9, 3)] {
            let counted = (from..=to).filter(|&size| game.value(size) == 0).count();
            assert_eq!(
                count_lost(&game, Rule::Normal, from.into()..=to.into()),
                Ok(counted as u64),
                "{name} {from} {to}"
            );
        }
    }
}

#[test]
fn a_move_to_a_value_is_found_in_any_game_that_adds_up() {
    for link in
        ["game=kayles&heaps=7-3", "game=hackenbush", "game=turtles", "game=ring:2&heaps=5-2"]
    {
        let position = position(link);
        assert!(position.adds_up());
        for value in 0..9 {
            let by_trial = position
                .moves()
                .filter(|mv| position.after(mv).unwrap().assess().nim_sum == Some(value));
            assert_eq!(position.moves_to_value(value), Vec::from_iter(by_trial), "{link}");
        }
    }
    assert!(!position("game=chomp").adds_up() && !position("heaps=3&rule=misere").adds_up());
}
