//! Draws one line of the board.

use leptos::prelude::*;
use nim_core::teach::Bundle;

use super::appearance::{Caption, Line};
use super::labels::TWIN;
use super::look::Look;
use super::matches;
use crate::erased::{maybe, patched};

/// If given, the bundles are the controls and the heaps are not.
pub type OnBundles = Option<Callback<Bundle, AnyView>>;

pub fn draw(line: &Line, control: OnBundles) -> AnyView {
    let own_rule = |rule| patched("p", "own-rule").with("aria-hidden", "true".into()).saying(rule);
    let mut drawn = vec![maybe(line.own_rule.clone().map(own_rule))];
    drawn.extend(line.heaps.iter().map(|(label, look)| heap(label, look, control)));
    patched("div", if line.is_parted { "line parted" } else { "line" }).holding(drawn)
}

fn heap(label: &Caption, look: &Look, control: OnBundles) -> AnyView {
    let letter = patched("span", "letter").saying(label.heap.id.to_string());
    let drawing = vec![letter, track(look, label.row, control), size(look)];
    if control.is_some() {
        return patched("div", &label.class)
            .with("role", "group".into())
            .with("aria-label", label.name.clone())
            .holding(drawing);
    }
    patched("button", &label.class)
        .with("type", "button".into())
        .with("id", label.id())
        .with("aria-pressed", label.chosen.to_string())
        .with("aria-disabled", (!label.usable).to_string())
        .holding(vec![
            patched("span", "unseen").saying(label.name.clone()),
            patched("span", "drawing").with("aria-hidden", "true".into()).holding(drawing),
        ])
}

fn track(look: &Look, row: usize, control: OnBundles) -> AnyView {
    let control = control.map(|control| move |worth| control.run(Bundle { row, worth }));
    let mut drawn = vec![matches::draw(look, control.as_ref().map(|control| control as _))];
    drawn.extend(look.twin.and_then(|value| Some(TWIN.get()?(value))));
    patched("span", "track").holding(drawn)
}

fn size(look: &Look) -> AnyView {
    let taken = || patched("span", "taken").saying(format!("−{}", look.trace));
    let mut drawn = vec![look.size.to_string().into_any()];
    drawn.extend((look.trace > 0).then(taken));
    patched("span", "size").holding(drawn)
}
