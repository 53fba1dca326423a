use nim_core::puzzles::{LEVELS, Mystery, Puzzle, Sprint, Tier, level};
use nim_core::save::{MemoryDisk, Progress, Puzzles, Stars, Store, export, import};
use nim_core::session::{Study, study};
use nim_core::teach::{Answer, Attempt, Exercise};
use nim_core::{Player, Rng};

use super::{MONDAY, days, solution};

fn puzzles(store: &mut Store) -> Puzzles {
    store.load::<Progress>().puzzles
}

/// Each answer is given by a page that has just been loaded.
fn give(store: &mut Store, puzzle: Puzzle, exercise: &Exercise, answers: Vec<Answer>) {
    for answer in answers {
        let shown = Attempt::replayed(exercise.clone(), puzzles(store).answers(puzzle).to_vec());
        study(Study::Puzzle(puzzle, Box::new(shown), answer), store);
    }
}

fn solve(store: &mut Store, puzzle: Puzzle, exercise: &Exercise) {
    give(store, puzzle, exercise, solution(Attempt::new(exercise.clone()), &mut Rng::with_seed(2)));
    give(store, puzzle, exercise, vec![Answer::Afresh]);
}

#[test]
fn every_level_gives_all_three_stars() {
    for number in 1..=LEVELS {
        let store = &mut Store::new(MemoryDisk::default());
        solve(store, Puzzle::Level(number), &level(number).unwrap());
        assert_eq!(puzzles(store).stars(number).count(), 3, "level {number}");
    }
}

#[test]
fn a_mistake_or_a_hint_costs_its_star_until_the_level_has_been_solved() {
    let (store, exercise) = (&mut Store::new(MemoryDisk::default()), level(1).unwrap());
    give(store, Puzzle::Level(1), &exercise, vec![Answer::read("B2").unwrap(), Answer::Afresh]);
    study(Study::Hinted(1), store);
    solve(store, Puzzle::Level(1), &exercise);
    assert_eq!(puzzles(store).stars(1), Stars::SOLVED);
    solve(store, Puzzle::Level(1), &exercise);
    study(Study::Hinted(1), store);
    solve(store, Puzzle::Level(1), &exercise);
    assert_eq!(puzzles(store).stars(1).count(), 3);
}

#[test]
fn any_of_the_three_keeps_a_streak() {
    let store = &mut Store::new(MemoryDisk::default());
    for (day, tier) in days().zip(Tier::ALL) {
        solve(store, Puzzle::Daily(day, tier), &tier.exercise(day));
    }
    let [fourth, fifth] = [3, 4].map(|later| days().nth(later).unwrap());
    let puzzles = puzzles(store);
    assert_eq!(
        [puzzles.streak(fourth), puzzles.streak(fifth), puzzles.longest_streak()],
        [3, 0, 3]
    );
}

#[test]
fn a_mystery_takes_three_wins_in_a_row() {
    let (store, inquiry) = (
        &mut Store::new(MemoryDisk::default()),
        Mystery::of_week(MONDAY).inquiry("A", "B").unwrap(),
    );
    for (games, wins) in (0..).zip([1, 2, 0, 1, 2, 3]) {
        let proof = Mystery::proof(&inquiry, MONDAY, games).unwrap();
        let wrong = vec![Answer::Start(proof.position().winner().other()), Answer::Afresh];
        match wins {
            0 => give(store, Puzzle::Proof(MONDAY), &proof, wrong),
            _ => solve(store, Puzzle::Proof(MONDAY), &proof),
        }
        let case = puzzles(store).case(MONDAY);
        assert_eq!((case.games, case.wins, case.is_solved()), (games + 1, wins, wins == 3));
    }
}

#[test]
fn it_all_merges_over_tabs_on_full_storage_and_travels_in_a_file() {
    let disk = MemoryDisk::default();
    let [mut one, mut other] = [(); 2].map(|()| Store::new(disk.clone()));
    let mut sprint = Sprint::replayed(7, []);
    sprint.play(sprint.position(0).winning_moves().remove(0));
    study(Study::Guessed(MONDAY, 4, Some(Player::Two)), &mut one);
    disk.is_full.replace(true);
    solve(&mut one, Puzzle::Level(3), &level(3).unwrap());
    study(Study::Sprinted(sprint.clone(), true), &mut one);
    solve(&mut other, Puzzle::Daily(MONDAY, Tier::Hard), &Tier::Hard.exercise(MONDAY));
    sprint.play(sprint.position(1).winning_moves().remove(0));
    study(Study::Sprinted(sprint, false), &mut other);
    disk.is_full.replace(false);
    [&mut one, &mut other].into_iter().for_each(Store::save_unsaved);

    let elsewhere = &mut Store::new(MemoryDisk::default());
    import(&export(&mut one), elsewhere).unwrap();
    let all = puzzles(elsewhere);
    assert_eq!([all.stars(3).count(), all.best_sprint(), all.streak(MONDAY)], [3, 1, 1]);
    assert!(all.has_run(7) && all.case(MONDAY).guesses == [(4, Player::Two)].into());
}
