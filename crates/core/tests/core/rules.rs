use nim_core::{Change, Grounds, Mistake, Outlook, Player, Seats, bundles};

use crate::{game, mv, position};

#[test]
fn taking_the_last_match_loses_in_misere() {
    assert_eq!(game("heaps=3&rule=misere&moves=A3").winner(), Some(Player::Two));
    assert_eq!(game("heaps=3&moves=A3").winner(), Some(Player::One));
}

#[test]
fn a_refused_move_names_its_cause_and_changes_nothing() {
    let cases = [
        ("heaps=3-0", "A0", "a move must take at least 1 match"),
        ("heaps=3-0", "A4", "heap A has only 3 matches"),
        ("heaps=1", "A99999999999", "heap A has only 1 match"),
        ("heaps=3-0", "B1", "heap B is empty"),
        ("heaps=3-0", "C1", "there is no heap C"),
        ("heaps=3&moves=A3", "A1", "the game is already over"),
        ("heaps=3-3", "A:B1", "this game has no such move"),
        ("heaps=3", "A1@2", "heap A follows the rules of nim, which do not allow it"),
        ("heaps=9&game=upto:3", "A4", "heap A follows the rules of upto:3, which do not allow it"),
        (
            "heaps=9&game=take:1-3-4",
            "A2",
            "heap A follows the rules of take:1-3-4, which do not allow it",
        ),
        (
            "heaps=9&game=squares",
            "A8",
            "heap A follows the rules of squares, which do not allow it",
        ),
        ("heaps=9&game=kayles", "A3", "heap A follows the rules of kayles, which do not allow it"),
        ("heaps=9&game=kayles", "A2@9", "heap A has only 9 matches"),
        ("heaps=9&game=kayles", "A1@0", "the matches in a row are counted from 1"),
        ("heaps=8&game=grundy", "A/4", "heap A follows the rules of grundy, which do not allow it"),
        ("heaps=8&game=grundy", "A/8", "heap A follows the rules of grundy, which do not allow it"),
        ("heaps=8&game=grundy", "A1", "heap A follows the rules of grundy, which do not allow it"),
        ("heaps=5-2&game=wythoff", "A:B3", "heap B has only 2 matches"),
    ];
    for (fragment, text, cause) in cases {
        let mut played = game(fragment);
        assert_eq!(played.play(mv(text)).unwrap_err().to_string(), cause);
        assert_eq!(played, game(fragment));
    }
    assert!("A 1".parse::<nim_core::Move>().is_err());
}

#[test]
fn heaps_around_a_byte() {
    let start = position("heaps=255-256-257");
    assert_eq!(start.assess().nim_sum, Some(254));
    assert_eq!(start.winning_moves(), [mv("A254")]);
    assert_eq!(bundles::split(257), [256, 1]);
    assert_eq!(bundles::columns(255).len() + 1, bundles::columns(256).len());
}

#[test]
fn three_singles_lose_in_misere_though_the_nim_sum_is_one() {
    let analysis = position("heaps=1-1-1&rule=misere").assess();
    assert_eq!(
        (analysis.outlook, analysis.grounds, analysis.nim_sum),
        (Outlook::Losing, Grounds::Singles(3), Some(1))
    );
}

#[test]
fn a_split_names_its_right_part_and_keeps_the_gap() {
    let heaps = |fragment| {
        let describe = |heap: &nim_core::Heap| format!("{}{}+{}", heap.id, heap.offset, heap.size);
        position(fragment).heaps().unwrap().iter().map(describe).collect::<Vec<_>>()
    };
    assert_eq!(heaps("heaps=9-2&game=kayles&moves=A2@3"), ["A0+2", "C4+5", "B0+2"]);
    assert_eq!(heaps("heaps=9&game=kayles&moves=A1@1.A2"), ["A1+6"]);
    assert_eq!(heaps("heaps=9&game=grundy&moves=A/7.A/3"), ["A0+3", "C3+4", "B7+2"]);
}

#[test]
fn a_game_can_end_with_matches_left() {
    let over = game("heaps=4&game=take:3&moves=A3");
    assert_eq!(
        (over.position().sizes(), over.turn(), over.winner()),
        (vec![1], None, Some(Player::One))
    );
}

#[test]
fn undo_returns_to_the_persons_previous_turn() {
    let mut played = game("first=computer&moves=A1.B1.C1.A1");
    for moves in [3, 1, 1] {
        Seats::against(played.setup().opponent).undo(&mut played);
        assert_eq!((played.history().len(), played.turn()), (moves, Some(Player::One)));
    }
    assert!(!Seats::against(played.setup().opponent).can_undo(&played));
    for moves in [3, 4, 4] {
        Seats::against(played.setup().opponent).redo(&mut played);
        assert_eq!(played.history().len(), moves);
    }
}

#[test]
fn friends_undo_one_move_and_a_new_move_ends_redo() {
    let mut played = game("vs=friend&moves=A1.B1");
    Seats::against(played.setup().opponent).undo(&mut played);
    assert!(played.can_redo());
    played.play(mv("C1")).unwrap();
    assert_eq!(played, game("vs=friend&moves=A1.C1"));
}

#[test]
fn known_errors_are_named() {
    let cases = [
        ("heaps=3-4-5", "C2", Some(Mistake::SubtractedNimSum(2))),
        ("heaps=3-4-5", "A3", Some(Mistake::TookTooMany(2))),
        ("heaps=3-4-5", "A1", Some(Mistake::TookTooFew(2))),
        ("heaps=3-4-5", "B1", Some(Mistake::WrongHeap)),
        ("heaps=3-4-5", "A2", None),
        ("heaps=1-1-2&rule=misere", "C2", Some(Mistake::PlayedAsNormal)),
        ("heaps=1-2&rule=misere", "B1", Some(Mistake::PlayedAsNormal)),
        ("heaps=2-2", "A1", None),
    ];
    for (fragment, text, expected) in cases {
        assert_eq!(Mistake::of(&position(fragment), &mv(text)), expected, "{text} in {fragment}");
    }
}

#[test]
fn a_hint_mentions_a_win_that_raises_a_value() {
    let hint = position("heaps=7-2&game=take:1-3-4,nim").hint().unwrap();
    let raising = hint.raising.unwrap();
    assert_eq!((hint.best.mv, raising.from, raising.to), (mv("B2"), 0, 2));
}

#[test]
fn a_preview_of_a_split_gives_both_parts_one_value() {
    let preview = Change::of(&position("heaps=2-7&game=kayles"), &mv("B2@3")).unwrap();
    assert_eq!((preview.row, preview.value, preview.nim_sum), (1, 1, 3));
    assert_eq!(Change::of(&position("heaps=2"), &mv("A3")), None);
}
