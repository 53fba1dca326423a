use std::collections::BTreeSet;

use nim_core::notation::join;
use nim_core::{Level, Position, Rng, Rule};

use crate::{all_sizes, game, players, position};

const LEVELS: [Level; 3] = [Level::Easy, Level::Medium, Level::Hard];

/// The different moves that a level makes in 200 tries.
fn repertoire(level: Level, fragment: &str) -> String {
    let (start, mut rng) = (position(fragment), Rng::with_seed(5));
    let moves: BTreeSet<_> =
        (0..200).map(|_| level.choose_move(&start, &mut rng).unwrap().to_string()).collect();
    join(moves, " ")
}

#[test]
fn every_level_takes_a_win_one_move_away() {
    for level in LEVELS {
        assert_eq!(repertoire(level, "heaps=100"), "A100");
        assert_eq!(repertoire(level, "heaps=100&rule=misere"), "A99");
        assert_eq!(repertoire(level, "heaps=0-0-5-0"), "C5");
        assert_eq!(repertoire(level, "heaps=1-7&rule=misere"), "B7");
        assert_eq!(repertoire(level, "heaps=6-6&game=wythoff"), "A:B6");
        assert_eq!(repertoire(level, "heaps=4&game=upto:3&rule=misere"), "A3");
    }
}

#[test]
fn a_guess_is_any_legal_move_and_never_an_empty_heap() {
    for level in [Level::Easy, Level::Medium] {
        assert_eq!(repertoire(level, "heaps=0-2-0-3"), "B1 B2 D1 D2 D3");
    }
}

#[test]
fn hard_varies_among_its_winning_moves() {
    assert_eq!(repertoire(Level::Hard, "heaps=13-12-8"), "A9 B7 C7");
}

#[test]
fn hard_keeps_every_win_and_moves_legally_when_lost() {
    let mut rng = Rng::with_seed(2);
    for rule in [Rule::Normal, Rule::Misere] {
        for start in all_sizes(4, 7).filter_map(|sizes| Position::nim(&sizes, rule).ok()) {
            let after = start.after(&Level::Hard.choose_move(&start, &mut rng).unwrap()).unwrap();
            assert_ne!(after.outlook(), start.outlook(), "{start:?}");
        }
    }
}

#[test]
fn no_level_moves_in_a_finished_game() {
    let over = position("heaps=1&moves=A1");
    assert_eq!(
        LEVELS.map(|level| level.choose_move(&over, &mut Rng::with_seed(0))),
        [None, None, None]
    );
}

#[test]
fn hard_when_lost_leaves_one_reply_that_is_not_obvious() {
    assert_eq!(repertoire(Level::Hard, "heaps=2-2"), "A1 B1");
    let (start, mut rng) = (position("heaps=1-3-5-7"), Rng::with_seed(3));
    for _ in 0..50 {
        let left = start.after(&Level::Hard.choose_move(&start, &mut rng).unwrap()).unwrap();
        let [reply] = &left.winning_moves()[..] else { panic!("several replies win {left:?}") };
        let take = left.shares_of(reply)[0];
        assert!(take.count() < left.sizes()[take.heap().0], "{left:?}");
    }
}

#[test]
fn hard_when_lost_does_not_drag_a_large_board_out() {
    let mut rng = Rng::with_seed(4);
    for (heaps, most_moves) in [
        ("10000-10000".to_owned(), 70),
        ("1-9998-9999".to_owned(), 80),
        (["10000"; 26].join("-"), 800),
    ] {
        let mut played = game(&format!("heaps={heaps}&first=computer"));
        assert!(players::play_out(&mut played, players::perfect, Level::Hard, &mut rng));
        assert!(
            played.history().len() <= most_moves,
            "{} moves from {heaps}",
            played.history().len()
        );
    }
}
