//! Playing by keyboard: letters or arrows for the heap, digits and Enter for the count.

use leptos::prelude::*;
use nim_core::HeapId;
use nim_core::notation::parse_number;
use wasm_bindgen::JsCast;
use web_sys::KeyboardEvent;

use crate::platform::{focus, page};
use crate::state::{Stage, Target};

const MOST_DIGITS: usize = 5;

pub fn play_by_keyboard(stage: Stage) {
    page::listen_while_mounted("keydown", move |event| {
        let event: KeyboardEvent = event.unchecked_into();
        let is_chord = event.ctrl_key() || event.meta_key() || event.alt_key();
        if !is_chord
            && stage.is_open()
            && page::find("dialog[open]").is_none()
            && press(stage, &event)
        {
            event.prevent_default();
        }
    });
}

/// Acts on a key, and says whether it was used up.
fn press(stage: Stage, event: &KeyboardEvent) -> bool {
    let aim = stage.aim.get();
    let in_field = page::is_within(event, "input:not([type=checkbox])");
    match (event.key().as_bytes(), aim.target) {
        (b"Escape", Some(_)) => stage.let_go(),
        (&[letter], _) if letter.is_ascii_alphabetic() => {
            return pick_up(
                stage,
                Target::Heap(HeapId(usize::from(letter.to_ascii_uppercase() - b'A'))),
            );
        }
        _ if in_field => return false,
        (b"ArrowDown" | b"ArrowRight", _) => step(stage, event, true),
        (b"ArrowUp" | b"ArrowLeft", _) => step(stage, event, false),
        // A large heap has a field, and the digit goes on into it.
        (&[b'0'..=b'9'], Some(_)) if focus::now("#how-many") => return false,
        (&[digit @ b'0'..=b'9'], Some(target)) if aim.typed.len() < MOST_DIGITS => {
            type_number(stage, target, &format!("{}{}", aim.typed, char::from(digit)));
        }
        (b"Backspace", Some(target)) if !aim.typed.is_empty() => {
            type_number(stage, target, &aim.typed[..aim.typed.len() - 1]);
        }
        (b"Enter", Some(target))
            if page::is_within(event, ".heap, .picker, body:not(:focus-within)") =>
        {
            let Ok(number) = parse_number(&aim.typed) else { return false };
            let mv = target.with_number(number, stage.game.read().position());
            stage.submit(mv);
        }
        _ => return false,
    }
    true
}

fn pick_up(stage: Stage, target: Target) -> bool {
    stage.choose(target) && focus::now(&target.selector())
}

/// Moves to the next or previous count if focus is on one, and otherwise to the next heap.
fn step(stage: Stage, event: &KeyboardEvent, forward: bool) {
    if page::is_within(event, ".counts") {
        focus::now(if forward {
            ".counts :focus + button"
        } else {
            ".counts button:has(+ :focus)"
        });
        return;
    }
    let targets = Target::all(stage.game.read().position());
    let chosen = stage.aim.read().target;
    let focused = targets.iter().position(|target| page::is_within(event, &target.selector()));
    let here = focused.or_else(|| targets.iter().position(|&target| Some(target) == chosen));
    let next = match (here, forward) {
        (Some(index), true) => index + 1,
        (None, true) => 0,
        (index, false) => index.unwrap_or(0) + targets.len() - 1,
    };
    pick_up(stage, targets[next % targets.len()]);
}

fn type_number(stage: Stage, target: Target, typed: &str) {
    let number = parse_number(typed).ok();
    if !number.is_some_and(|number| focus::now(&format!("#count-{number}"))) {
        focus::now(&target.selector());
    }
    let mv = number.map(|number| target.with_number(number, stage.game.read().position()));
    stage.point_at(mv);
    stage.adjust(&|aim| aim.typed = typed.into());
}
