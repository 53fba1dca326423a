//! The sheet of all that a first visit does not need.

mod device;

use device::{DeviceSettings, Names};
use leptos::prelude::*;
use nim_core::session::Event;
use nim_core::{Game, Link, Opponent, Player, Position, Registry, Setup};
use web_sys::KeyboardEvent;

use super::{Panel, how, records};
use crate::components::{Button, Choices, Sheet, close_sheet};
use crate::editor::{self, Draft};
use crate::erased::{maybe, memo, redrawn, when};
use crate::games::{ALL_RULES, Listing};
use crate::lazy::lazy_view;
use crate::platform::{address, page};
use crate::state::Session;
use crate::words::t;

lazy_view! {
    part settings;
    pub fn settings_sheet(session: Session, panel: RwSignal<Panel>) -> AnyView {
        when(|| ALL_RULES.get().is_some(), move || view! { <SettingsSheet session panel /> })
    }
}

/// Each change starts a game at once. A refused one leaves the game as it was.
fn change(session: Session, change: impl FnOnce(&mut Setup)) {
    let old = session.game.read_untracked().setup().clone();
    let mut setup = old.clone();
    change(&mut setup);
    setup.start = setup.start.with_mover(setup.first);
    if setup != old {
        session.send(Event::RulesLoaded(Registry::ALL));
        session.send(Event::Start(setup));
    }
}

#[component]
fn SettingsSheet(session: Session, panel: RwSignal<Panel>) -> impl IntoView {
    let begin = move |start: Position, is_typing: bool| {
        if !is_typing {
            change(session, |setup| setup.start = start);
        }
    };
    let draft = Draft::new(&session.game.read_untracked().setup().start, begin);
    let finish = move || {
        if draft.settle() {
            close_sheet();
        }
    };
    // It is not a form, as a sandboxed frame may forbid those.
    let finish_on_enter = move |event: KeyboardEvent| {
        if event.key() == "Enter" && !event.is_composing() && page::is_within(&event, "input") {
            event.prevent_default();
            if !event.repeat() {
                finish();
            }
        }
    };
    let with_friend = memo(move || session.game.read().setup().opponent == Opponent::Friend);
    let who_starts = move || {
        view! {
            <Choices
                legend=t!("Who starts")
                options=if with_friend.get() { vec![t!("Player 1"), t!("Player 2")] } else { vec![t!("You"), t!("Computer")] }
                chosen=Signal::derive(move || session.game.read().setup().first as usize)
                on_choose=move |index: usize| change(session, |setup| setup.first = [Player::One, Player::Two][index])
            />
        }
    };
    view! {
        <Sheet title=t!("Settings and more") class="settings" on_close=move || panel.set(Panel::None)>
            <div class="editor" on:keydown=finish_on_enter>
                {editor::fields(draft, draft.refusal())}
                {editor::presets(draft)}
                {editor::by_hand(draft)}
                {editor::rule_choice(draft)}
                {redrawn(who_starts)}
                {when(move || with_friend.get(), move || view! { <Names session /> })}
                {uses(session, draft, panel)}
                {how::explanations(session)}
                {records::move_list(session)}
                {records::other_games(session)}
                <DeviceSettings session />
                <div class="sheet-foot">
                    <Button label=t!("Done") class="primary" on_press=finish />
                </div>
            </div>
        </Sheet>
    }
}

/// What else can be done with the board, besides playing it.
fn uses(session: Session, draft: Draft, panel: RwSignal<Panel>) -> AnyView {
    let leading_to = move |label: String, screen: &'static str| {
        let press = move || {
            if draft.settle() {
                let setup = session.game.read_untracked().setup().clone();
                address::go(&format!("{screen}{}", Link::from(Game::new(setup))));
            }
        };
        view! { <Button label on_press=press /> }
    };
    let changed_at = Listing::of(draft.board.read_untracked().kind())
        .changed_at
        .filter(|_| session.help.get_untracked());
    let share = move || {
        if draft.settle() {
            panel.set(Panel::Challenge);
        }
    };
    view! {
        <div class="actions">
            {maybe(session.help.get_untracked().then(|| leading_to(t!("Solve it"), "/solve/")))}
            {maybe(changed_at.map(|(label, screen)| leading_to(label.text(), screen)))}
            <Button label=t!("Send it") on_press=share />
            {leading_to(t!("Put it in a set"), "/class/new/")}
        </div>
    }
    .into_any()
}
