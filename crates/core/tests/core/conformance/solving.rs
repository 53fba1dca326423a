//! What one position says of itself: its moves, outlook, values, advice and review.

use std::collections::BTreeSet;

use nim_core::limits::MAX_WINS_LISTED;
use nim_core::{
    Change, Game, Grounds, HeapSum, Mistake, Move, Outlook, Position, Rule, Setup, Verdict,
};

use super::{Oracle, Search};

pub fn check<O: Oracle>(position: &Position, search: &mut Search<O>) {
    let options: Vec<_> = position.moves().map(|mv| (position.after(&mv).unwrap(), mv)).collect();
    let reached: BTreeSet<_> = options.iter().map(|(next, _)| O::state(next)).collect();
    assert_eq!(reached, O::next(&O::state(position)).into_iter().collect(), "{position:?}");
    assert_eq!(position.is_over(), options.is_empty(), "{position:?}");

    let can_win = search.wins(position);
    assert_eq!(position.outlook() == Outlook::Winning, can_win, "{position:?}");
    let winning = options.iter().filter(|(next, _)| !search.wins(next));
    let winning: Vec<_> = winning.map(|(_, mv)| mv.clone()).collect();
    let listed = position.winning_moves();
    if listed.len() < MAX_WINS_LISTED {
        assert_eq!(listed, winning, "{position:?}");
    } else {
        assert!(listed.iter().all(|mv| winning.contains(mv)), "{position:?}");
    }

    check_values(position, search);
    check_advice(position, &listed);
    check_losing_sizes(position, &options, search);
    for (_, mv) in &options {
        check_review(position, mv, &winning);
    }
}

fn check_values<O: Oracle>(position: &Position, search: &mut Search<O>) {
    let assessment = position.assess();
    let Some(nim_sum) = assessment.nim_sum else { return };
    assert_eq!(assessment.parts.iter().fold(0, |sum, part| sum ^ part.value), nim_sum);
    if !O::LOOPS {
        assert_eq!(nim_sum, search.value(&O::state(position)), "{position:?}");
    }
}

fn check_advice(position: &Position, winning: &[Move]) {
    let Some(advice) = position.hint() else {
        return assert!(winning.is_empty(), "no advice on {position:?}");
    };
    assert_eq!(advice.other_wins + 1, winning.len(), "{position:?}");
    assert!(position.gist(&advice.best.mv).unwrap().makes_progress, "{position:?}");
    for step in [&advice.best].into_iter().chain(&advice.raising) {
        assert!(winning.contains(&step.mv), "{position:?}");
        let by_values = position.assess().grounds != Grounds::Own;
        if let Some(change) = Change::of(position, &step.mv).filter(|_| by_values) {
            let from = position.assess().parts[change.row].value;
            assert_eq!((step.from, step.to), (from, change.value), "{position:?}");
        }
    }
    let part_of = |mv| position.gist(mv).unwrap().part;
    if let (Some(column), Some(best)) = (advice.column, part_of(&advice.best.mv)) {
        assert!(column.parts.contains(&best), "{position:?}");
        for part in column.parts {
            // Of Nimble's coins on one square, only the top one is listed as moving.
            let value = |name| position.assess().part(name).map(|part| part.value);
            let moves_it = |mv| part_of(mv).and_then(value) == value(part);
            assert!(winning.iter().any(moves_it), "{position:?}");
        }
    }
}

fn check_losing_sizes<O: Oracle>(
    position: &Position,
    options: &[(Position, Move)],
    search: &mut Search<O>,
) {
    let Some(losing) = position.downcast().and_then(HeapSum::losing_sizes) else { return };
    for (next, _) in options {
        let size = next.heaps().unwrap().largest();
        assert_eq!(losing.contains(&size), !search.wins(next), "{size} in {position:?}");
    }
}

fn check_review(position: &Position, mv: &Move, winning: &[Move]) {
    let (start, first) = (position.clone(), position.start().first);
    let mut game = Game::new(Setup { start, first, ..Setup::default() });
    game.play(mv.clone()).unwrap();
    let verdict = match (winning.is_empty(), winning.contains(mv)) {
        (true, _) => Verdict::NoWin,
        (_, true) => Verdict::KeptWin,
        (_, false) => Verdict::MissedWin,
    };
    assert_eq!(game.verdicts(), [verdict], "{mv} in {position:?}");

    let Some(mistake) = Mistake::of(position, mv) else { return };
    let mut alike = winning.iter().filter(|win| position.target_of(win) == position.target_of(mv));
    let count_of = |mv| position.shares_of(mv).first().map(|share| share.count());
    let mut wins_with = |count| alike.any(|win| count_of(win) == Some(count));
    let count = count_of(mv);
    let is_true = match mistake {
        Mistake::TookTooMany(right) => wins_with(right) && count > Some(right),
        Mistake::TookTooFew(right) => wins_with(right) && count < Some(right),
        Mistake::WrongHeap => alike.next().is_none(),
        Mistake::SubtractedNimSum(sum) => count == Some(sum) && position.assess().nim_sum == count,
        Mistake::PlayedAsNormal => {
            position.rule() == Rule::Misere && game.position().assess().nim_sum == Some(0)
        }
    };
    assert!(is_true && verdict == Verdict::MissedWin, "{mistake:?} for {mv} in {position:?}");
}
