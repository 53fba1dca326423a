//! One attempt on screen, and the answer that is being put together.

use leptos::prelude::*;
use nim_core::teach::{
    Answer, Attempt, Bundle, Exercise, Fault, Phase, Question, best_paced, heaps_without_twin,
    resized,
};
use nim_core::{Game, HeapId, HeapMove, Move, Setup};

use crate::course::Shows;
use crate::erased::{Memo, memo};
use crate::state::{Pairing, Scene};
use crate::words::feedback;

#[derive(Clone, Copy)]
pub struct Slate {
    /// The attempt, less whatever the learner has taken back.
    pub attempt: Memo<Attempt>,
    pub phase: Memo<Phase>,
    pub question: Question,
    /// The numbers that are switched on: bundles' worths, or heaps' sizes.
    pub switched: RwSignal<Vec<u32>>,
    pub held: RwSignal<Option<Bundle>>,
    /// The row of the heap that is being changed, and its new size.
    pub changed: RwSignal<Option<(usize, u32)>>,
    /// A move that a hint points to.
    pub hinted: RwSignal<Option<Move>>,
    /// The attempt as it was when that happened. Any later answer brings its own outcome.
    taken_back: RwSignal<Option<Attempt>>,
    on_answer: Callback<Answer>,
}

impl Slate {
    /// For an attempt that is kept elsewhere, and that `on_answer` adds to.
    pub fn new(kept: Memo<Attempt>, on_answer: Callback<Answer>) -> Self {
        let taken_back = RwSignal::new(None);
        let attempt = memo(move || {
            let mut attempt = kept.get();
            if taken_back.read().as_ref() == Some(&attempt) {
                attempt.take_back();
            }
            attempt
        });
        let on_answer = Callback::new(move |answer| {
            on_answer.run(answer);
            taken_back.try_set(None);
        });
        let (switched, held, changed, hinted) = Default::default();
        let (phase, question) =
            (memo(move || attempt.read().phase()), kept.read_untracked().question());
        Self { attempt, phase, question, switched, held, changed, hinted, taken_back, on_answer }
    }

    /// For an attempt that lasts as long as its screen.
    pub fn blank(exercise: Exercise) -> Self {
        let own = RwSignal::new(Attempt::new(exercise));
        Self::new(memo(move || own.get()), Callback::new(move |answer| own.write().answer(answer)))
    }

    /// Each heap's size, with the change that is being made.
    pub fn sizes(self) -> Vec<u32> {
        let mut sizes = self.attempt.read().exercise().position().sizes();
        self.changed.get().inspect(|&(row, size)| sizes[row] = size);
        sizes
    }

    /// The game to draw.
    pub fn game(self) -> Game {
        let attempt = self.attempt.read();
        let changed = self
            .changed
            .get()
            .filter(|_| attempt.phase() == Phase::Asking)
            .and_then(|_| resized(attempt.position(), &self.sizes()));
        changed.map_or_else(
            || attempt.game().clone(),
            |start| Game::new(Setup { start, ..attempt.game().setup().clone() }),
        )
    }

    pub fn is_solved(self) -> bool {
        self.phase.get() == Phase::Solved
    }

    pub fn answer(self, answer: Answer) {
        self.on_answer.run(answer);
    }

    /// Clears a fault, with the move or the lost game that is on show.
    pub fn take_back(self) {
        if self.taken_back.read_untracked().is_none() {
            self.taken_back.set(Some(self.attempt.get_untracked()));
        }
    }

    pub fn switch(self, number: u32) {
        self.switched.update(|on| match on.iter().position(|&own| own == number) {
            Some(place) => _ = on.remove(place),
            None => on.push(number),
        });
        self.take_back();
    }

    /// Picks a bundle up, puts it down, or pairs it with the one in hand.
    pub fn press_bundle(self, bundle: Bundle) {
        let held = self.held.get_untracked();
        self.held.set(held.is_none().then_some(bundle));
        match held {
            Some(held) if held != bundle => self.answer(Answer::Pair(held, bundle)),
            _ => self.take_back(),
        }
    }

    /// The board as the question needs it, with whatever went wrong pointed out.
    pub fn scene(self, shows: Shows) -> Scene {
        let (attempt, question) = (self.attempt.read(), self.question);
        let (is_asking, is_solved) = (attempt.phase() == Phase::Asking, self.is_solved());
        let takes_input =
            is_asking && (question.wants_move() || question == Question::HeapToChange);
        let mut scene = Scene {
            frozen: !takes_input && attempt.game().turn().is_some(),
            bundled: shows >= Shows::Bundles,
            marked: self.hinted.get(),
            ..Scene::default()
        };
        match question {
            _ if question.is_played_out() => return scene,
            Question::Cancel if !is_solved => {
                scene.pairing = Pairing::ByHand(attempt.cancelled().to_vec(), self.held.get());
            }
            Question::Digits(row) => {
                scene.bundled |= is_solved;
                scene.lit_heaps = vec![HeapId(row)];
                scene.pairing = Pairing::ByHand(Vec::new(), None);
            }
            // A disguise comes off once there has been an answer to look at.
            _ if attempt.position().heaps().is_none() => scene.bundled |= !is_asking,
            _ if shows == Shows::Digits && !is_solved => {
                scene.pairing = Pairing::ByHand(Vec::new(), None);
            }
            _ => {}
        }
        point_out(&mut scene, &attempt, shows);
        scene
    }
}

fn point_out(scene: &mut Scene, attempt: &Attempt, shows: Shows) {
    let (Some(fault), position) = (attempt.fault(), attempt.position()) else { return };
    let take = |count| Some(Move::of(&HeapMove::Take { heap: HeapId(0), count }));
    match *fault {
        Fault::MissedWin | Fault::WrongStart => scene.marked = feedback::refutation(position),
        Fault::TooSlow(_) => scene.marked = best_paced(position),
        Fault::Miscounted { worth, .. } | Fault::NotHighest(worth) => {
            (scene.bundled, scene.lit_column) = (true, Some(worth));
        }
        Fault::NoOneInColumn(row, worth) => {
            (scene.lit_heaps, scene.lit_column) = (vec![HeapId(row)], Some(worth));
        }
        Fault::NoTwins => scene.lit_heaps = heaps_without_twin(position),
        Fault::NotAPair(one, other) => scene.lit_heaps = vec![HeapId(one.row), HeapId(other.row)],
        Fault::WrongTotal { given, size } if shows == Shows::Heaps && given < size => {
            scene.marked = take(size - given);
        }
        Fault::ValueReachable(_, left) => scene.marked = take(position.sizes()[0] - left),
        _ => {}
    }
}
