//! The quiet links under every screen.

use leptos::prelude::*;

use crate::erased::{Memo, attr, when};
use crate::route::Section;
use crate::state::{Session, address_of};
use crate::words::t;

/// `menu.js` fills it, as the page must know the languages before the app does.
const LANGUAGE_MENU: &str = "language-menu";

#[component]
pub fn Footer(session: Session, section: Memo<Section>) -> impl IntoView {
    let is_game = move || section.get() == Section::Game;
    // From a game that is going, the solver opens on its position.
    let solver = move || match is_game() && !session.game.read().position().is_over() {
        true => format!("#/solve/{}", address_of(&session.link())),
        false => "#/solve".into(),
    };
    let offers_solver = move || {
        if is_game() {
            session.help.get()
        } else {
            !matches!(section.get(), Section::Live | Section::Class | Section::Set | Section::Test)
        }
    };
    view! {
        <footer>
            <a href="guide/">{t!("How to win")}</a>
            {when(offers_solver, move || view! { <a {..attr("href", solver)}>{t!("Solver")}</a> })}
            <a href="teachers/">{t!("For teachers")}</a>
            <a class="needs-relay" href="#/live">{t!("Join")}</a>
            <div id=LANGUAGE_MENU></div>
        </footer>
    }
}
