//! Something to play once the trick is known.

mod daily;

use daily::DailyScreen;
use leptos::prelude::*;

use super::Heading;
use crate::boards;
use crate::erased::redrawn;
use crate::lazy::lazy_view;
use crate::route::Route;
use crate::state::Learner;
use crate::words::{self, t};

lazy_view! {
    part puzzles;
    pub fn screens(fragment: RwSignal<String>) -> AnyView {
        let learner = Learner::new();
        super::routed(fragment, move |route| match route {
            Route::Puzzles => Some(overview(learner)),
            Route::Daily(day) => Some(view! { <DailyScreen learner day /> }.into_any()),
            _ => None,
        })
    }
}

fn overview(learner: Learner) -> AnyView {
    let card = move || {
        let (progress, today) = (learner.progress.read(), learner.today.get());
        view! {
            <a class="puzzle-card" href="#/daily">
                {boards::still(&today.puzzle(), None)}
                <strong>{t!("Daily puzzle")}</strong>" "
                <small>{words::daily::state(&progress, today)}</small>" "
                <small>{words::daily::streak(progress.streak(today))}</small>
            </a>
        }
    };
    view! {
        <main class="page narrow">
            <Heading title=t!("Puzzles") />
            <p class="lead">{t!("The same heaps for everyone, and new ones each day.")}</p>
            {redrawn(card)}
        </main>
    }
    .into_any()
}
