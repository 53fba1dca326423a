//! The screens, and the choice among those that are not the game.

mod class;
mod exercise;
mod games;
mod learn;
mod live_match;
mod make;
pub mod play;
mod puzzles;
mod review;
mod set;
mod solve;
mod waiting;

use leptos::prelude::*;
use nim_class::TaskSet;
pub use waiting::waiting;

use crate::components::CopyField;
use crate::course;
use crate::erased::{maybe, redrawn};
use crate::games::ALL_RULES;
use crate::lazy::lazy_view;
use crate::platform::{address, focus, page};
use crate::route::{Route, Section};
use crate::words::class::refusals;
use crate::words::{notices, t};

/// The screens of one section, each group of which is a lazy part. The game is not among them.
pub fn section(section: Section, fragment: RwSignal<String>) -> AnyView {
    match section {
        Section::Game => ().into_any(),
        Section::Learn | Section::Test => learn::screens(fragment),
        Section::Puzzles => puzzles::screens(fragment),
        Section::Games => games::screens(fragment),
        Section::Workshop => make::screens(fragment),
        Section::Review => review::screens(fragment),
        Section::Solver => solve::screens(fragment),
        Section::Live => live_match::screens(fragment),
        Section::Class => class::screens(fragment),
        Section::Set => set::screens(fragment),
        Section::Nowhere => nowhere(fragment),
    }
}

lazy_view! {
    part review;
    fn nowhere(fragment: RwSignal<String>) -> AnyView {
        routed(fragment, |_| None)
    }
}

/// Follows the fragment. `draw` gives `None` for another section's route, which is on its way in.
fn routed(
    fragment: RwSignal<String>,
    draw: impl Fn(Route) -> Option<AnyView> + Send + 'static,
) -> AnyView {
    redrawn(move || {
        // Any of these screens may show any game.
        if ALL_RULES.get().is_none() {
            return view! { <p class="loading">{t!("Loading…")}</p> }.into_any();
        }
        let route = Route::of(&fragment.read());
        focus::start_at("main h2");
        untrack(|| match route {
            Some(Route::Unknown(fragment)) => {
                view! { <DeadEnd cause=notices::no_such_page(&fragment) /> }.into_any()
            }
            route => maybe(route.and_then(&draw)),
        })
    })
}

/// A screen's heading, which is also the title of the tab.
#[component]
fn Heading(#[prop(into)] title: String) -> impl IntoView {
    page::set_title(&t!("{title} · Nim", title));
    view! { <h2 tabindex="-1">{title}</h2> }
}

/// A frame stores nothing, so whatever must be kept is done in a tab of its own.
fn outside_frames(draw: impl FnOnce() -> AnyView) -> AnyView {
    if !page::is_framed() {
        return draw();
    }
    let link = address::base() + &address::fragment();
    view! {
        <main class="page narrow">
            <Heading title=t!("Open this in its own tab") />
            <p class="lead">{t!("Inside another page, Nim cannot keep your work.")}</p>
            <a class="button primary" target="_blank" href=link.clone()>{t!("Open in a new tab")}</a>
            <CopyField label=t!("Link") copy_label=t!("Copy link") text=link />
        </main>
    }
    .into_any()
}

/// A screen of the set that an address holds, or else why there is none.
fn with_set(text: &str, draw: impl FnOnce(TaskSet) -> AnyView) -> AnyView {
    match TaskSet::read(text, course::exercises) {
        Ok(set) => draw(set),
        Err(error) => view! { <DeadEnd cause=refusals::link(&error) /> }.into_any(),
    }
}

/// What an address that leads nowhere shows.
#[component]
fn DeadEnd(cause: String) -> impl IntoView {
    view! {
        <main class="page">
            <Heading title=t!("Nothing here") />
            <p class="alert" role="alert">{cause}</p>
            <div class="actions"><a class="button primary" href="#/play">{t!("Back to the game")}</a></div>
        </main>
    }
}
