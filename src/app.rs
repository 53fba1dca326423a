//! The shell: the header, and the game whenever the address asks for it.

use leptos::prelude::*;
use nim_core::session::Event;

use crate::erased::{attr, effect, memo, redrawn, when};
use crate::footer::Footer;
use crate::platform::{address, focus, keyboard, page};
use crate::route::{Section, game_address};
use crate::screens::play::PlayScreen;
use crate::state::{Session, follow_other_tabs, has_live_records};
use crate::words::t;
use crate::{lazy, screens};

/// The whole app.
#[component]
pub fn App() -> impl IntoView {
    let session = Session::new();
    let fragment = RwSignal::new(String::new());
    let section = memo(move || Section::of(&fragment.read()));
    let follow_address = move || {
        let asked = address::fragment();
        if Section::of(&asked) == Section::Game {
            page::set_title(&t!("Nim: play the matchstick game, and learn to win"));
            session.send(Event::Open(game_address(&asked, &address::query(), address::game())));
            if section.get_untracked() != Section::Game {
                focus::start_at("main h2");
            }
        } else {
            session.send(Event::Leave);
        }
        fragment.set(asked);
    };
    follow_address();
    page::listen("hashchange", move |_| follow_address());
    follow_other_tabs(move || session.send(Event::CatchUp));
    lazy::follow_arrivals();
    let mut theme = None;
    effect(move || {
        let preferences = &session.state.read().preferences;
        keyboard::allow_shortcuts(preferences.shortcuts);
        if theme.replace(preferences.theme) != theme {
            page::set_theme(preferences.theme.key());
        }
    });
    let is_game = move || section.get() == Section::Game;
    let awaits_rules = move || session.state.read().awaits_rules();

    let link = move |label: String, href: &'static str, sections: &'static [Section]| {
        let current = move || sections.contains(&section.get()).then(|| "page".to_owned());
        view! { <a {..attr("aria-current", current)} href=href>{label}</a> }
    };
    view! {
        <header>
            <h1>{t!("Nim")}</h1>
            <nav>
                {link(t!(context = "the tab", "Play"), "#/play", &[Section::Game, Section::Review])}
                {link(t!(context = "the tab", "Puzzles"), "#/puzzles", &[Section::Puzzles])}
                {link(t!(context = "the tab", "Learn"), "#/learn", &[Section::Learn, Section::Test])}
                {link(t!(context = "the tab", "Games"), "#/games", &[Section::Games, Section::Workshop])}
            </nav>
        </header>
        {when(has_live_records, move || screens::waiting(fragment))}
        {when(move || is_game() && !awaits_rules(), move || view! { <PlayScreen session /> })}
        {when(awaits_rules, || view! { <p class="loading">{t!("Loading…")}</p> })}
        // A frame has no header to lead back.
        {when(move || !is_game() && page::is_framed(), || view! { <a class="way-back" href="#/play">{t!("Back to the game")}</a> })}
        {redrawn(move || screens::section(section.get(), fragment))}
        <Footer session section />
    }
}

/// The default first screen as HTML, from the very components that draw the live one.
#[cfg(not(target_arch = "wasm32"))]
pub fn first_screen() -> String {
    Owner::new().with(|| view! { <App /> }.to_html())
}
