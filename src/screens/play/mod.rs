//! The front page: a game against the computer or a friend.

mod help;
mod hint;
mod how;
mod opponent;
mod records;
mod result;
mod settings;
mod share;

pub(super) use help::Help;
use leptos::prelude::*;
use nim_core::Opponent;
use nim_core::session::{Event, Problem};
use opponent::Levels;

use crate::boards::{Board, Picker};
use crate::components::{Alert, Button, Status, classes};
use crate::erased::{attr, maybe, memo, redrawn, when};
use crate::lazy::lazy_view;
use crate::platform::page;
use crate::state::{Scene, Session, Stage, address_of, let_computer_play};
use crate::words::{errors, saving, t};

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

/// The sheet that is open.
#[derive(Clone, Copy, PartialEq)]
enum Panel {
    None,
    Settings,
    Share,
    /// Share, set to the game's start.
    Challenge,
}

/// A button that shows only a picture, which the styles give it by its id.
fn icon(id: &'static str, name: String, on_press: impl Fn() + Send + Sync + 'static) -> AnyView {
    view! { <Button id class="icon" label="" name on_press /> }.into_any()
}

#[component]
pub fn PlayScreen(session: Session) -> impl IntoView {
    let Session { game, help, .. } = session;
    let helper = Help::new(game, memo(move || session.binary.get() && help.get()));
    let scene = memo(move || helper.light(Scene::default(), &game.read()));
    let make = move |mv| session.send(Event::Move(mv));
    let stage = Stage::with_sides(game, memo(move || session.sides()), scene, Callback::new(make));
    let_computer_play(stage, make);

    let panel = RwSignal::new(Panel::None);
    let is_over = memo(move || game.read().winner().is_some());
    let can_undo = move || session.state.read().seats.can_undo(&game.read());
    let with_friend = move || game.read().setup().opponent == Opponent::Friend;
    let has_way_back =
        move || game.read().history().is_empty() && records::has_other_games(session);
    let class = move || {
        let has_table = session.binary.get() && help.get();
        classes(&[("stage front", true), ("roomy", !has_table), ("for-two", with_friend())])
    };
    let share = move || panel.set(Panel::Share);
    let restart = move || {
        stage.adjust(&|aim| *aim = Default::default());
        session.send(Event::Restart);
    };
    let full_game = move || format!("#{}", address_of(&session.link()));
    view! {
        <main {..attr("class", class)}>
            <h2 class="unseen" tabindex="-1">{t!("The game")}</h2>
            <div class="tabletop">
                {when(move || session.state.read().problem.is_some(), move || problem(session))}
                <Status stage />
                <Board stage />
                {redrawn(move || if is_over.get() { result::result_card(session, panel) } else { view! { <Picker stage /> }.into_any() })}
            </div>
            <div class="sidebar">
                {when(has_way_back, move || records::latest_game(session))}
                <div class="opponents">
                    {when(can_undo, move || icon("undo", t!("Undo"), move || session.send(Event::Undo)))}
                    <Levels session />
                    {when(move || game.read().can_redo(), move || icon("redo", t!("Redo"), move || session.send(Event::Redo)))}
                </div>
                {when(with_friend, move || opponent::ways(session, share.into()))}
                <div class="tools">
                    {when(move || help.get(), move || helper.controls(stage, move |shown| session.send(Event::ShowBinary(shown))))}
                    {icon("new-game", t!("New game"), restart)}
                    {icon("share", t!("Share"), share)}
                    {icon("settings", t!("Settings and more"), move || panel.set(Panel::Settings))}
                </div>
                {when(move || help.get(), move || helper.answers(stage))}
                {maybe(page::is_framed().then(|| view! {
                    <a class="full-game" target="_blank" {..attr("href", full_game)}>{t!("Open the full game")}</a>
                }))}
            </div>
            {when(move || panel.get() == Panel::Settings, move || settings::settings_sheet(session, panel))}
            {when(move || matches!(panel.get(), Panel::Share | Panel::Challenge), move || share::share_sheet(session, panel))}
        </main>
    }
}
