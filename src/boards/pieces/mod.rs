//! What the boards without matches share. Each is a function from a [`Moment`] to a [`Picture`];
//! this module draws that, and turns fingers, mice and keys into moves.

mod draw;
mod input;
mod moment;
mod picture;

use std::any::Any;
use std::str::FromStr;

pub use draw::{field, still};
pub use input::{Hand, Surface};
use leptos::prelude::*;
pub use moment::Moment;
use nim_core::{Move, Position, Target};
pub use picture::{Area, CELL, Picture, Press, Spot, Sprite};

use super::{Frame, View};
use crate::erased::{memo, redrawn};
use crate::platform::page;
use crate::state::Stage;

/// A game's position that is shown as a [`Picture`].
pub trait Drawn: Any + Clone {
    type Move: FromStr;

    fn picture(moment: &Moment<Self>) -> Option<Picture>;

    /// The same board while it is being set up. Its presses are made by [`Press::leaving`].
    fn sketch(moment: &Moment<Self>) -> Option<Picture>;
}

/// A game's pictures, outside a game.
#[derive(Clone, Copy)]
pub struct Drawing {
    /// With a move marked.
    pub still: fn(&Position, Option<&Move>) -> Option<Picture>,
    /// With a piece in hand, and perhaps on a phone.
    pub sketch: fn(&Position, Option<Target>, bool) -> Option<Picture>,
}

pub const fn view<P: Drawn>() -> View {
    let drawing = Drawing {
        still: |position, shown| P::picture(&Moment::still(position, shown, true)?),
        sketch: |position, chosen, is_narrow| {
            P::sketch(&Moment { chosen, ..Moment::still(position, None, is_narrow)? })
        },
    };
    View { board: board::<P>, picker: None, table: None, drawing: Some(drawing) }
}

pub fn board<P: Drawn>(stage: Stage) -> AnyView {
    playable(stage, |stage, before, is_narrow| P::picture(&Moment::on(stage, before, is_narrow)?))
}

fn playable(stage: Stage, draw: fn(Stage, Option<&Position>, bool) -> Option<Picture>) -> AnyView {
    let before = memo(move || {
        let game = stage.game.read();
        Some(game.at(game.history().len().checked_sub(1)?).position().clone())
    });
    let is_narrow = page::is_narrow();
    let picture =
        memo(move || draw(stage, before.read().as_ref(), is_narrow.get()).unwrap_or_default());
    let class = memo(move || format!("board pieces {}", picture.read().class));
    let size = memo(move || (picture.read().width as u32, picture.read().height as u32));
    view! { <Frame stage class size>{field(Hand::new(stage, picture))}</Frame> }.into_any()
}

/// The picker of a game whose move is gathered piece by piece: what to do, and the button that makes it.
pub fn confirmation(
    stage: Stage,
    prompt: fn(&Position) -> Option<String>,
    label: fn(Option<Move>) -> String,
) -> AnyView {
    let held = move || stage.aim.read().preview.clone();
    let make = move |_| untrack(held).into_iter().for_each(|mv| stage.submit(mv));
    view! {
        <p class="prompt">{redrawn(move || prompt(stage.game.read().position()).unwrap_or_default())}</p>
        <p><button type="button" class="primary once" on:click=make>{redrawn(move || label(held()))}</button></p>
    }
    .into_any()
}
