use std::collections::BTreeSet;

use nim_core::puzzles::{CHAPTER_LEVELS, LEVELS, level};
use nim_core::teach::{Answer, Attempt, Exercise, Fault, Phase, Question, moves_needed};
use nim_core::{Level, Outlook, Player, Position, Rng, Rule};

use super::next_answer;
use crate::{all_sizes, mv, position};

const BEGINNERS: u32 = 200;

fn levels() -> impl Iterator<Item = (u32, Exercise)> {
    (1..=LEVELS).map(|number| (number, level(number).unwrap_or_else(|| panic!("level {number}"))))
}

/// Of a hundred beginners, how many make a mistake. Each plays like Easy, and guesses the rest.
fn failures(exercise: &Exercise) -> u32 {
    let mut rng = Rng::with_seed(1);
    let mut fails = || {
        let mut attempt = Attempt::new(exercise.clone());
        while attempt.phase() != Phase::Solved && attempt.misses() == 0 {
            attempt.take_back();
            let beginner = |rng: &mut Rng| match attempt.phase() {
                Phase::Choosing => Some(Answer::Start([Player::One, Player::Two][rng.usize(..2)])),
                _ if exercise.question == Question::MakeLost => {
                    let mut sizes = attempt.position().sizes();
                    let row = rng.usize(..sizes.len());
                    sizes[row] =
                        sizes[row].saturating_add_signed([-3, -2, -1, 1, 2, 3][rng.usize(..6)]);
                    Some(Answer::Sizes(sizes))
                }
                _ => Level::Easy.choose_move(attempt.position(), rng).map(Answer::Move),
            };
            attempt.answer(next_answer(&attempt, &mut rng, beginner));
        }
        attempt.misses() > 0
    };
    (0..BEGINNERS).filter(|_| fails()).count() as u32 * 100 / BEGINNERS
}

/// With `--nocapture` it prints the measures that the levels were ordered by.
#[test]
fn each_chapter_starts_within_anyones_reach_and_ends_beyond_luck() {
    let mut misfits = Vec::new();
    for (number, exercise) in levels() {
        let (start, failures) = (exercise.position(), failures(&exercise));
        let (wins, moves) = (start.winning_moves().len(), start.moves().count());
        println!(
            "{number} {:?} {start:?}: {wins} of {moves} win, {failures}% fail",
            exercise.question
        );
        let fits = match number % CHAPTER_LEVELS {
            1 => failures <= 50,
            0 => failures >= 95,
            _ => true,
        };
        misfits.extend((!fits).then_some((number, failures)));
    }
    assert_eq!(misfits, []);
}

#[test]
fn each_level_is_as_it_is_stated() {
    let mut misfits = Vec::new();
    for (number, exercise) in levels() {
        let start = exercise.position();
        let by_trial = start.moves().filter(|mv| start.is_winning_move(mv)).count();
        let is_true = match exercise.question {
            Question::ChooseAndBeatHard => true,
            Question::EveryWin => by_trial > 1 && by_trial == start.winning_moves().len(),
            Question::WinWithin(most) => {
                let is_slow = |mv| moves_needed(&start.after(mv).unwrap()) >= most;
                most == moves_needed(start) && start.winning_moves().iter().any(is_slow)
            }
            _ => start.outlook() == Outlook::Winning,
        };
        misfits.extend((!is_true).then(|| (number, by_trial, moves_needed(start))));
    }
    assert_eq!(misfits, []);
    assert!(level(0).is_none() && level(LEVELS + 1).is_none());
    assert!(BTreeSet::from_iter(levels().map(|(_, it)| it.position().kind().key)).len() >= 10);
    assert_eq!(
        BTreeSet::from_iter(levels().map(|(_, it)| format!("{it:?}"))).len(),
        LEVELS as usize
    );
}

/// Whether the player to move can force a win in so many moves of their own. It asks no solver.
fn wins_within(position: &Position, moves: u32) -> bool {
    let is_misere = position.rule() == Rule::Misere;
    let after = |position: &Position| {
        Vec::from_iter(position.moves().map(|mv| position.after(&mv).unwrap()))
    };
    let is_lost = |next: &Position| match next.is_over() {
        true => !is_misere,
        false => after(next).iter().all(|back| wins_within(back, moves - 1)),
    };
    if position.is_over() { is_misere } else { moves > 0 && after(position).iter().any(is_lost) }
}

#[test]
fn the_fewest_moves_agree_with_a_plain_search() {
    let starts = all_sizes(3, 3)
        .flat_map(|sizes| [Rule::Normal, Rule::Misere].map(|rule| Position::nim(&sizes, rule)));
    let starts =
        starts.flatten().chain(["game=wythoff&heaps=7-9", "game=squares&heaps=14"].map(position));
    for start in starts.filter(|start| start.outlook() == Outlook::Winning) {
        assert_eq!(
            (0..).find(|&moves| wins_within(&start, moves)),
            Some(moves_needed(&start)),
            "{start:?}"
        );
    }
}

#[test]
fn a_wrong_answer_is_shown_and_taken_back() {
    let attempt = |link, question, words: &str| {
        Attempt::replayed(
            Exercise::new(position(link), question),
            words.split(' ').filter_map(Answer::read),
        )
    };
    let slow = attempt("heaps=2-6-7", Question::WinWithin(7), "A1");
    assert_eq!((slow.fault(), slow.phase()), (Some(&Fault::TooSlow(8)), Phase::Showing));
    assert_eq!(slow.right_answer(), Some(Answer::Move(mv("C3"))));

    let some = attempt("heaps=3-5-7", Question::EveryWin, "A1 A2 A1 B1");
    assert_eq!((some.tries_wanted(), some.misses()), (1, 1));
    assert_eq!(attempt("heaps=3-5-7", Question::EveryWin, "C1 A1 B1").phase(), Phase::Solved);

    let spoil = |words| attempt("heaps=3-4-5", Question::MakeLost, words);
    assert_eq!(spoil("#:3,4,6").fault(), Some(&Fault::MissedWin));
    assert_eq!(spoil("#:3,4,6 #:3,4,7").phase(), Phase::Solved);
    for words in ["#:1,2,3", "#:3,4,5", "#:4,4"] {
        assert_eq!(spoil(words).fault(), Some(&Fault::OffQuestion));
    }
}
