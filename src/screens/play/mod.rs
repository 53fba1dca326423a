//! The front page: a game against the computer or a friend.

mod challenge;
mod help;
mod hint;
mod how;
mod records;
mod result;
mod settings;
mod share;

use challenge::{DailyLine, HowToPlay, Levels};
pub(super) use help::Help;
use leptos::prelude::*;
use nim_core::Opponent;
use nim_core::session::{Event, Problem};
use records::{MoveList, OtherGames};

use crate::boards::{Board, Picker};
use crate::components::{Alert, Button, Status};
use crate::erased::{attr, maybe, memo, redrawn, when};
use crate::lazy::lazy_view;
use crate::platform::page;
use crate::state::{Scene, Session, Stage, address_of, let_computer_play};
use crate::words::{errors, play, saving, t};

lazy_view! {
    part play;
    /// Why the game that was asked for is not the one on the table.
    fn problem(session: Session) -> AnyView {
        let text = move || match &session.state.read().problem {
            Some(Problem::Link(error)) => errors::link(error),
            Some(Problem::Saved(_)) => saving::bad_saved_game(),
            None => String::new(),
        };
        view! { <Alert text=memo(text) /> }.into_any()
    }
}

#[component]
pub fn PlayScreen(session: Session) -> impl IntoView {
    let Session { game, help, .. } = session;
    let helper = Help::new(game, memo(move || session.binary.get() && help.get()));
    let scene = memo(move || helper.light(Scene::default(), &game.read()));
    let make = move |mv| session.send(Event::Move(mv));
    let stage = Stage::with_sides(game, memo(move || session.sides()), scene, Callback::new(make));
    let_computer_play(stage, make);

    let (sharing, adjusting) = (RwSignal::new(false), RwSignal::new(false));
    let is_over = memo(move || game.read().winner().is_some());
    let no_undo = memo(move || !session.state.read().seats.can_undo(&game.read()));
    let no_redo = memo(move || !game.read().can_redo());
    let can_send = move || game.read().setup().opponent == Opponent::Friend && !no_undo.get();
    let restart = move || {
        stage.adjust(&|aim| *aim = Default::default());
        session.send(Event::Restart);
    };
    let full_game = move || format!("#{}", address_of(&session.link()));
    view! {
        <main class="stage">
            <h2 class="unseen" tabindex="-1">{t!("The game")}</h2>
            <div class="tabletop">
                {when(move || session.state.read().problem.is_some(), move || problem(session))}
                <HowToPlay session />
                <Status stage />
                <Board stage />
                {redrawn(move || if is_over.get() { result::result_card(session) } else { view! { <Picker stage /> }.into_any() })}
            </div>
            <div class="sidebar">
                {when(move || help.get(), move || helper.view(stage, move |shown| session.send(Event::ShowBinary(shown))))}
                <Levels session />
                <div class="toolbar">
                    <Button id="undo" label=t!("Undo") disabled=no_undo on_press=move || session.send(Event::Undo) />
                    <Button id="redo" label=t!("Redo") disabled=no_redo on_press=move || session.send(Event::Redo) />
                    <Button id="new-game" label=t!("New game") on_press=restart />
                    <Button id="share" label=t!("Share") on_press=move || sharing.set(true) />
                </div>
                {when(can_send, move || view! {
                    <Button label=t!("Playing at a distance? Send your move") class="offer" on_press=move || sharing.set(true) />
                })}
                <DailyLine />
                <button type="button" id="settings" class="summary" on:click=move |_| adjusting.set(true)>
                    <strong>{t!("Settings")}</strong>" "<span>{redrawn(move || play::summary(&game.read(), &stage.sides.read()))}</span>
                </button>
                <OtherGames session />
                {when(move || help.get(), move || view! { <how::HowItWorks session /> })}
                <MoveList session />
                {maybe(page::is_framed().then(|| view! {
                    <a class="full-game" target="_blank" {..attr("href", full_game)}>{t!("Open the full game")}</a>
                }))}
            </div>
            {when(move || adjusting.get(), move || settings::settings_sheet(session, adjusting))}
            {when(move || sharing.get(), move || share::share_sheet(session, sharing))}
        </main>
    }
}
