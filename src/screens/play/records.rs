//! What has been played: the moves, and other games left unfinished.

use leptos::prelude::*;
use nim_core::Registry;
use nim_core::save::SavedGame;

use crate::components::close_sheet;
use crate::erased::{list, maybe, memo, redrawn, when};
use crate::games::ALL_RULES;
use crate::lazy::lazy_view;
use crate::state::Session;
use crate::words::{play, records, t};

/// A long game has thousands of moves, so they are drawn only while the list is open.
pub fn move_list(session: Session) -> AnyView {
    let (game, is_open) = (session.game, RwSignal::new(false));
    let items = move || {
        let (game, sides) = (game.read(), untrack(|| session.sides()));
        let item = |played| view! { <li>{play::played(&game, &sides, played)}</li> };
        list(game.history().iter().map(item))
    };
    view! {
        <details class="more" on:toggle=move |event: web_sys::Event| is_open.set(event_target::<web_sys::Element>(&event).has_attribute("open"))>
            <summary>{redrawn(move || t!("Moves: {count}", count = game.read().history().len()))}</summary>
            {when(move || is_open.get(), move || view! { <ol>{redrawn(items)}</ol> })}
        </details>
    }
    .into_any()
}

/// Links to the first so many of them, last played first.
fn ways_back(session: Session, most: usize) -> AnyView {
    // They are replayed only when one of them changes, and not at each move of the game on the table.
    let others = memo(move || session.state.read().other_games().cloned().collect::<Vec<_>>());
    let link = |entry: &SavedGame| {
        let game =
            entry.open(Registry::NIM).ok().or_else(|| entry.open(ALL_RULES.get()?).ok())?.game;
        Some(
            view! { <a class="offer" href=format!("#/play/{}", entry.id) on:click=|_| close_sheet()>{records::other_game(&game)}</a> },
        )
    };
    redrawn(move || list(others.read().iter().filter_map(link).take(most)))
}

pub fn has_other_games(session: Session) -> bool {
    session.state.read().other_games().next().is_some()
}

lazy_view! {
    part play;
    pub fn latest_game(session: Session) -> AnyView {
        ways_back(session, 1)
    }
}

pub fn other_games(session: Session) -> AnyView {
    maybe(untrack(|| has_other_games(session)).then(|| view! {
        <details class="more"><summary>{t!("Unfinished games")}</summary>{ways_back(session, usize::MAX)}</details>
    }))
}
