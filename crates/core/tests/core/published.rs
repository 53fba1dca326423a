//! Known results: Bouton (1901), and the OEIS sequences named in each test.

use nim_core::games::wythoff;
use nim_core::notation::join;
use nim_core::{Period, Player, Registry, Rule, mex};

use crate::{game, position};

fn values(name: &str, count: u32) -> Vec<u32> {
    let game = Registry::ALL.heap_game(name).unwrap();
    (0..count).map(|size| game.value(size)).collect()
}

fn lost_sizes(name: &str, up_to: u32) -> Vec<u32> {
    (0..)
        .zip(values(name, up_to + 1))
        .filter(|&(_, value)| value == 0)
        .map(|(size, _)| size)
        .collect()
}

fn period(name: &str) -> Option<(u32, u32)> {
    Registry::ALL.heap_game(name).unwrap().period().map(|Period { start, length }| (start, length))
}

#[test]
fn winning_moves_of_known_positions() {
    let table = [
        ("2-3", "normal", "2-2"),
        ("5-2-3", "normal", "1-2-3"),
        ("3-4-5", "normal misere", "1-4-5"),
        ("1-4-2", "normal misere", "1-3-2"),
        ("1-0-2", "normal", "1-0-1"),
        ("1-0-2", "misere", "1-0-0"),
        ("1-1-2", "normal", "1-1-0"),
        ("1-1-2", "misere", "1-1-1"),
        ("7-5-12", "normal misere", "7-5-2"),
        ("13-12-8", "normal misere", "4-12-8 13-5-8 13-12-1"),
        ("1-3-5-7", "normal misere", ""),
        ("9-5-12", "normal misere", ""),
        ("2-2", "normal misere", ""),
        ("1-1", "normal", ""),
        ("1-1-1-1", "normal", ""),
        ("1", "misere", ""),
        ("1-1-1", "misere", ""),
        ("21&game=upto:3", "misere", ""),
        ("4&game=take:2-3", "normal", "1"),
        ("4&game=take:2-3", "misere", "2"),
    ];
    for (heaps, rules, expected) in table {
        for rule in rules.split(' ') {
            let start = position(&format!("heaps={heaps}&rule={rule}"));
            let reached = start
                .winning_moves()
                .into_iter()
                .map(|mv| join(start.after(&mv).unwrap().sizes(), "-"));
            assert_eq!(join(reached, " "), expected, "{heaps} {rule}");
        }
    }
}

#[test]
fn the_teaching_game() {
    let normal = game("moves=A2.C3.B1.B3.C1.A1.C1");
    let seen = [1, 2, 3, 4, 5].map(|moves| join(normal.at(moves).position().sizes(), "-"));
    assert_eq!(seen, ["1-4-5", "1-4-2", "1-3-2", "1-0-2", "1-0-1"]);
    assert_eq!(normal.winner(), Some(Player::One));
    assert_eq!(game("rule=misere&moves=A2.C3.B1.B3.C2.A1").winner(), Some(Player::One));
}

#[test]
fn subtraction_values_and_least_periods() {
    assert_eq!(values("take:1-3-4", 9), [0, 1, 0, 1, 2, 3, 2, 0, 1]);
    assert_eq!(values("upto:3", 6), [0, 1, 2, 3, 0, 1]);
    for (name, length) in [
        ("take:1-3-4", 7),
        ("take:1-2", 3),
        ("take:1-3", 2),
        ("take:2-5-7", 22),
        ("upto:3", 4),
        ("take:10000", 20_000),
    ] {
        assert_eq!(period(name), Some((0, length)), "{name}");
    }
}

#[test]
fn squares_a030193() {
    assert_eq!(lost_sizes("squares", 44), [0, 2, 5, 7, 10, 12, 15, 17, 20, 22, 34, 39, 44]);
}

#[test]
fn kayles_a002186() {
    assert_eq!(values("kayles", 13), [0, 1, 2, 3, 1, 4, 3, 2, 1, 4, 2, 6, 4]);
    assert_eq!(period("kayles"), Some((71, 12)));
}

#[test]
fn grundys_game_a036685() {
    assert_eq!(lost_sizes("grundy", 270), [0, 1, 2, 4, 7, 10, 20, 23, 26, 50, 53, 270]);
}

#[test]
fn no_period_is_claimed_without_a_proof() {
    assert_eq!(["nim", "squares", "grundy"].map(period), [None; 3]);
}

#[test]
fn values_continued_by_a_period_are_still_the_mex_of_their_options() {
    for name in ["kayles", "take:2-5-7", "take:2-4-7", "take:3-40-41-900", "upto:7"] {
        let game = Registry::ALL.heap_game(name).unwrap();
        for size in (0..600).chain(9990..=10_000) {
            let options: Vec<_> = game.successors(size).iter().map(|option| option.value).collect();
            assert_eq!(game.value(size), mex(&options), "{name} at {size}");
        }
    }
}

#[test]
fn wythoff_a000201_a001950() {
    let pairs = |rule| [0, 1, 2, 3, 4, 5].map(|n| wythoff::losing_pair(n, rule));
    assert_eq!(pairs(Rule::Normal), [(0, 0), (1, 2), (3, 5), (4, 7), (6, 10), (8, 13)]);
    assert_eq!(pairs(Rule::Misere)[..3], [(2, 2), (0, 1), (3, 5)]);
    for n in 0..10_000 {
        let (a, b) = wythoff::losing_pair(n, Rule::Normal);
        assert_eq!(f64::from(a), (f64::from(n) * (1.0 + 5_f64.sqrt()) / 2.0).floor());
        assert_eq!((wythoff::partner(a, Rule::Normal), wythoff::partner(b, Rule::Normal)), (b, a));
    }
}

#[test]
fn the_games_that_people_know_go_as_they_are_said_to() {
    let wins = |link: &str| nim_core::notation::join(crate::position(link).winning_moves(), " ");
    assert_eq!(wins("game=count:3&heaps=21&rule=misere"), "");
    assert_eq!(wins("game=count:10&heaps=100"), "A1");
    assert_eq!(wins("heaps=1-3-5-7&rule=misere"), "");
    assert_eq!(wins("game=pyramid&heaps=5&rule=misere"), "A1@3 A4@1 A4");
    for (most, coins) in (2..=5).flat_map(|most| (1..=60).map(move |coins| (most, coins))) {
        assert_eq!(wins(&format!("game=ring:{most}&heaps={coins}")).is_empty(), coins > most);
    }
    let opened = crate::position("game=ring:2&moves=A2@12");
    assert_eq!(opened.hint().unwrap().best.mv.as_str(), "A2@5", "the answer in the middle");
}
