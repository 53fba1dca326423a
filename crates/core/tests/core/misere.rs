//! Misère where Nim's ending would be wrong.

use nim_core::limits::{MAX_MISERE_MATCHES, MAX_MIXED_MISERE_MATCHES};
use nim_core::notation::{LinkError, join};
use nim_core::{Effort, HeapSum, Method, Outlook, Position, Registry, Rng, Rule, SetupError};

use crate::position;

#[test]
fn single_rows_of_kayles_that_lose() {
    let is_lost = |size: &u32| {
        position(&format!("game=kayles&heaps={size}&rule=misere")).outlook() == Outlook::Losing
    };
    assert_eq!(Vec::from_iter((1..200).filter(is_lost)), [1, 4, 9, 12, 20]);
}

/// Perfect play follows from the definition: a position is won exactly when a move leaves a loss.
/// The classes with 17, 20 and 25 lie beyond the boards that the conformance suite searches.
#[test]
fn kayles_is_consistent_in_and_around_every_class_of_exceptions() {
    let mut rng = Rng::with_seed(1992);
    let special = [1, 1, 4, 4, 5, 9, 9, 12, 17, 20, 25];
    for _ in 0..3000 {
        let mut rows: Vec<_> = (0..rng.u32(1..6)).map(|_| rng.choice(special).unwrap()).collect();
        rows.extend(rng.bool().then(|| rng.u32(1..60)));
        let kayles = [Registry::ALL.heap_game("kayles").unwrap()];
        let position = Position::new(HeapSum::new(&rows, &kayles, Rule::Misere).unwrap());
        let wins: Vec<_> = position.moves().filter(|mv| position.is_winning_move(mv)).collect();
        assert_eq!(position.outlook() == Outlook::Losing, wins.is_empty(), "{rows:?}");
        assert_eq!(position.winning_moves(), wins, "{rows:?}");
    }
}

#[test]
fn each_board_gets_the_method_that_is_exact_for_it() {
    let cases = [
        ("game=kayles&heaps=10000", Method::Exceptions),
        ("game=octal:0.77&heaps=10000", Method::Exceptions),
        ("game=octal:0.3033,nim&heaps=10000-9", Method::Values),
        ("game=octal:0.31&heaps=3", Method::Search),
        ("game=kayles,nim&heaps=3-4", Method::Search),
    ];
    for (link, method) in cases {
        let position = position(&format!("{link}&rule=misere"));
        assert_eq!(position.downcast().map(HeapSum::method), Some(method), "{link}");
    }
}

#[test]
fn a_search_is_refused_one_match_past_its_limit() {
    let cases = [("lasker", MAX_MISERE_MATCHES), ("nim,grundy", MAX_MIXED_MISERE_MATCHES)];
    for (game, most) in cases {
        let open = |total: u32| {
            Registry::ALL.read_link(&format!("game={game}&heaps=9-{}&rule=misere", total - 9))
        };
        assert!(open(most).is_ok());
        let refusal = SetupError::MisereTooLarge { most, given: most + 1 };
        assert_eq!(open(most + 1), Err(LinkError::Setup(refusal)));
    }
}

#[test]
fn the_largest_searches_go_in_slices_and_need_no_more_after_the_start() {
    let many_games =
        |count: u32| join((0..count).map(|code| format!("octal:0.{:o}", 0o1770 - 37 * code)), ",");
    let links = [
        "game=lasker&heaps=40".to_owned(),
        format!("game={}&heaps=6-6-6-6", many_games(4)),
        format!("game={}&heaps={}", many_games(24), join([1; 24], "-")),
    ];
    let mut rng = Rng::with_seed(1);
    let slices = links.map(|link| {
        let mut position = position(&format!("{link}&rule=misere"));
        let slices = (1..).find(|_| position.prepare(&mut Effort::of(400_000)).is_ready()).unwrap();
        while let Some(mv) = position.random_move(&mut rng) {
            position.play(mv).unwrap();
            assert!(position.is_prepared(), "{position:?}");
        }
        slices
    });
    assert!(slices[0] > 10 && slices.iter().all(|&count| count < 400), "{slices:?}");
}
