//! Wythoff's game: its two heaps, a button for both, and the same game as a queen on a grid.

use leptos::prelude::*;
use nim_core::games::wythoff::Wythoff;
use nim_core::{Move, Position, Target};

use super::{pairs, queen};
use crate::boards::View;
use crate::boards::heaps::{self, Extras};
use crate::lazy::lazy_value;
use crate::state::{Stage, target_id};
use crate::words::t;

lazy_value! {
    part views;
    pub const VIEW: Lazy<&'static View> =
        &View { board, table: Some(pairs::table), ..heaps::MATCHES };
}

pub fn pair(position: &Position) -> Option<(u32, u32)> {
    position.downcast().map(Wythoff::pair)
}

pub fn pair_after(position: &Position, mv: &Move) -> Option<(u32, u32)> {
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
