//! Playing by keyboard: letters or arrows for the heap, digits and Enter for the count.

use leptos::prelude::*;
use nim_core::{HeapId, HeapMove, Move, Target};
use wasm_bindgen::JsCast;
use web_sys::KeyboardEvent;

use super::picker::{enter, typed_move};
use crate::lazy::lazy_value;
use crate::platform::{focus, keyboard, page};
use crate::state::{Aim, Misstep, Stage, target_id};

/// Longer than any count, so that what is refused is what was typed.
const MOST_TYPED: usize = 8;
/// Where focus is when Enter makes the typed move. A key that had to wait has another target.
const ENTERS: &str = ":is(.board, .picker):focus-within, body:not(:focus-within)";

lazy_value! {
    part input;
    const HEAR: Lazy<fn(Stage, &KeyboardEvent)> = hear;
}

/// Keys that come before their code does are acted on when it arrives, in order.
pub fn play_by_keyboard(stage: Stage) {
    page::listen_while_mounted("keydown", move |event| {
        HEAR.when_here(move |hear| hear(stage, event.unchecked_ref()));
    });
}

fn hear(stage: Stage, event: &KeyboardEvent) {
    if keyboard::is_for_board(event)
        && !stage.aim.is_disposed()
        && stage.is_open()
        && press(stage, event)
    {
        event.prevent_default();
    }
}

fn selector(target: Target) -> String {
    format!("#{}", target_id(target))
}

/// Acts on a key, and says whether it was used up.
fn press(stage: Stage, event: &KeyboardEvent) -> bool {
    let aim = stage.aim.get();
    let in_field = page::is_within(event, "input:not([type=checkbox])");
    match (event.key().as_str(), keyboard::character(event), aim.target) {
        ("Escape", _, Some(_)) => stage.let_go(),
        (_, Some(letter @ b'A'..=b'Z'), _) => {
            return name_heap(stage, HeapId(usize::from(letter - b'A')));
        }
        _ if in_field => return false,
        (crate::boards::reading::KEY, ..) => return false,
        ("ArrowDown" | "ArrowRight", ..) => step(stage, event, true),
        ("ArrowUp" | "ArrowLeft", ..) => step(stage, event, false),
        // A held key must not turn 1 into 11.
        (_, Some(b'!'..=b'~'), Some(_)) if event.repeat() => {}
        (_, Some(b'/'), Some(target)) if aim.typed.is_empty() => type_number(stage, target, "/"),
        // A large heap has a field, and the character goes on into it, unless the number was begun
        // before that was drawn.
        (_, Some(b'!'..=b'~'), Some(_)) if aim.typed.is_empty() && focus::now("#how-many") => {
            return false;
        }
        (_, Some(typed @ b'!'..=b'~'), Some(target)) if aim.typed.len() < MOST_TYPED => {
            type_number(stage, target, &format!("{}{}", aim.typed, char::from(typed)));
        }
        ("Backspace", _, Some(target)) if !aim.typed.is_empty() => {
            type_number(stage, target, &aim.typed[..aim.typed.len() - 1]);
        }
        ("Enter", _, Some(target)) if !aim.typed.is_empty() && page::find(ENTERS).is_some() => {
            enter(stage, typed_move(stage, target, &aim.typed));
        }
        _ => return false,
    }
    true
}

/// The count starts afresh. A letter that names nothing to take from puts down what was in hand.
fn name_heap(stage: Stage, heap: HeapId) -> bool {
    let Aim { target, tries, .. } = stage.aim.get();
    let is_chosen = pick_up(stage, Target::One(heap));
    if is_chosen {
        stage.aim.set(Aim { target: Some(Target::One(heap)), tries: tries + 1, ..Aim::default() });
    } else if target.is_some() {
        stage.let_go();
        let refusal =
            stage.game.read().position().after(&Move::of(&HeapMove::Take { heap, count: 1 }));
        refusal.err().into_iter().for_each(|illegal| stage.refuse(Misstep::Illegal(illegal)));
    }
    is_chosen || target.is_some()
}

fn pick_up(stage: Stage, target: Target) -> bool {
    stage.choose(target) && focus::now(&selector(target))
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
    let targets = stage.game.read().position().targets();
    let chosen = stage.aim.read().target;
    let focused = targets.iter().position(|&target| page::is_within(event, &selector(target)));
    let here = focused.or_else(|| targets.iter().position(|&target| Some(target) == chosen));
    let next = match (here, forward) {
        (Some(index), true) => index + 1,
        (None, true) => 0,
        (index, false) => index.unwrap_or(0) + targets.len() - 1,
    };
    pick_up(stage, targets[next % targets.len()]);
}

fn type_number(stage: Stage, target: Target, typed: &str) {
    let mv = typed_move(stage, target, typed).ok().flatten();
    if !mv.is_some_and(|mv| focus::now(&format!("#count-{}", mv.number()))) {
        focus::now(&selector(target));
    }
    super::picker::preview(stage, mv);
    stage.adjust(&|aim| aim.typed = typed.into());
}
