//! The screens, and the choice among those that are not the game.

mod games;
mod learn;
pub mod play;
mod review;

use leptos::prelude::*;

use crate::erased::{live, maybe};
use crate::platform::{focus, page};
use crate::route::Route;
use crate::state::Learner;
use crate::words::notices;

#[component]
pub fn Screen(fragment: RwSignal<String>) -> impl IntoView {
    let learner = Learner::new();
    live(move || {
        let route = Route::of(&fragment.read());
        focus::start_at("main h2");
        untrack(|| maybe(route.map(|route| draw(route, learner))))
    })
}

fn draw(route: Route, learner: Learner) -> AnyView {
    match route {
        Route::Path => view! { <learn::PathScreen learner /> }.into_any(),
        Route::Lesson(number) => view! { <learn::LessonScreen learner number /> }.into_any(),
        Route::Practice(skill) => view! { <learn::PracticeScreen learner skill /> }.into_any(),
        Route::Daily => view! { <learn::DailyScreen learner /> }.into_any(),
        Route::FinalTest => view! { <learn::FinalTestScreen learner /> }.into_any(),
        Route::Gallery => view! { <games::GalleryScreen /> }.into_any(),
        Route::Explorer(game) => view! { <games::ExplorerScreen game /> }.into_any(),
        Route::Review(link) => view! { <review::ReviewScreen link /> }.into_any(),
        Route::Unknown(fragment) => {
            view! { <DeadEnd cause=notices::no_such_page(&fragment) /> }.into_any()
        }
    }
}

/// A screen's heading, which is also the title of the tab.
#[component]
fn Heading(#[prop(into)] title: String) -> impl IntoView {
    page::set_title(&format!("{title} · Nim"));
    view! { <h2 tabindex="-1">{title}</h2> }
}

/// What an address that leads nowhere shows.
#[component]
fn DeadEnd(cause: String) -> impl IntoView {
    view! {
        <main class="page">
            <Heading title="Nothing here" />
            <p class="alert" role="alert">{cause}</p>
            <div class="actions"><a class="button primary" href="#/play">"Back to the game"</a></div>
        </main>
    }
}
