//! Who is played: the computer at some level, or a friend in one of three ways.

use leptos::prelude::*;
use nim_core::session::Event;
use nim_core::{Opponent, Seat, Setup};

use crate::components::{Button, Choices};
use crate::erased::{effect, list, maybe, when};
use crate::lazy::lazy_view;
use crate::platform::{page, relay};
use crate::screens::live_match::invite_form;
use crate::state::Session;
use crate::words::{play, t};

/// The same start against someone else.
pub fn play_against(session: Session, opponent: Opponent) {
    let setup = session.game.read_untracked().setup().clone();
    if setup.opponent != opponent {
        session.send(Event::Start(Setup { opponent, ..setup }));
    }
}

#[component]
pub fn Levels(session: Session) -> impl IntoView {
    let level = move |opponent: Opponent| {
        view! {
            <label>
                <input type="radio" name="opponent" id=opponent.key() checked={opponent == Opponent::default()} on:change=move |_| play_against(session, opponent) />
                {play::opponent(opponent).text()}
            </label>
        }
    };
    effect(move || page::tick(&format!("#{}", session.game.read().setup().opponent.key()), true));
    view! { <div class="levels" role="radiogroup" aria-label=t!("Opponent")>{list(Opponent::ALL.map(level))}</div> }
}

lazy_view! {
    part play;
    /// The ways to play a friend, until one is under way.
    pub fn ways(session: Session, share: Callback<()>) -> AnyView {
        let is_apart = move || session.state.read().link.side.is_some();
        let is_open = move || session.game.read().history().is_empty();
        let is_to_send = move || {
            let state = session.state.read();
            let side = state.link.game.history().last().map(|last| last.player.other());
            side.is_some_and(|side| state.seats.of(side) == Seat::Remote)
        };
        let choices = move || view! {
            <div class="ways">
                <Choices
                    legend=t!("Play your friend")
                    options=vec![t!("On this device"), t!("By sending links")]
                    chosen=Signal::derive(move || usize::from(is_apart()))
                    on_choose=move |index: usize| session.send(Event::ByLinks(index == 1))
                />
                {when(is_apart, || view! { <p class="note">{t!("Make your move, then send the link. Your friend sends one back.")}</p> })}
                {maybe(relay::exists().then(|| invite_form(Callback::new(move |()| session.link().passed_on()))))}
            </div>
        };
        view! {
            {when(is_open, choices)}
            {when(is_to_send, move || view! { <Button label=t!("Send your move") class="primary ways" on_press=move || share.run(()) /> })}
        }
        .into_any()
    }
}
