//! Slow work advances only by the effort that it is given, and is never thrown away.

use nim_core::{Effort, Position, Readiness};

use crate::position;

/// The percentage shown after each slice, when the positions take turns.
fn by_turns<const N: usize>(positions: &[Position; N]) -> [Vec<u32>; N] {
    let mut shown = [const { Vec::new() }; N];
    while !positions.iter().all(Position::is_prepared) {
        for (position, shown) in positions.iter().zip(&mut shown) {
            if let Readiness::Working(percent) = position.prepare(&mut Effort::of(200_000)) {
                shown.push(percent);
            }
            assert!(shown.len() < 2000, "{position:?} is never ready");
        }
    }
    shown
}

#[test]
fn jobs_that_take_turns_all_finish_show_progress_and_are_remembered() {
    let links = [
        "game=lasker&rule=misere&heaps=40",
        "game=grundy&rule=misere&heaps=40",
        "game=lasker,kayles&rule=misere&heaps=12-12",
        "game=grundy&heaps=3000",
        "game=octal:0.4756475647564756&heaps=1000",
        "game=chomp&board=8x10",
    ];
    let positions = links.map(position);
    assert!(!positions.iter().any(Position::is_prepared), "opening a link does no slow work");
    for (link, shown) in links.iter().zip(by_turns(&positions)) {
        assert!(!shown.is_empty() && shown.is_sorted() && shown.last() < Some(&100), "{link}");
    }
    drop(positions);
    assert!(links.map(position).iter().all(Position::is_prepared));
}

#[test]
fn a_position_keeps_its_findings_however_many_others_are_opened() {
    let held = position("game=grundy&heaps=2000");
    held.prepare(&mut Effort::endless());
    for count in 1..300 {
        position(&format!("game=take:{count}&heaps=400")).assess();
    }
    assert!(held.is_prepared() && !position("game=grundy&heaps=2000").is_prepared());
}
