//! Scripted pupils, and devices on real Mosquitto.
// The tests and the benchmark each use a part.
#![allow(dead_code)]

use std::sync::Arc;

use nim_class::live::{Pupil, Teacher};
use nim_class::{Markbook, TaskSet, Work};
use nim_core::teach::{Answer, Exercise, Question};
use nim_core::{Game, Level, Outlook, Player, Position, Rng, Rule, Setup};
use nim_live::{Client, Identity, Login, Random, Room};

use crate::mosquitto::{Mosquitto, Wire, now};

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
        let start = task.first().position();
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

pub struct Front {
    pub teacher: Teacher,
    pub book: Markbook,
    pub client: Client,
    wire: Wire,
}

impl Front {
    pub fn new(
        mut teacher: Teacher,
        book: Markbook,
        broker: &Mosquitto,
        random: &mut Random,
    ) -> Self {
        let mut client =
            Client::new(teacher.room(), &Teacher::FILTERS, Login::default(), random, now());
        teacher.post(&mut client);
        Self { teacher, book, client, wire: Wire::to(broker) }
    }

    pub fn pump(&mut self) {
        for event in self.wire.pump(&mut self.client) {
            self.teacher.hear(&event, &mut self.book, &mut self.client);
        }
    }
}

pub struct Tablet {
    pub pupil: Pupil,
    pub work: Work,
    pub client: Client,
    pub me: Identity,
    is_seated: bool,
    wire: Wire,
}

impl Tablet {
    pub fn new(room: &Room, work: Work, wire: Wire, random: &mut Random) -> Self {
        let client = Client::new(room, &Pupil::FILTERS, Login::default(), random, now());
        let (pupil, me) = (Pupil::new(room.clone(), random.fork()), Identity::new(random));
        Self { pupil, work, client, me, is_seated: false, wire }
    }

    pub fn pump(&mut self) {
        for event in self.wire.pump(&mut self.client) {
            self.pupil.hear(&event, &mut self.client);
        }
        if !self.is_seated && self.pupil.notice().is_some() {
            self.is_seated = true;
            self.pupil.sit(&self.me, self.work.code(), &mut self.client);
        }
    }

    pub fn step(&mut self, task: usize, step: Answer) {
        assert!(self.work.note(task, step));
        self.pupil.report(self.work.code(), &mut self.client);
    }
}
