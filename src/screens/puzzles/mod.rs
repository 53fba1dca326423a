//! Something to play once the trick is known.

mod beaten;
mod daily;
mod journey;
mod level;
mod mystery;
mod overview;
mod race;
mod sprint;
mod you;

use daily::DailyScreen;
use leptos::prelude::*;
use nim_core::puzzles::Puzzle;
use nim_core::session::Study;
use nim_core::teach::{Attempt, Exercise};

use super::exercise::Slate;
use crate::erased::memo;
use crate::lazy::lazy_view;
use crate::route::Route;
use crate::state::Learner;
use crate::words::t;

lazy_view! {
    part puzzles;
    pub fn screens(fragment: RwSignal<String>) -> AnyView {
        let learner = Learner::new();
        super::routed(fragment, move |route| draw(learner, route))
    }
}

fn draw(learner: Learner, route: Route) -> Option<AnyView> {
    Some(match route {
        Route::Puzzles => overview::screen(learner),
        Route::Daily(day, tier) => view! { <DailyScreen learner day tier /> }.into_any(),
        Route::Journey(None) => journey::map(learner),
        Route::Journey(Some(number)) => level::screen(learner, number),
        Route::Mystery(day) => {
            mystery::screen(learner, day.unwrap_or(learner.today.get()).monday())
        }
        Route::Sprint(seed, to_beat) => sprint::screen(learner, seed, to_beat),
        Route::Race(code) => race::screen(learner, code),
        Route::You => you::screen(learner),
        _ => return None,
    })
}

/// The try at a puzzle, as it is stored.
fn kept_slate(learner: Learner, puzzle: Puzzle, exercise: Exercise) -> Slate {
    let answers = memo(move || learner.puzzles(|it| it.answers(puzzle).to_vec()));
    let attempt = memo(move || Attempt::replayed(exercise.clone(), answers.get()));
    let send = move |answer| {
        learner.send(Study::Puzzle(puzzle, Box::new(attempt.get_untracked()), answer))
    };
    Slate::new(attempt, Callback::new(send))
}

fn back_link(href: &'static str, name: String) -> AnyView {
    view! { <a class="button quiet back" href=href aria-label=name>"‹"</a> }.into_any()
}

fn back_to_puzzles() -> AnyView {
    back_link("#/puzzles", t!("All puzzles"))
}
