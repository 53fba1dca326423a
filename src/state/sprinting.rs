//! A sprint and its clock.

use gloo_timers::callback::Interval;
use leptos::prelude::*;
use nim_core::Move;
use nim_core::puzzles::{Puzzle, Sprint};
use nim_core::session::Study;
use nim_core::teach::Answer;

use super::Learner;
use crate::platform::clock;

const TICK_MS: u32 = 200;

#[derive(Clone, Copy, PartialEq)]
pub enum Pace {
    Ready,
    Timed,
    Untimed,
    Over,
}

/// Each move is stored at once, and a reload finds the sprint over. So it gains no time.
#[derive(Clone, Copy)]
pub struct Sprinting {
    pub sprint: RwSignal<Sprint>,
    pub pace: RwSignal<Pace>,
    pub seconds_left: RwSignal<u32>,
    /// Whether it is against the clock, and on a seed that was new.
    pub counts: RwSignal<bool>,
    learner: Learner,
    stopwatch: StoredValue<Box<dyn FnMut() -> u64>, LocalStorage>,
}

impl Sprinting {
    pub fn new(learner: Learner, seed: u32) -> Self {
        let puzzles = &learner.progress.read_untracked().puzzles;
        let moves = puzzles
            .answers(Puzzle::Sprint(seed))
            .iter()
            .filter_map(|it| if let Answer::Move(mv) = it { Some(mv.clone()) } else { None });
        let sprint = Sprint::replayed(seed, moves);
        let own = Self {
            pace: RwSignal::new(if sprint.moves().is_empty() { Pace::Ready } else { Pace::Over }),
            sprint: RwSignal::new(sprint),
            seconds_left: RwSignal::new(Sprint::SECONDS),
            counts: RwSignal::new(false),
            learner,
            stopwatch: StoredValue::new_local(Box::new(clock::stopwatch())),
        };
        StoredValue::new_local(Interval::new(TICK_MS, move || own.tick()));
        own
    }

    pub fn seed(self) -> u32 {
        self.sprint.read_untracked().seed()
    }

    pub fn begin(self, pace: Pace) {
        let seed = self.seed();
        self.counts
            .set(pace == Pace::Timed && !untrack(|| self.learner.puzzles(|it| it.has_run(seed))));
        self.sprint.set(Sprint::replayed(seed, []));
        self.stopwatch.set_value(Box::new(clock::stopwatch()));
        self.pace.set(pace);
        self.keep();
    }

    pub fn play(self, mv: Move) {
        // A hidden tab's timers run late.
        self.tick();
        if self.pace.get_untracked() != Pace::Over {
            self.sprint.write().play(mv);
            self.keep();
        }
    }

    fn keep(self) {
        self.learner
            .send(Study::Sprinted(self.sprint.get_untracked(), self.counts.get_untracked()));
        self.tick();
    }

    fn tick(self) {
        let (pace, sprint) = (self.pace.get_untracked(), self.sprint.read_untracked());
        let left = match pace {
            Pace::Timed => sprint.time_left(self.stopwatch.write_value()()).div_ceil(1000) as u32,
            Pace::Untimed => Sprint::SECONDS,
            Pace::Ready | Pace::Over => return,
        };
        self.seconds_left.maybe_update(|shown| std::mem::replace(shown, left) != left);
        if left == 0 || sprint.moves().len() == Sprint::LENGTH {
            self.pace.set(Pace::Over);
        }
    }
}
