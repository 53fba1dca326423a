//! The program that chose the mysteries.

use std::collections::BTreeSet;

use nim_core::puzzles::{Family, Mystery};
use nim_core::teach::Attempt;
use nim_core::written::{Analysis, Rulebook};
use nim_core::{Effort, Outlook, Rng, Rule};

use super::{MONDAY, days, solution};

const WEEKS: usize = 110;
/// A pattern must hold far beyond the starts that are played.
const CHECKED: u32 = 200;
/// A pattern comes at most this often, and never twice in a season.
const MOST_ALIKE: usize = 5;
const SEASON: usize = 13;

/// Each way to pick so many numbers up to `most`, in rising order.
fn picks(count: usize, most: u32) -> Vec<Vec<u32>> {
    let numbers =
        |bits: u32| Vec::from_iter((1..=most).filter(|number| bits >> (number - 1) & 1 == 1));
    (0..1 << most).map(numbers).filter(|numbers| numbers.len() == count).collect()
}

fn candidates(family: Family) -> Vec<Mystery> {
    let pairs = |firsts: Vec<Vec<u32>>, seconds: Vec<Vec<u32>>| {
        Vec::from_iter(
            firsts
                .iter()
                .flat_map(|first| seconds.iter().map(|second| [&first[..], second].concat())),
        )
    };
    let mut all = match family {
        Family::Take => [picks(2, 6), picks(3, 7)].concat(),
        Family::Parity => pairs(picks(2, 5), picks(2, 5)),
        Family::Avoid => pairs(picks(1, 5), picks(1, 9)),
        Family::Bonus => pairs(picks(2, 4), pairs(picks(1, 6), picks(1, 7))),
        Family::Halve => [picks(2, 5), picks(3, 5)].concat(),
        Family::Powers => pairs(picks(1, 5), picks(1, 9)),
        Family::Share => picks(1, 3),
    };
    // Out go those that say something twice or in vain, that force every move, or that the gallery or the journey has.
    all.retain(|it| match (family, &it[..]) {
        (Family::Take, [1, 3, 4] | [1, 2, 6]) | (Family::Avoid, [2, 3]) => false,
        (Family::Take, [.., last]) => *last as usize > it.len(),
        (Family::Parity, _) => it[..2] != it[2..],
        (Family::Avoid, &[most, avoided]) => most > 1 && avoided > 2,
        (Family::Bonus, &[a, b, multiple, bonus]) => multiple > 2 && ![a, b].contains(&bonus),
        (Family::Powers, &[base, other]) => {
            base > 1 && (0..4).all(|power| base.pow(power) != other)
        }
        _ => true,
    });
    all.sort_by_key(|numbers| numbers.iter().sum::<u32>());
    let rules = |numbers: Vec<u32>| {
        [Rule::Normal, Rule::Misere].map(|rule| Mystery { family, numbers: numbers.clone(), rule })
    };
    all.into_iter().flat_map(rules).collect()
}

fn lost_starts(mystery: &Mystery) -> Vec<u32> {
    let rules: Rulebook = mystery.lines().parse().unwrap();
    let start = |size: u32| rules.read_start(&size.to_string()).unwrap();
    let mut analysis = Analysis::new(&rules, mystery.rule, &start(CHECKED));
    (1..=CHECKED)
        .filter(|&size| {
            analysis.outlook(&start(size), &mut Effort::endless()) == Ok(Outlook::Losing)
        })
        .collect()
}

/// A person can find it if the starts on trial show it three times over: a few remainders that
/// are no mere odd and even, or gaps that double.
fn is_findable(lost: &[u32]) -> bool {
    let shown = lost.iter().filter(|size| Mystery::TRIED.contains(size)).count();
    let repeats = |period: u32| {
        (3..=CHECKED - period).all(|size| lost.contains(&size) == lost.contains(&(size + period)))
    };
    let is_periodic = |period: u32| {
        let each_time = (3..3 + period).filter(|size| lost.contains(size)).count() as u32;
        period > 2 && (1..=2).contains(&each_time) && 2 * each_time <= period
    };
    let doubles = lost.windows(3).all(|it| it[2] - it[1] == 2 * (it[1] - it[0]));
    let is_proved = lost.iter().any(|size| Mystery::PROVING.contains(size));
    shown >= 3 && is_proved && (1..=8).find(|&period| repeats(period)).map_or(doubles, is_periodic)
}

/// The families take turns, each with its plainest rule that is findable and has a fresh pattern.
fn choose() -> Vec<Mystery> {
    let findable = |family| {
        let all = candidates(family).into_iter().map(|mystery| (lost_starts(&mystery), mystery));
        Vec::from_iter(all.filter(|(lost, _)| is_findable(lost)))
    };
    let (mut families, mut chosen) = (Family::ALL.map(findable), Vec::<(Vec<u32>, Mystery)>::new());
    for turn in 0..WEEKS * Family::ALL.len() {
        let is_fresh = |(lost, _): &(Vec<u32>, Mystery)| {
            let alike = Vec::from_iter(
                chosen.iter().rev().enumerate().filter(|(_, it)| it.0 == *lost).map(|it| it.0),
            );
            alike.len() < MOST_ALIKE && alike.iter().all(|&weeks_ago| weeks_ago >= SEASON)
        };
        let family = &mut families[turn % Family::ALL.len()];
        chosen.extend(family.iter().position(is_fresh).map(|place| family.remove(place)));
    }
    chosen.into_iter().take(WEEKS).map(|(_, mystery)| mystery).collect()
}

#[test]
fn the_list_is_what_the_program_keeps() {
    let chosen = choose();
    assert!(
        Mystery::all().eq(chosen.clone()),
        "it keeps:\n{}",
        nim_core::notation::join(chosen, "\n")
    );
}

#[test]
fn no_rule_repeats_within_two_years_and_each_can_be_proved() {
    let (mut seen, mut rng) = (BTreeSet::new(), Rng::with_seed(1));
    for monday in days().step_by(7).take(WEEKS) {
        let mystery = Mystery::of_week(monday);
        assert!(seen.insert((mystery.lines(), mystery.rule as u8)), "{monday}");
        let inquiry = mystery.inquiry("A", "B").unwrap();
        let proof = Mystery::proof(&inquiry, monday, 0).unwrap();
        assert!(Mystery::PROVING.contains(&proof.position().start().pieces().parse().unwrap()));
        assert!(solution(Attempt::new(proof), &mut rng).len() <= 64, "{mystery}");
    }
    let of_day = |day| Mystery::of_week(days().nth(day).unwrap());
    assert!(
        of_day(0) == of_day(6)
            && of_day(6) != of_day(7)
            && days().nth(6).unwrap().monday() == MONDAY
    );
}
