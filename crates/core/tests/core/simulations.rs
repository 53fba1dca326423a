//! The rates in `docs/opponents.md`; `--nocapture` prints them.

use nim_core::teach::{Exam, ExamState};
use nim_core::{Game, Level, Rng};

use crate::players::{self, Strategy, play_out, sit_round};

const TRIALS: u32 = 10_000;

fn percent(mut trial: impl FnMut(&mut Rng) -> bool) -> f64 {
    let mut rng = Rng::with_seed(1901);
    (0..TRIALS).filter(|_| trial(&mut rng)).count() as f64 * 100.0 / f64::from(TRIALS)
}

fn win_rates(name: &str, person: Strategy) -> [f64; 3] {
    let rate = |level| percent(|rng| play_out(&mut Game::default(), person, level, rng));
    let rates = [Level::Easy, Level::Medium, Level::Hard].map(rate);
    println!("{name} beats Easy, Medium, Hard: {rates:.1?} %");
    rates
}

/// Every model is given the right choice of who starts, which only helps it.
fn pass_rate(name: &str, person: Strategy) -> f64 {
    let rate = percent(|rng| {
        let mut exam = Exam::new(rng);
        loop {
            sit_round(&mut exam, person, rng);
            if exam.state() != ExamState::Won {
                return exam.state() == ExamState::Passed;
            }
            exam.advance(rng);
        }
    });
    println!("{name} passes the final test: {rate:.2} %");
    rate
}

#[test]
fn a_beginner_mostly_beats_easy_and_sometimes_medium() {
    let [easy, medium, hard] = win_rates("beginner", players::beginner);
    assert!(easy >= 60.0 && (25.0..=45.0).contains(&medium) && hard < 10.0);
}

#[test]
fn the_levels_are_in_order_against_a_random_player() {
    let [easy, medium, hard] = win_rates("random", players::random);
    assert!(easy > medium && medium > hard);
}

#[test]
fn a_perfect_player_always_wins_and_passes() {
    assert_eq!(win_rates("perfect", players::perfect), [100.0; 3]);
    assert_eq!(pass_rate("perfect", players::perfect), 100.0);
}

#[test]
fn half_a_method_does_not_pass_the_final_test() {
    assert!(pass_rate("random", players::random) < 1.0);
    assert!(pass_rate("pairer", players::pairer) < 1.0);
    assert!(pass_rate("never switches", players::never_switches) < 1.0);
}
