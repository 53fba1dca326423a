//! Two rules for every control on every screen.

use leptos::prelude::document;
use wasm_bindgen::JsCast;
use web_sys::{Element, MouseEvent};

use super::clock::Timeout;
use super::{focus, page};

/// Where focus goes when its control has gone, best first.
const REFUGES: [&str; 5] =
    ["dialog[open] h2", "main .next", "main .arrow:enabled", "main button.heap", "main h2"];

/// When a press removes its own control, focus moves somewhere useful, and the second half
/// of a double click does not land on whatever took the control's place.
pub fn install() {
    let mut pressed: Option<Element> = None;
    let mut rescue = None;
    page::listen("click", move |event| {
        let is_repeat = event.unchecked_ref::<MouseEvent>().detail() > 1;
        let target = event.target().and_then(|target| target.dyn_into::<Element>().ok());
        let moved_on = pressed
            .as_ref()
            .is_some_and(|first| !first.is_connected() && Some(first) != target.as_ref());
        if is_repeat && (moved_on || page::is_within(&event, ".once")) {
            event.prevent_default();
            event.stop_propagation();
        } else {
            pressed = target;
        }
        rescue.replace(Timeout::new(0, rescue_focus));
    });
}

fn rescue_focus() {
    let is_lost = |active: Element| active.matches("body, :disabled").unwrap_or(false);
    if document().active_element().is_none_or(is_lost) && page::find("main").is_some() {
        REFUGES.into_iter().any(focus::quietly);
    }
}
