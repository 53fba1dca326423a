//! Draws the matches of one heap.

use leptos::prelude::*;

use super::labels::LABELS;
use super::layout::{Layout, MOST_LOOSE, Stick};
use super::look::{Empty, Look, Tie};
use crate::erased::{list, patched};

/// Lets a lesson put a control on the band of each binary bundle, given its worth.
pub type BandControl<'a> = Option<&'a dyn Fn(u32) -> AnyView>;

/// A match that can be touched has a name, such as `C4`.
fn sprite(class: &str, x: u32, name: String) -> AnyView {
    patched("i", class).with("--x", x.to_string()).with("data-match", name).into_any()
}

/// Each match keeps its element from one look to the next, so that it slides to its new place.
pub fn draw(look: &Look, control: BandControl) -> AnyView {
    let layout = &look.layout;
    let mut sticks: Vec<_> = look.before.iter().map(empty).collect();
    sticks.extend(layout.sticks.iter().map(|stick| standing(look, layout, *stick)));
    sticks.extend(look.after.iter().map(empty));
    let has_labels = !layout.bands.is_empty() || look.in_hand;
    let labels = has_labels.then(|| Some(LABELS.get()?(look, layout, control))).flatten();
    // In lists of their own, more or fewer matches leave the labels their elements too.
    let drawn = vec![list(sticks), list(labels.unwrap_or_default())];
    let class = if look.vacant != 0 || look.in_hand { "matches still" } else { "matches" };
    patched("span", class).with("--width", layout.width.to_string()).holding(drawn)
}

fn empty(&(class, x): &Empty) -> AnyView {
    sprite(class, x, String::new())
}

fn standing(look: &Look, layout: &Layout, stick: Stick) -> AnyView {
    let mut class = String::from(match stick.worth {
        1 => "match",
        ..100 => "sheaf",
        100..1000 => "sheaf deep",
        _ => "sheaf deeper",
    });
    let end = stick.first + stick.worth;
    let bundle = layout.bands.iter().rposition(|band| band.x <= stick.x);
    class += match &look.going {
        Some(split) if split.is_empty() && stick.first >= split.start => " parting",
        Some(going) if going.start <= stick.first && end <= going.end => " going",
        Some(going) if going.start < end && stick.first < going.end => " nibbled",
        _ if matches!(bundle.and_then(|index| look.ties.get(index)), Some(Tie::Paired(_))) => {
            " paired"
        }
        _ => "",
    };
    let id = look.id.filter(|_| stick.worth == 1 && look.size <= MOST_LOOSE);
    sprite(&class, stick.x, id.map(|id| format!("{id}{end}")).unwrap_or_default())
}
