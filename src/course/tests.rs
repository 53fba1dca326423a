//! Every step of every lesson, against the core.

use nim_core::teach::{Answer, Attempt, Bundle, Phase, Question};
use nim_core::{Level, Player, Position, Registry, Rng, bundles};

use super::{HEAP_SIZES, LESSONS, Shows, Step};
use crate::words::feedback::Tutor;

fn steps() -> impl Iterator<Item = &'static Step> {
    LESSONS.iter().flat_map(|lesson| lesson.steps)
}

/// Everything that the screen lets a learner do.
fn answers(step: &Step, position: &Position) -> Vec<Answer> {
    let sizes = position.sizes();
    let numbers = |count: usize| (0..count as u32).map(Answer::Number).collect();
    match step.question {
        Question::ChooseStart => vec![Answer::Start(Player::One), Answer::Start(Player::Two)],
        Question::Quiz(_) => numbers(step.options.len()),
        Question::HeapToChange => numbers(sizes.len()),
        Question::Digits(_) | Question::NimSum | Question::Value => numbers(16),
        Question::HighestOddColumn => [1, 2, 4].map(Answer::Number).into(),
        Question::HiddenHeaps => {
            let chosen = |set: u32| HEAP_SIZES.filter(|size| set >> (size - 1) & 1 == 1).collect();
            (0..1 << HEAP_SIZES.end()).map(chosen).map(Answer::Sizes).collect()
        }
        Question::Cancel => {
            let tied = |(row, &size): (usize, &u32)| {
                bundles::split(size).into_iter().map(move |worth| Bundle { row, worth })
            };
            let all: Vec<_> = sizes.iter().enumerate().flat_map(tied).collect();
            all.iter()
                .flat_map(|&one| all.iter().map(move |&other| Answer::Pair(one, other)))
                .collect()
        }
        _ => position.moves().map(Answer::Move).collect(),
    }
}

/// Solves a step by trying every answer at every turn, and returns how many were refused.
fn solve(step: &Step, rng: &mut Rng) -> usize {
    assert!(Registry::ALL.read_link(step.board).unwrap().is_some());
    let tutor =
        Tutor { options: step.options, knows_table: step.shows >= Shows::Digits, is_terse: false };
    let (mut attempt, mut refused, ask) = (Attempt::new(step.exercise()), 0, step.ask.text());
    while attempt.phase() != Phase::Solved {
        attempt.take_back();
        if attempt.awaits_reply() {
            attempt.answer(Answer::Move(Level::Hard.choose_move(attempt.position(), rng).unwrap()));
            continue;
        }
        let mut accepted = Vec::new();
        for answer in answers(step, attempt.position()) {
            let mut next = attempt.clone();
            next.answer(answer.clone());
            let Some(reason) = tutor.correction(&next) else {
                accepted.push(next);
                continue;
            };
            assert!(reason.trim().len() > 20, "no reason for {answer} in {ask}");
            assert_ne!(next.phase(), Phase::Solved, "{answer} solves {ask}");
            refused += 1;
        }
        // In a disguise, the praise after a single answer names it, so there must be no other.
        let is_named = attempt.position().heaps().is_none() && !step.question.has_opponent();
        assert!(!is_named || accepted.len() == 1, "{ask}");
        attempt = rng.choice(accepted).unwrap_or_else(|| panic!("no answer to {ask}"));
    }
    refused
}

#[test]
fn every_step_can_be_solved_and_refuses_wrong_answers() {
    let mut rng = Rng::with_seed(3);
    for step in steps() {
        let refused: usize = (0..20).map(|_| solve(step, &mut rng)).sum();
        assert!(refused > 0, "nothing is wrong in {}", step.ask.text());
    }
}

#[test]
fn every_step_is_short_and_only_wrong_options_have_objections() {
    for step in steps() {
        assert!(step.ask.text().split_whitespace().count() <= 55, "{}", step.ask.text());
        for (index, option) in (0..).zip(step.options) {
            assert_eq!(option.objection.is_none(), step.question == Question::Quiz(index));
        }
    }
}
