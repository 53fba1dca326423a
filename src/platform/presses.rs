//! One press does one thing, on every screen.

use leptos::prelude::document;
use wasm_bindgen::JsCast;
use web_sys::{Element, KeyboardEvent, MouseEvent};

use super::{clock, focus, page};

/// Where focus goes when its control has gone, best first. A further press there makes no move.
const REFUGES: [&str; 4] = ["dialog[open] h2", "main .next", "main .board", "main h2"];

pub fn install() {
    guard_clicks();
    guard_held_keys();
    spare_focus();
}

/// A count is gone once pressed. Focus that went there and back to the heap would only cost time.
fn spare_focus() {
    page::listen("mousedown", |event| {
        if page::is_within(&event, ".picker .once") {
            event.prevent_default();
        }
    });
}

fn target_of(event: &web_sys::Event) -> Option<Element> {
    event.target()?.dyn_into().ok()
}

fn swallow(event: &web_sys::Event) {
    event.prevent_default();
    event.stop_propagation();
}

/// When a press removes its own control, focus moves somewhere useful, and the second half
/// of a double click does not land on whatever took the control's place.
fn guard_clicks() {
    let mut pressed: Option<Element> = None;
    let mut rescue = None;
    page::listen("click", move |event| {
        let is_repeat = event.unchecked_ref::<MouseEvent>().detail() > 1;
        let target = target_of(&event);
        let moved_on = pressed
            .as_ref()
            .is_some_and(|first| !first.is_connected() && Some(first) != target.as_ref());
        if is_repeat && (moved_on || page::is_within(&event, ".once")) {
            swallow(&event);
        } else {
            pressed = target;
        }
        let pressed = pressed.clone();
        rescue.replace(clock::after(0, move || rescue_focus(pressed)));
    });
}

/// A held Enter or Space repeats only on the button where it began, and never on a board.
fn guard_held_keys() {
    let mut began_on = None;
    page::listen("keydown", move |event| {
        let key: &KeyboardEvent = event.unchecked_ref();
        let presses = match key.key().as_str() {
            "Enter" => true,
            " " => !page::is_within(
                &event,
                "input[type=text], textarea, [tabindex='-1'], body:not(:focus-within)",
            ),
            _ => false,
        };
        if !key.repeat() {
            began_on = target_of(&event);
        } else if presses
            && (began_on != target_of(&event) || page::is_within(&event, ".board, .picker, .once"))
        {
            swallow(&event);
        }
    });
}

/// A spent button leaves focus on the box around it, from where Tab goes on to its neighbours.
fn rescue_focus(pressed: Option<Element>) {
    let is = |element: &Element, selector| element.matches(selector).unwrap_or(false);
    if !document().active_element().is_none_or(|active| is(&active, "body, :disabled")) {
        return;
    }
    let spent = pressed.filter(|button| button.is_connected() && is(button, ":disabled"));
    if let Some(around) = spent.and_then(|button| button.parent_element()) {
        let _ = around.set_attribute("tabindex", "-1");
        focus::on(around, false);
    } else if page::find("main").is_some() {
        REFUGES.into_iter().any(focus::quietly);
    }
}
