//! What has been played: the score, the moves, and other games left unfinished.

use leptos::prelude::*;
use nim_core::Registry;
use nim_core::save::SavedGame;

use crate::erased::{list, maybe, memo, redrawn, when};
use crate::games::ALL_RULES;
use crate::lazy::lazy_view;
use crate::state::Session;
use crate::words::{play, records, t};

#[component]
pub fn MoveList(session: Session) -> impl IntoView {
    let game = session.game;
    let is_open = RwSignal::new(false);
    view! {
        <details class="moves" on:toggle=move |event: web_sys::Event| is_open.set(event_target::<web_sys::Element>(&event).has_attribute("open"))>
            <summary>
                <span>{redrawn(move || t!("Moves: {count}", count = game.read().history().len()))}</span>" "
                <span class="score">{redrawn(move || records::score(&session.state.read().score, game.read().setup().opponent, &session.sides()))}</span>
            </summary>
            {when(move || is_open.get(), move || moves(session))}
        </details>
    }
}

lazy_view! {
    part play;
    fn moves(session: Session) -> AnyView {
        view! { <Moves session /> }.into_any()
    }
}

/// A long game has thousands of moves, so they are drawn only while the list is open.
#[component]
fn Moves(session: Session) -> impl IntoView {
    let items = move || {
        let (game, sides) = (session.game.read(), untrack(|| session.sides()));
        let item = |played| view! { <li>{play::played(&game, &sides, played)}</li> };
        list(game.history().iter().map(item))
    };
    view! { <p class="note">{records::scoring_rule()}</p><ol>{redrawn(items)}</ol> }
}

#[component]
pub fn OtherGames(session: Session) -> impl IntoView {
    when(move || session.state.read().other_games().next().is_some(), move || ways_back(session))
}

lazy_view! {
    part play;
    fn ways_back(session: Session) -> AnyView {
        view! { <WaysBack session /> }.into_any()
    }
}

#[component]
fn WaysBack(session: Session) -> impl IntoView {
    // They are replayed only when one of them changes, and not at each move of the game on the table.
    let others = memo(move || session.state.read().other_games().cloned().collect::<Vec<_>>());
    let link = |entry: &SavedGame| {
        let game =
            entry.open(Registry::NIM).ok().or_else(|| entry.open(ALL_RULES.get()?).ok())?.game;
        Some(
            view! { <a class="offer" href=format!("#/play/{}", entry.id)>{records::other_game(&game)}</a> },
        )
    };
    redrawn(move || {
        let others = others.read();
        let mut links = others.iter().filter_map(link);
        let (latest, older) = (links.next(), links.collect::<Vec<_>>());
        let older = (!older.is_empty()).then(|| view! { <details><summary>{t!("Older unfinished games")}</summary>{list(older)}</details> });
        view! { <div class="other-games">{maybe(latest)}{maybe(older)}</div> }
    })
}
