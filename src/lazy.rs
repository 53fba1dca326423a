//! The parts of the app that the first move does not wait for.
//!
//! A release build moves all that only [`draw`] reaches into a second WebAssembly file, which
//! is fetched when one of these parts is first shown, or else soon after the start.

use std::cell::Cell;

use leptos::prelude::*;
use wasm_bindgen_futures::spawn_local;
use wasm_split_helpers::SplitLoaderError;

use crate::components::{PairsTable, QueenGrid};
use crate::erased::live;
use crate::platform::page;
use crate::screens::Screen;
use crate::screens::play::{HintNote, Moves, ResultCard, SettingsSheet, ShareSheet};
use crate::state::{Session, Stage};

#[derive(Clone, Copy)]
pub enum Part {
    /// Any screen but the game, for the fragment in this signal.
    Screen(RwSignal<String>),
    /// A sheet, and the signal that says it is open.
    Settings(Session, RwSignal<bool>),
    Share(Session, RwSignal<bool>),
    /// The hint, and how often its button has been pressed.
    Hint(Stage, RwSignal<u32>),
    Result(Session, Stage),
    Queen(Stage),
    LosingPairs(Stage),
    Moves(Session),
}

type Draw = fn(Part) -> AnyView;

fn draw(part: Part) -> AnyView {
    match part {
        Part::Screen(fragment) => view! { <Screen fragment /> }.into_any(),
        Part::Settings(session, open) => view! { <SettingsSheet session open /> }.into_any(),
        Part::Share(session, open) => view! { <ShareSheet session open /> }.into_any(),
        Part::Hint(stage, presses) => view! { <HintNote stage presses /> }.into_any(),
        Part::Result(session, stage) => view! { <ResultCard session stage /> }.into_any(),
        Part::Queen(stage) => view! { <QueenGrid stage /> }.into_any(),
        Part::LosingPairs(stage) => view! { <PairsTable stage /> }.into_any(),
        Part::Moves(session) => view! { <Moves session /> }.into_any(),
    }
}

/// The one place where the program splits. The attribute makes it `async`.
#[cfg(not(debug_assertions))]
#[wasm_split_helpers::wasm_split(extras, fallible)]
fn fetch() -> Result<Draw, SplitLoaderError> {
    Ok(draw)
}

#[cfg(debug_assertions)]
async fn fetch() -> Result<Draw, SplitLoaderError> {
    Ok(draw)
}

thread_local! {
    static DRAW: Cell<Option<Draw>> = const { Cell::new(None) };
    static ARRIVED: ArcTrigger = ArcTrigger::new();
}

fn load(is_wanted_now: bool) {
    spawn_local(async move {
        match fetch().await {
            Ok(draw) if DRAW.replace(Some(draw)).is_none() => ARRIVED.with(ArcTrigger::notify),
            Err(_) if is_wanted_now => page::cannot_load(),
            _ => {}
        }
    });
}

/// Links the second file in once `boot.js` has fetched it, so that no click waits for that.
pub fn load_ahead_of_need() {
    page::listen("nimextras", |_| load(false));
}

/// Draws a part, as soon as its code is here.
pub fn lazy(part: Part) -> AnyView {
    live(move || {
        if let Some(draw) = DRAW.get() {
            return untrack(|| draw(part));
        }
        ARRIVED.with(ArcTrigger::track);
        load(true);
        view! { <p class="loading">"Loading…"</p> }.into_any()
    })
}
