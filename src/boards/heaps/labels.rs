//! What is written on and beside the matches. A first board has none of it.

use leptos::prelude::*;

use super::layout::{Band, Layout};
use super::look::{Look, Tie};
use super::matches::{BandControl, draw};
use crate::components::classes;
use crate::erased::patched;
use crate::lazy::lazy_value;

/// A larger twin is only a number.
const MOST_IN_TWIN: u32 = 20;

lazy_value! {
    part input;
    pub const LABELS: Lazy<fn(&Look, &Layout, BandControl) -> Vec<AnyView>> = labels;
}

lazy_value! {
    part rules;
    pub const TWIN: Lazy<fn(u32) -> AnyView> = twin;
}

fn labels(look: &Look, layout: &Layout, control: BandControl) -> Vec<AnyView> {
    let bands =
        layout.bands.iter().enumerate().map(|(index, band)| tied(look, index, *band, control));
    bands.chain(tally(look, layout)).collect()
}

/// The count of the matches in hand, above their middle, where the finger does not hide it.
fn tally(look: &Look, layout: &Layout) -> Option<AnyView> {
    let going = look.going.as_ref().filter(|_| look.in_hand)?;
    let holding = |index| layout.sticks.iter().rfind(|stick| stick.first <= index);
    let middle = (holding(going.start)?.reach().start + holding(going.end - 1)?.reach().end) / 2;
    let text = match going.end - going.start {
        0 => format!("{} + {}", going.start, look.size - going.start),
        count => count.to_string(),
    };
    Some(patched("span", "tally").with("--x", middle.to_string()).saying(text))
}

fn tied(look: &Look, index: usize, band: Band, control: BandControl) -> AnyView {
    let tie = look.ties.get(index).copied();
    let reach = if let Some(Tie::Paired(rows)) = tie { Some(rows as u32) } else { None };
    let class = classes(&[
        ("band", true),
        ("paired", reach.is_some()),
        ("reaching", reach > Some(0)),
        ("odd", tie == Some(Tie::LeftOver)),
        ("held", tie == Some(Tie::InHand)),
        ("lit", look.lit_column == Some(band.worth)),
        ("raised", band.worth.ilog2() % 2 == 1),
        ("narrow", look.binary_up_to >= Some(128)),
    ]);
    let label = if band.count > 1 {
        format!("{}×{}", band.count, band.worth)
    } else {
        band.worth.to_string()
    };
    let control = control.map(|control| control(band.worth));
    patched("span", &class)
        .with("--x", band.x.to_string())
        .with("--width", band.width.to_string())
        .with("--reach", reach.unwrap_or(0).to_string())
        .holding([label.into_any()].into_iter().chain(control))
}

/// The Nim heap that a heap of another game equals.
fn twin(value: u32) -> AnyView {
    let shown = if value <= MOST_IN_TWIN { value } else { 0 };
    let heap = draw(&Look { size: shown, layout: Layout::loose(shown), ..Look::default() }, None);
    view! { <span class="twin"><span>{format!("= {value}")}</span>{heap}</span> }.into_any()
}
