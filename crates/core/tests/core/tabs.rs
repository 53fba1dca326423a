//! Seeded runs of two tabs over one storage. Neither hears of the other unless it is told to.

use std::collections::{BTreeMap, BTreeSet};

use nim_core::puzzles::{Puzzle, Tier};
use nim_core::save::{Activity, Games, Progress, SavedGame, Store};
use nim_core::session::{Event, Study, TestStep, study};
use nim_core::teach::{Answer, Attempt, Date, Exam, ExamState, Phase, Skill};
use nim_core::{Level, Registry, Rng, Seat};

use crate::browser::{Browser, address};
use crate::players::right_start;
use crate::sessions::setup;

const STARTS: [&str; 6] = [
    "heaps=2-3",
    "heaps=1-2-2&vs=friend",
    "heaps=1&first=computer",
    "heaps=2-2&first=computer",
    "heaps=4&game=kayles&vs=friend",
    "heaps=3-3&help=off&moves=A1.B1",
];

fn entries(browser: &mut Browser) -> Vec<SavedGame> {
    browser.load::<Games>().all().to_vec()
}

#[test]
fn no_game_is_lost_and_none_scores_twice() {
    let (mut scored, mut voided) = (0, 0);
    for seed in 0..150 {
        let mut rng = Rng::with_seed(seed);
        let mut browser = Browser::default();
        let mut tabs = [browser.open(""), browser.open("")];
        // A page in the back/forward cache, and every entry of the history.
        let (mut cached, mut history) = (browser.open(""), vec![address("")]);
        let (mut families_scored, mut families_played) = (BTreeSet::new(), BTreeSet::new());
        for _ in 0..80 {
            let (before, wins) = (entries(&mut browser), browser.wins());
            let tab = &mut tabs[rng.usize(..2)];
            let old = history[rng.usize(..history.len())].clone();
            let start = STARTS[rng.usize(..STARTS.len())];
            let (id, game) = (tab.session.id(), tab.session.link.game.clone());
            let stored = before.iter().find(|entry| entry.id == id);
            let is_stale =
                stored.is_some_and(|entry| entry.open(Registry::ALL).unwrap().game != game);
            let mv = game.position().random_move(&mut rng);
            let action = rng.u32(..20);
            let is_move = action >= 10 && mv.is_some();
            let by_visitor = is_move && tab.session.seats.to_move(&game) == Some(Seat::Here);
            match action {
                0 => browser.send(tab, Event::Undo),
                1 => browser.send(tab, Event::Redo),
                2 => browser.send(tab, Event::Restart),
                3 => {
                    browser.send(tab, Event::RulesLoaded(Registry::ALL));
                    browser.send(tab, Event::Start(setup(start)))
                }
                4 => browser.send(tab, Event::Open(address(start))),
                5 => browser.send(tab, Event::Open(old)),
                6 => *tab = browser.open_at(old),
                7 => *tab = browser.open(""),
                8 => std::mem::swap(tab, &mut cached),
                9 => browser.send(tab, Event::ShowBinary(rng.bool())),
                _ => browser.send(tab, mv.map_or(Event::CatchUp, Event::Move)),
            }
            history.push(tab.address.clone());

            let after = entries(&mut browser);
            let now = after.iter().find(|entry| entry.id == tab.session.id());
            let is_full =
                after.iter().filter(|entry| entry.activity == Activity::Going).count() >= 12;
            for entry in before.iter().filter(|entry| entry.activity == Activity::Going && !is_full)
            {
                let kept = after.iter().find(|kept| kept.id == entry.id);
                let setup = |it: &SavedGame| it.open(Registry::ALL).unwrap().game.setup().clone();
                let restarts = after.iter().filter(|it| setup(it) == setup(entry)).count();
                if kept.is_none() && restarts >= 2 && entry.shown <= 2 {
                    continue;
                }
                let kept = kept.unwrap_or_else(|| panic!("seed {seed}: {} is lost", entry.link));
                let games = [entry, kept].map(|entry| entry.open(Registry::ALL).unwrap().game);
                let was_played_on = entry.id == id && !is_stale && (action < 2 || is_move);
                let was_answered = (4..7).contains(&action) && games[1].continues(&games[0]);
                assert!(
                    games[0] == games[1] || was_played_on || was_answered,
                    "seed {seed}: {entry:?} became {kept:?}"
                );
            }
            if is_move && is_stale {
                assert_eq!(before, after, "seed {seed}: a stale move was stored");
                voided += 1;
            } else if by_visitor {
                let now = now.expect("a move is saved");
                assert_eq!(now.open(Registry::ALL).unwrap().game, tab.session.link.game);
                families_played.insert(now.family);
            }
            let gained = browser.wins().iter().sum::<u32>() - wins.iter().sum::<u32>();
            if gained > 0 {
                let now = now.expect("a scored game is saved");
                assert_eq!((gained, now.activity), (1, Activity::Over), "seed {seed}");
                assert!(families_played.contains(&now.family), "seed {seed}: scored unplayed");
                assert!(families_scored.insert(now.family), "seed {seed}: scored twice");
                scored += 1;
            }
        }
    }
    assert!(scored > 300 && voided > 30, "{scored} scored, {voided} stale moves");
}

#[test]
fn no_progress_moves_back() {
    let dates = [1, 2].map(|day| Date { year: 2027, month: 1, day });
    let (mut losses, mut best) = (0, 0);
    for seed in 0..40 {
        let mut rng = Rng::with_seed(seed);
        let mut browser = Browser::default();
        let mut pages = [(); 2].map(|()| Exam::new(&mut rng));
        // The most moves seen in each game of a test, by its start.
        let mut furthest = BTreeMap::new();
        for _ in 0..200 {
            let before: Progress = browser.load();
            let shown = &mut pages[rng.usize(..2)];
            let level = if rng.u32(..20) == 0 { Level::Easy } else { Level::Hard };
            let position = shown.attempt().position();
            let test_step = match shown.attempt().phase() {
                Phase::Choosing => TestStep::Answer(Answer::Start(right_start(position))),
                Phase::Asking => {
                    TestStep::Answer(Answer::Move(level.choose_move(position, &mut rng).unwrap()))
                }
                _ => TestStep::Advance(rng.fork()),
            };
            let event = match rng.u32(..10) {
                0 => Study::StepSolved { lesson: 1, step: rng.u32(..5), is_last: false },
                1 => {
                    let date = dates[rng.usize(..2)];
                    let puzzle = Puzzle::Daily(date, Tier::Nim);
                    let attempt = Attempt::replayed(
                        Tier::Nim.exercise(date),
                        before.puzzles.answers(puzzle).to_vec(),
                    );
                    let mv = Level::Medium.choose_move(attempt.position(), &mut rng);
                    Study::Puzzle(
                        puzzle,
                        Box::new(attempt),
                        mv.map_or(Answer::Afresh, Answer::Move),
                    )
                }
                2 => {
                    Study::Practised(Skill::NimSum, Skill::NimSum.generate(1, &mut rng), rng.bool())
                }
                _ => Study::Test(Box::new(shown.clone()), test_step, dates[0]),
            };
            browser.with_store(|store| study(event, store));
            let after: Progress = browser.load();

            let measures = |progress: &Progress| {
                let step = progress.lessons.get(&1).map_or(0, |mark| mark.step);
                let days = dates.map(|date| progress.puzzles.day(date, Tier::Nim));
                let days = days.iter().flat_map(|day| [day.misses, day.solved.into()]);
                days.chain([step, progress.best_streak, progress.drills[1].solved()])
                    .collect::<Vec<_>>()
            };
            let (old, new) = (measures(&before), measures(&after));
            assert!(
                old.iter().zip(&new).all(|(old, new)| old <= new),
                "seed {seed}: {old:?} to {new:?}"
            );
            let Some(exam) = after.exam.clone() else { continue };
            if let Some(earlier) = before.exam.filter(|earlier| *earlier != exam) {
                assert_eq!(earlier, *shown, "seed {seed}: a stale page changed the test");
                if earlier.state() == ExamState::Failed {
                    assert_eq!(exam.wins(), 0);
                    losses += 1;
                }
            }
            let moves = exam.attempt().game().history().len();
            if moves == 0 {
                furthest.clear();
            }
            let most = furthest.entry(exam.attempt().game().setup().start.sizes()).or_insert(moves);
            assert!(moves >= *most, "seed {seed}: a move was undone");
            (*most, *shown, best) = (moves, exam, best.max(after.best_streak));
        }
    }
    assert!(losses > 5 && best == 5, "{losses} losses, best run {best}");
}

#[test]
fn what_full_storage_refused_is_saved_later_beside_another_tabs_work() {
    for seed in 0..200 {
        let (mut rng, mut browser) = (Rng::with_seed(seed), Browser::default());
        let mut stores = [(); 2].map(|()| Store::new(browser.disk.clone()));
        let mut furthest = BTreeMap::new();
        for _ in 0..30 {
            browser.disk.is_full.replace(rng.bool());
            let (store, lesson, step) = (&mut stores[rng.usize(..2)], rng.u32(1..4), rng.u32(..9));
            study(Study::StepSolved { lesson, step, is_last: false }, store);
            assert!(store.load::<Progress>().lessons[&lesson].step > step, "seed {seed}");
            let most = furthest.entry(lesson).or_insert(0);
            *most = (step + 1).max(*most);
        }
        browser.disk.is_full.replace(false);
        stores.iter_mut().for_each(Store::save_unsaved);
        assert!(stores.iter().all(|store| !store.has_unsaved("")), "seed {seed}");
        let saved = browser.load::<Progress>().lessons.into_iter();
        assert!(saved.map(|(lesson, mark)| (lesson, mark.step)).eq(furthest), "seed {seed}");
    }
}
