//! Wythoff's game: its two heaps, a button for both, and the same game as a queen on a grid.

mod pairs;
mod queen;

use leptos::prelude::*;
use nim_core::wythoff::Wythoff;
use nim_core::{AnyMove, AnyPosition, Rules, Target};

use super::heaps::{self, Extras};
use super::{Choice, View, is};
use crate::lazy::lazy_value;
use crate::state::{Stage, target_id};
use crate::words::t;

pub const CHOICE: Choice = (is::<Wythoff>, VIEW);

lazy_value! {
    part wythoff;
    const VIEW: Lazy<&'static View> =
        &View { board, picker: Some(heaps::picker), table: Some(pairs::table) };
}

fn pair(position: &AnyPosition) -> Option<(u32, u32)> {
    position.downcast().map(Wythoff::pair)
}

fn pair_after(position: &AnyPosition, mv: &AnyMove) -> Option<(u32, u32)> {
    pair(&position.after(mv).ok()?)
}

fn board(stage: Stage) -> AnyView {
    let is_usable =
        move || stage.is_open() && stage.game.read().position().targets().contains(&Target::All);
    let both = view! {
        <button
            type="button"
            id=target_id(Target::All)
            class="both"
            aria-pressed=move || (stage.aim.read().target == Some(Target::All)).to_string()
            aria-disabled=move || (!is_usable()).to_string()
            on:click=move |click| heaps::pick_up(stage, Target::All, &click)
        >
            {t!("Both heaps")}
        </button>
    };
    let (above, below) = (Some(queen::grid(stage)), Some(both.into_any()));
    heaps::board(stage, Extras { class: Some("with-queen"), above, below, ..Extras::default() })
}
