//! Every game as a small card, in groups.

use leptos::prelude::*;
use nim_core::Level;
use nim_core::save::Beaten;

use super::mixer::Mixer;
use super::options::OptionsSheet;
use super::path::Path;
use super::picture::picture;
use super::starts;
use crate::components::{Button, SharePage};
use crate::erased::{Memo, list, maybe, redrawn, when};
use crate::games::{GROUPS, Group, Listing};
use crate::screens::Heading;
use crate::state::Learner;
use crate::words::t;

/// The game whose sheet is open.
type Opened = RwSignal<Option<&'static Listing>>;

#[component]
pub fn GalleryScreen() -> impl IntoView {
    let (beaten, opened): (_, Opened) = (Learner::beaten(), RwSignal::new(None));
    let group = |group: &'static Group| {
        view! {
            <section class="group" style:--cards=group.games.len().to_string()>
                <h3>{group.title.text()}</h3>
                <ul class="cards">{list(group.games.iter().map(|&game| card(game, beaten, opened)))}</ul>
            </section>
        }
    };
    let sheet = move |game| view! { <OptionsSheet game on_close=move || opened.set(None) /> };
    view! {
        <main class="page gallery">
            <div class="gallery-head">
                <div>
                    <div class="page-head"><Heading title=t!("Nim in disguise") /><SharePage /></div>
                    <p class="lead">
                        {t!("Other rules, the same secret. Show the binary in a game to see the Nim heaps hidden in it.")}
                        " "<a class="onward" href="#/explore">{t!("Explore their values")}</a>
                    </p>
                </div>
                <Path beaten />
            </div>
            <div class="groups">{list(GROUPS.iter().map(group))}</div>
            <section class="mixer"><Mixer /></section>
            {redrawn(move || maybe(opened.get().map(sheet)))}
        </main>
    }
}

fn card(game: &'static Listing, beaten: Memo<Beaten>, opened: Opened) -> AnyView {
    let tick = || view! { <span class="tick" role="img" aria-label=t!("Hard beaten") title=t!("Hard beaten")>"✓"</span> };
    view! {
        <li class="card">
            {picture(game.picture)}
            <h4>{game.title.text()}</h4>
            {when(move || beaten.read().has(game.kind.key), tick)}
            <p>{game.rules.text()}</p>
            <div class="actions">
                <Button
                    label=t!(context = "starts a game", "Play")
                    name=t!("Play {game}", game = game.title)
                    class="card-play"
                    on_press=move || starts::play_as_listed(game, Level::Medium)
                />
                <Button label="⋯" name=t!("More about {game}", game = game.title) class="card-more" on_press=move || opened.set(Some(game)) />
            </div>
        </li>
    }
    .into_any()
}
