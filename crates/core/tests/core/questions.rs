//! Questions about any game.

use nim_core::teach::{Question, Reply, Slip};
use nim_core::{AnyGame, AnyMove, Registry};

fn game(link: &str) -> AnyGame {
    Registry::ALL.read_link(link).unwrap().unwrap().game
}

#[test]
fn hidden_heaps_are_values_and_each_counts_once() {
    for (link, sizes, verdict) in [
        ("game=silver&board=2-5-6-9", &[2, 2][..], Ok(())),
        ("game=silver&board=2-5-6-9", &[2], Err(Slip::HeapsMissing(1))),
        ("game=silver&board=2-5-6-9", &[2, 2, 2], Err(Slip::NoSuchHeap(2))),
        ("game=mock-turtles&board=THTH", &[7, 2], Ok(())),
        ("game=nimble&board=0-3", &[3], Ok(())),
        ("game=chomp&board=3-3", &[], Err(Slip::OffQuestion)),
    ] {
        let reply = Reply::Heaps(sizes.into());
        assert_eq!(Question::HiddenHeaps.check(&mut game(link), reply), verdict, "{link}");
    }
}

#[test]
fn a_losing_move_stays_with_its_answer_and_an_illegal_one_changes_nothing() {
    let start = game("game=nimble&board=2-5");
    let after = |question: Question, mv: &str| {
        let mut game = start.clone();
        (question.check(&mut game, Reply::Move(AnyMove::of(&mv))), game.history().len())
    };
    assert_eq!(after(Question::WinningMove, "5-2"), (Ok(()), 1));
    let answer = Some(AnyMove::of(&"2-1"));
    assert_eq!(after(Question::WinningMove, "5-1"), (Err(Slip::MissedWin(answer)), 1));
    assert!(matches!(after(Question::WinGame, "4-1"), (Err(Slip::Illegal(_)), 0)));
    assert_eq!(after(Question::HiddenHeaps, "5-2"), (Err(Slip::OffQuestion), 0));
}
