//! Scripted pupils.
// The tests and the benchmark each use a part.
#![allow(dead_code)]

use std::sync::Arc;

use nim_class::{HandIn, Intake, Keeper, Markbook, Marks, Receipt, Row, TaskSet, Work};
use nim_core::save::Store;
use nim_core::teach::{Answer, Exercise, Question};
use nim_core::{Effort, Game, Level, Outlook, Player, Position, Rng, Rule, Setup};

/// One lesson: find a move, give a nim-sum, win a game.
pub fn course(number: u32) -> Vec<Exercise> {
    let steps = [
        (&[3, 4, 5][..], Question::WinningMove),
        (&[1, 2], Question::NimSum),
        (&[1, 2], Question::WinGame),
    ];
    let exercise =
        |(sizes, asked)| Exercise::new(Position::nim(sizes, Rule::Normal).unwrap(), asked);
    steps.into_iter().filter(|_| number == 1).map(exercise).collect()
}

pub fn set(text: &str) -> Arc<TaskSet> {
    Arc::new(TaskSet::read(text, course).unwrap())
}

/// Work whose steps are written as a code holds them, with `|` between tasks.
pub fn work(set: &TaskSet, name: &str, pupil: u32, steps: &str) -> Work {
    let mut work = Work::new(set, name, pupil);
    for (task, words) in steps.split('|').enumerate() {
        for word in words.split_whitespace() {
            assert!(work.note(task, Answer::read(word).unwrap()));
        }
    }
    work
}

/// Plays every game of a set once against Hard, choosing the right side and playing at `level`.
pub fn play(set: &TaskSet, pupil: u32, level: Level, rng: &mut Rng) -> Work {
    let mut work = Work::new(set, &format!("Pupil {pupil}"), pupil);
    for (task, steps) in set.tasks().iter().zip(&mut work.tasks) {
        let start = task.board().unwrap();
        let first = if start.outlook() == Outlook::Winning { Player::One } else { Player::Two };
        let mut game = Game::new(Setup { start: start.clone(), first, ..Setup::default() });
        steps.push(Answer::Start(first));
        while let Some(side) = game.turn() {
            let level = if side == Player::One { level } else { Level::Hard };
            let mv = level.choose_move(game.position(), rng).unwrap();
            steps.push(Answer::Move(mv.clone()));
            game.play(mv).unwrap();
        }
    }
    work.age = work.tasks.iter().map(Vec::len).sum::<usize>() as u32;
    work
}

pub fn marked(set: &Arc<TaskSet>, marks: &Marks) -> Vec<Arc<Row>> {
    let mut book =
        Markbook::new(set.clone(), |one, other| one.to_lowercase().cmp(&other.to_lowercase()));
    while !book.follow(marks, &mut Effort::of(20_000)).is_ready() {}
    book.rows().to_vec()
}

pub fn rows(set: &Arc<TaskSet>, works: &[Work]) -> Vec<Arc<Row>> {
    let mut marks = Marks::default();
    works.iter().for_each(|work| _ = marks.take(HandIn::from(work)).unwrap());
    marked(set, &marks)
}

/// The teacher's table, as each row's label and the tasks done.
pub fn table(store: &mut Store, set: &Arc<TaskSet>) -> Vec<String> {
    let rows = marked(set, &Keeper::Teacher.load(store, set.group()));
    rows.iter().map(|row| format!("{} {}", row.label(), row.done())).collect()
}

/// Pastes a text into the teacher's screen, and presses Add.
pub fn add(store: &mut Store, text: &str, in_hand: Option<u32>) -> Receipt {
    let mut intake = Intake::new(text, course).unwrap();
    while !intake.advance(&mut Effort::of(20_000)).is_ready() {}
    intake.file(store, in_hand)
}

pub fn pile(works: &[Work]) -> String {
    works.iter().map(|work| work.code() + "\n").collect()
}
