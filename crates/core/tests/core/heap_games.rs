//! Moore's, Fibonacci and Lasker's Nim and octal games: known results, refusals and large boards.

use nim_core::games::fibonacci::zeckendorf;
use nim_core::limits::MAX_WINS_LISTED;
use nim_core::notation::join;
use nim_core::{OctalCode, Outlook, Period, Registry, Rng, Rule, mex};

use crate::position;

fn values(game: &str, count: u32) -> Vec<u32> {
    let game = Registry::ALL.heap_game(game).unwrap();
    (0..count).map(|size| game.value(size)).collect()
}

#[test]
fn published_values_and_periods() {
    assert_eq!(values("lasker", 13), [0, 1, 2, 4, 3, 5, 6, 8, 7, 9, 10, 12, 11]);
    assert_eq!(values("octal:0.137", 12), [0, 1, 1, 2, 0, 3, 1, 1, 0, 3, 3, 2]);
    assert_eq!(values("octal:0.77", 300), values("kayles", 300));
    let period = |game| Registry::ALL.heap_game(game).unwrap().period();
    assert_eq!(period("octal:0.137"), Some(Period { start: 52, length: 34 }));
    assert_eq!(period("octal:0.07"), Some(Period { start: 53, length: 34 }));
    assert_eq!(period("octal:0.6"), None);
}

#[test]
fn a_large_heap_is_worth_the_mex_of_its_options() {
    for name in ["lasker", "octal:0.137", "octal:0.6", "octal:0.31", "octal:0.4512"] {
        let game = Registry::ALL.heap_game(name).unwrap();
        for size in (0..100).chain(1500..1508) {
            let options: Vec<_> = game.successors(size).iter().map(|option| option.value).collect();
            assert_eq!(game.value(size), mex(&options), "{name} at {size}");
        }
    }
}

#[test]
fn moores_own_start_has_one_winning_move() {
    let start = position("game=moore:2");
    assert_eq!(join(start.winning_moves(), " "), "A2:D1");
    assert_eq!(position("game=moore:2&moves=d1:a2").start().heaps.unwrap(), "1-4-5-5");
}

#[test]
fn fibonacci_starts_are_lost_at_fibonacci_numbers() {
    let is_lost =
        |size: &u32| position(&format!("game=fibonacci&heaps={size}")).outlook() == Outlook::Losing;
    assert_eq!(Vec::from_iter((2..100).filter(is_lost)), [2, 3, 5, 8, 13, 21, 34, 55, 89]);
    assert_eq!(zeckendorf(100), [89, 8, 3]);
    assert_eq!(zeckendorf(u32::MAX).iter().sum::<u32>(), u32::MAX);
}

#[test]
fn too_many_wins_are_cut_short_and_those_listed_do_win() {
    let sizes = join((0..26).map(|index| 10_000 - 377 * index), "-");
    for game in ["moore:2", "moore:13", "moore:24", "octal:0.137", "kayles", "lasker"] {
        for rule in
            ["normal", "misere"].iter().take(if game.starts_with(['m', 'k']) { 2 } else { 1 })
        {
            let start = position(&format!("game={game}&heaps={sizes}&rule={rule}"));
            let wins = start.winning_moves();
            assert_eq!(wins.is_empty(), start.outlook() == Outlook::Losing, "{game}");
            assert!(wins.iter().all(|mv| start.is_winning_move(mv)), "{game}");
            for target in start.targets() {
                let listed = wins.iter().filter(|mv| start.target_of(mv) == target).count();
                assert!(listed <= MAX_WINS_LISTED, "{game}");
            }
        }
    }
    assert_eq!(
        position(&format!("game=moore:13&heaps={sizes}")).winning_moves().len(),
        MAX_WINS_LISTED
    );
}

#[test]
fn an_octal_code_as_people_type_it() {
    for text in ["0.137", ".137", "137", " 0.1370 ", "0·137", "0,137", "０．１３７", "0. 137."]
    {
        assert_eq!(text.parse(), Ok(OctalCode::DAWSONS_CHESS), "{text}");
    }
    assert_eq!("07".parse(), Ok(OctalCode::DAWSONS_KAYLES));
}

#[test]
fn every_short_code_has_a_start_of_its_own_and_a_random_one() {
    let mut rng = Rng::with_seed(1);
    let codes = (1..512).map(|digits| format!("octal:0.{digits:03o}"));
    for game in codes.chain(["octal:0.0000000000000001".into(), "take:10000".into()]) {
        assert!(!position(&format!("game={game}")).is_over());
        let drawn = Registry::ALL.random_start(&game, Rule::Normal, &mut rng);
        assert_eq!(drawn.map(|start| start.outlook()), Ok(Outlook::Winning), "{game}");
    }
}

#[test]
fn refusals_name_their_cause() {
    let cases = [
        ("game=octal:0.138", "has no digit 8"),
        ("game=octal:3.07", "“3.07” is not an octal code"),
        ("game=octal:0.00", "allows no move"),
        ("game=octal", "allows no move"),
        ("game=octal:0.77777777777777777", "the most is 16"),
        ("game=octal:0.137&moves=A1", "follows the rules of octal:0.137"),
        ("game=lasker&moves=B/5", "follows the rules of lasker"),
        ("game=moore:0", "must be 1 to 26"),
        ("game=moore:99999999999", "must be 1 to 26"),
        ("game=moore", "a number is needed"),
        ("game=moore:2,nim&heaps=1-2", "cannot be mixed"),
        ("game=moore:2&moves=A1:B1:C1", "no more heaps than 2"),
        ("game=moore:2&moves=A1:A2", "names heap A twice"),
        ("game=moore:2&heaps=3-0&moves=A3:B1", "heap B is empty"),
        ("game=fibonacci&moves=A20", "at most 19"),
        ("game=fibonacci&moves=A2.A5", "at most 4"),
        ("game=fibonacci&heaps=3-4", "1, not 2"),
        ("game=fibonacci&limit=0", "no legal move"),
    ];
    for (link, cause) in cases {
        let refusal = Registry::ALL.read_link(link).unwrap_err().to_string();
        assert!(refusal.contains(cause), "{link}: {refusal}");
    }
}
