//! Typed and ready-made starts.

use leptos::prelude::*;
use nim_core::Rule;
use nim_core::notation::join;

use super::editor::Editor;
use crate::components::{Alert, Button};
use crate::erased::{effect, list, memo};
use crate::platform::{focus, page};
use crate::words::{Msg, errors, msg, play, t};

/// Its name if it has one, its heaps, and the rule that belongs to it.
const PRESETS: [(Option<Msg>, &[u32], Option<Rule>); 4] = [
    (None, &[2, 3], None),
    (None, &[3, 4, 5], None),
    (Some(msg!("Marienbad")), &[1, 3, 5, 7], Some(Rule::Misere)),
    (Some(msg!("Large")), &[27, 58, 100, 365, 1000], None),
];

/// The field, with any refusal beneath it.
#[component]
pub fn HeapsField(editor: Editor) -> impl IntoView {
    let in_force = memo(move || editor.start().pieces().to_owned());
    editor.text.set(in_force.get_untracked());
    effect(move || editor.text.set(in_force.get()));

    // A press on another control ends the typing. New heaps or a refusal change the sheet's
    // height, so they wait for the release, or the control would move from under the finger.
    let (is_pressed, is_due) = (StoredValue::new(false), StoredValue::new(false));
    let settle = move || {
        if is_due.get_value() && !is_pressed.get_value() {
            is_due.set_value(false);
            editor.apply_typed();
        }
    };
    page::listen_while_mounted("mousedown", move |_| is_pressed.set_value(true));
    for event in ["mouseup", "keydown"] {
        page::listen_while_mounted(event, move |_| {
            is_pressed.set_value(false);
            settle();
        });
    }
    let changed = move |_| {
        is_due.set_value(true);
        settle();
    };

    let problem = memo(move || match &*editor.problem.read() {
        Some(error) => errors::cause(error),
        None => String::new(),
    });
    effect(move || {
        if editor.problem.read().is_some() {
            focus::reveal(".heaps-field");
        }
    });
    view! {
        <div class="heaps-field">
            <label class="field">
                <span>{untrack(|| play::pieces_label(&editor.start()))}</span>
                <input
                    type="text"
                    autocomplete="off"
                    enterkeyhint="done"
                    prop:value=move || editor.text.get()
                    on:input=move |event| editor.text.set(event_target_value(&event))
                    on:change=changed
                />
            </label>
            <Alert text=problem />
        </div>
    }
}

#[component]
pub fn Presets(editor: Editor) -> impl IntoView {
    let is_nim = untrack(|| editor.setup().start.sizes_are_values());
    let presets = PRESETS.into_iter().filter(|_| is_nim).map(|(name, sizes, rule)| {
        let choose = move || editor.set_heaps(sizes, rule.unwrap_or(editor.start().rule));
        view! { <Button label=name.map_or_else(|| join(sizes, "-"), |name| name.text()) on_press=choose /> }
    });
    view! { <div class="actions presets">{list(presets)}<Button label=t!("Random") on_press=move || editor.randomise() /></div> }
}
