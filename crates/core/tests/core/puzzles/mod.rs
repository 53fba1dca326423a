//! Every puzzle can be won as stated, and what is won is kept.

mod journey;
mod keeping;
mod mysteries;

use nim_core::puzzles::{Sprint, Tier};
use nim_core::teach::{Answer, Attempt, Date, Phase};
use nim_core::{Outlook, Rng};

const MONDAY: Date = Date { year: 2027, month: 1, day: 4 };

fn days() -> impl Iterator<Item = Date> {
    std::iter::successors(Some(MONDAY), |day| Some(day.next()))
}

/// Hard's reply if one is due, and otherwise what `learner` says.
fn next_answer(
    attempt: &Attempt,
    rng: &mut Rng,
    learner: impl FnOnce(&mut Rng) -> Option<Answer>,
) -> Answer {
    match attempt.awaits_reply() {
        true => attempt.question().reply(attempt.position(), rng).map(Answer::Move),
        false => learner(rng),
    }
    .unwrap_or_else(|| panic!("nothing to do in {:?}", attempt.exercise()))
}

/// The answers of a try with no mistake.
fn solution(mut attempt: Attempt, rng: &mut Rng) -> Vec<Answer> {
    while attempt.phase() != Phase::Solved {
        attempt.answer(next_answer(&attempt, rng, |_| attempt.right_answer()));
        assert_eq!(attempt.fault(), None, "{:?}", attempt.exercise());
    }
    attempt.answers().into()
}

#[test]
fn every_daily_has_one_winning_move_and_the_hard_ones_grow_through_the_week() {
    let (mut rng, mut lengths, mut plain) = (Rng::with_seed(1), [0; 7], Vec::new());
    for (day, tier) in days().take(7 * 9 * 6).flat_map(|day| Tier::ALL.map(|tier| (day, tier))) {
        let exercise = tier.exercise(day);
        let start = exercise.position().clone();
        assert_eq!(start.moves().filter(|mv| start.is_winning_move(mv)).count(), 1, "{start:?}");
        let length = solution(Attempt::new(exercise), &mut rng).len();
        if tier == Tier::Hard {
            plain.extend((start.kind().key == "nim").then_some(day));
            lengths[day.weekday() as usize] += length;
        }
    }
    assert_eq!(plain, []);
    assert!(lengths.is_sorted() && lengths[6] > 2 * lengths[0], "{lengths:?}");
}

#[test]
fn a_sprint_starts_gently_and_a_miss_costs_time() {
    for seed in [0, 4711, u32::MAX] {
        let mut sprint = Sprint::replayed(seed, []);
        let positions = Vec::from_iter((0..60).map(|index| sprint.position(index)));
        assert!(positions.iter().all(|it| it.outlook() == Outlook::Winning));
        assert!(positions.windows(2).all(|pair| pair[0] != pair[1]));
        assert!(positions.iter().map(|it| it.sizes().len()).is_sorted());
        assert_eq!([0, 1, 59].map(|index| positions[index].sizes().len()), [1, 2, 5]);
        sprint.play(positions[0].winning_moves().remove(0));
        sprint.play(positions[1].moves().find(|mv| !positions[1].is_winning_move(mv)).unwrap());
        assert_eq!(
            (sprint.score(), sprint.misses(), sprint.time_left(1_000)),
            (1, &[1][..], 169_000)
        );
    }
}
