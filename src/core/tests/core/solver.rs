//! The solver, hints and review against the exhaustive search.

use std::collections::BTreeSet;

use nim_core::{Clue, Game, Outlook, Position, Rule, Setup, Variant, Verdict};

use crate::all_sizes;
use crate::exhaustive::Search;

const BOTH_RULES: &[Rule] = &[Rule::Normal, Rule::Misere];

/// Checks every board of these heaps, and returns how many there were.
fn check_all(games: &str, heaps: u32, largest: u32, rules: &[Rule]) -> usize {
    let games: Vec<Variant> = games.split(',').map(|name| name.parse().unwrap()).collect();
    let mut checked = 0;
    for &rule in rules {
        let mut search = Search::new(&games, rule);
        for sizes in all_sizes(heaps, largest) {
            if let Ok(position) = Position::new(&sizes, &games, rule) {
                check_solver(&position, &mut search);
                check_advice(&position, &mut search);
                checked += 1;
            }
        }
    }
    checked
}

fn check_solver(position: &Position, search: &mut Search) {
    assert_eq!(position.outlook() == Outlook::Winning, search.wins(position), "{position:?}");
    let after = |mv| position.after(mv).unwrap();
    let reached: BTreeSet<_> = position.moves().map(|mv| search.board(&after(mv))).collect();
    assert_eq!(reached, search.successors(&search.board(position)), "{position:?}");

    let winning: Vec<_> = position.moves().filter(|&mv| !search.wins(&after(mv))).collect();
    assert_eq!(position.winning_moves(), winning, "{position:?}");
}

fn check_advice(position: &Position, search: &mut Search) {
    let can_win = search.wins(position);
    assert_eq!(position.hint().is_some(), can_win, "{position:?}");
    if let Some(hint) = position.hint() {
        assert!(!search.wins(&position.after(hint.best.mv).unwrap()), "{position:?}");
        assert_eq!(hint.other_wins + 1, position.winning_moves().len());
        if let Clue::Column { heaps, .. } = hint.clue {
            assert!(heaps.contains(&hint.best.mv.heap().unwrap()), "{position:?}");
            assert!(
                heaps.iter().all(|&id| position.winning_moves().iter().any(|mv| mv.touches(id)))
            );
        }
    }
    if let (Some(listed), [(game, size)]) = (position.losing_sizes(), &search.board(position)[..]) {
        let lost = (0..*size).filter(|&smaller| !search.mover_wins(&vec![(*game, smaller)]));
        assert_eq!(listed, Vec::from_iter(lost), "{position:?}");
    }
    for mv in position.moves() {
        let mut game = Game::new(Setup { start: position.clone(), ..Setup::default() });
        game.play(mv).unwrap();
        let expected = match (can_win, search.wins(game.position())) {
            (false, _) => Verdict::NoWin,
            (true, false) => Verdict::KeptWin,
            (true, true) => Verdict::MissedWin,
        };
        assert_eq!(game.verdicts(), [expected], "{mv} in {position:?}");
        assert!(position.mistake(mv).is_none() || expected == Verdict::MissedWin);
    }
}

#[test]
fn nim_up_to_five_heaps_of_seven() {
    for heaps in 1..=5 {
        assert_eq!(check_all("nim", heaps, 7, BOTH_RULES), 2 * (8_usize.pow(heaps) - 1));
    }
}

#[test]
fn take_one_to_k() {
    for most in 1..=5 {
        assert!(check_all(&format!("upto:{most}"), 3, 11, BOTH_RULES) > 3000);
    }
}

#[test]
fn every_set_of_counts_up_to_six() {
    for members in 1..64 {
        let counts: Vec<_> = (1..=6).filter(|count| members >> (count - 1) & 1 == 1).collect();
        let game = format!("take:{}", nim_core::notation::join(counts, "-"));
        assert!(check_all(&game, 2, 20, BOTH_RULES) > 800);
    }
}

#[test]
fn squares() {
    assert!(check_all("squares", 2, 40, BOTH_RULES) > 3000);
    assert!(check_all("squares", 3, 12, BOTH_RULES) > 3000);
}

#[test]
fn kayles() {
    assert!(check_all("kayles", 3, 7, &[Rule::Normal]) > 500);
    assert_eq!(check_all("kayles", 1, 24, &[Rule::Normal]), 24);
}

#[test]
fn grundys_game() {
    assert!(check_all("grundy", 2, 14, &[Rule::Normal]) > 200);
    assert_eq!(check_all("grundy", 1, 28, &[Rule::Normal]), 26);
}

#[test]
fn wythoffs_game() {
    assert!(check_all("wythoff", 2, 40, BOTH_RULES) > 3000);
}

#[test]
fn mixed_boards() {
    assert!(check_all("nim,upto:3,take:2-5-7,squares", 4, 8, BOTH_RULES) > 10_000);
    assert!(check_all("kayles,grundy,take:1-3-4,nim", 4, 6, &[Rule::Normal]) > 2000);
}
