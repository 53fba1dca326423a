//! A game with a friend on another device.

mod game;
mod invite;
mod join;
mod offers;
mod players;
mod seats;

pub use invite::{invitation, invite_form};
use leptos::prelude::*;
use nim_live::{Code, Connection, Purpose, Room};

use super::{DeadEnd, Heading, outside_frames};
use crate::components::{Alert, Button};
use crate::erased::{Memo, maybe, memo, redrawn, when};
use crate::lazy::lazy_view;
use crate::platform::relay;
use crate::route::Route;
use crate::state::Playing;
use crate::state::network::{self, Locksmith};
use crate::words::{live as words, sentences, t};

lazy_view! {
    part live;
    pub fn screens(fragment: RwSignal<String>) -> AnyView {
        super::routed(fragment, |route| {
            let Route::Live(code) = route else { return None };
            network::start();
            Some(screen(&code))
        })
    }
}

/// The fragment that invites to a room.
fn fragment_of(code: Code) -> String {
    format!("/live/{code}")
}

fn screen(typed: &str) -> AnyView {
    if !relay::exists() {
        return view! { <DeadEnd cause=words::no_relay() /> }.into_any();
    }
    outside_frames(|| match typed.parse::<Code>().map(|code| (code, code.purpose())) {
        Ok((code, Purpose::Game)) => {
            in_room(code, Playing::kept_room(code), |room| game_or_wait(Playing::show(room)))
        }
        Ok((code, Purpose::Class)) => super::set::join_class(code),
        Err(_) if typed.is_empty() => join::join_screen(typed.into(), String::new()),
        Err(error) => join::join_screen(typed.into(), words::bad_code(error)),
    })
}

/// Draws a screen once its room is open.
pub fn in_room(
    code: Code,
    kept: Option<Room>,
    draw: impl Fn(Room) -> AnyView + Send + 'static,
) -> AnyView {
    let (locksmith, is_kept, room) = (Locksmith::new(), kept.is_some(), RwSignal::new(kept));
    if !is_kept {
        locksmith.open(code, move |opened| room.set(Some(opened)));
    }
    let trouble =
        memo(move || locksmith.has_failed.get().then(words::no_worker).unwrap_or_default());
    redrawn(move || {
        let room = room.get();
        untrack(|| room.map_or_else(|| joining(code, trouble), &draw))
    })
}

/// What is shown until a room's host has been heard from.
pub fn joining(code: Code, trouble: Memo<String>) -> AnyView {
    let title =
        if code.purpose() == Purpose::Game { t!("Joining a game") } else { t!("Joining a class") };
    view! {
        <main class="page join">
            <Heading title />
            {invite::spelled(code)}
            {when(move || trouble.read().is_empty(), || view! { <progress aria-label=t!("Connecting…")></progress> })}
            <Alert text=trouble />
            <div class="actions"><a class="button" href="#/live">{t!("Type another code")}</a></div>
        </main>
    }
    .into_any()
}

/// After a refusal, Nim does not go on trying by itself.
pub fn retry_button(connection: Memo<Connection>) -> AnyView {
    let is_refused = move || matches!(connection.get(), Connection::Refused(_));
    when(is_refused, || view! { <Button label=t!("Connect again") on_press=network::wake /> })
}

fn game_or_wait(playing: Playing) -> AnyView {
    let is_known = memo(move || playing.read(|copy| copy.standing().is_some()));
    let trouble = memo(move || {
        let (unreadable, connection) =
            (playing.read(|it| it.unreadable().cloned()), playing.connection.get());
        match (unreadable, words::trouble(connection)) {
            (Some(cause), _) => words::unreadable(&cause),
            (_, Some(cause)) => {
                sentences(&[cause, t!("You can also ask your friend to go on by links.")])
            }
            _ if connection == Connection::Settled => words::not_found(),
            _ => String::new(),
        }
    });
    redrawn(move || match is_known.get() {
        true => untrack(|| maybe(game::screen(playing))),
        false => untrack(|| joining(playing.code, trouble)),
    })
}
