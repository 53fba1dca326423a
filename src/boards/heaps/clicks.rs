//! Choosing a heap by its button.

use nim_core::Target;
use wasm_bindgen::JsCast;
use web_sys::MouseEvent;

use super::appearance::Appearance;
use crate::erased::Memo;
use crate::platform::{focus, page};
use crate::state::Stage;

/// One listener serves every heap, so that a line can be redrawn as plain elements.
pub fn play_by_click(stage: Stage, appearance: Memo<Appearance>) {
    page::listen_while_mounted("click", move |event| {
        let Some(button) = page::around(&event, "button.heap") else { return };
        let heap = appearance.read_untracked().of_button(&button.id()).map(|it| it.0.heap.id);
        if let Some(heap) = heap {
            pick_up(stage, Target::One(heap), event.unchecked_ref());
        }
    });
}

/// Chooses a target. From a keyboard or screen reader, focus goes on to the counts.
pub fn pick_up(stage: Stage, target: Target, click: &MouseEvent) {
    if stage.choose(target) && click.detail() == 0 && click.is_trusted() {
        focus::soon(".picker :is(.counts button, input)");
    }
}
