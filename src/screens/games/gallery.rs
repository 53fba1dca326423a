//! Every game as a small card, in groups.

use leptos::prelude::*;
use nim_core::Registry;
use nim_core::save::Beaten;

use super::mixer::Mixer;
use crate::boards;
use crate::components::SharePage;
use crate::erased::{Memo, list, redrawn, when};
use crate::games::{GROUPS, Group, Listing};
use crate::screens::Heading;
use crate::state::Learner;
use crate::words::t;

#[component]
pub fn GalleryScreen() -> impl IntoView {
    let beaten = Learner::beaten();
    let group = |group: &'static Group| {
        view! {
            <section class="group">
                <h3>{group.title.text()}</h3>
                <ul class="cards">{list(group.games.iter().map(|&game| card(game, beaten)))}</ul>
            </section>
        }
    };
    view! {
        <main class="page gallery">
            <div class="page-head"><Heading title=t!("Games") /><a class="button" href="#/make">{t!("Make a game")}</a><SharePage /></div>
            <div class="groups">{list(GROUPS.iter().map(group))}</div>
            <p class="lead">
                {t!("Other rules, the same secret. Show the binary in a game to see the Nim heaps hidden in it.")}
                " "<a class="onward" href="#/explore">{t!("Explore their values")}</a>
            </p>
            <section class="mixer"><Mixer /></section>
        </main>
    }
}

/// The position before the last move of its picture's link, with that move marked.
fn picture(game: &Listing) -> AnyView {
    let mut shown = Registry::ALL.read_link(game.picture).ok().flatten().unwrap_or_default().game;
    let mv = shown.history().last().map(|last| last.mv.clone());
    shown.seek(shown.history().len().saturating_sub(1));
    redrawn(move || boards::still(shown.position(), mv.as_ref()))
}

fn card(game: &'static Listing, beaten: Memo<Beaten>) -> AnyView {
    let tick = || view! { <span class="tick" role="img" aria-label=t!("Hard beaten") title=t!("Hard beaten")>"✓"</span> };
    view! {
        <li class="card">
            {picture(game)}
            <h4><a href=format!("#{}", game.link())>{game.name()}</a></h4>
            {when(move || !game.is_variant && beaten.read().has(game.kind.key), tick)}
            <p>{game.rules.text()}</p>
        </li>
    }
    .into_any()
}
