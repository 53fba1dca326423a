//! One button, three presses: whether the game can be won, where to look, and the move.

use leptos::prelude::*;
use nim_core::{Column, Grounds, Hint, Position};

use crate::erased::{maybe, redrawn};
use crate::lazy::{lazy_value, lazy_view};
use crate::state::{Scene, Stage};
use crate::words::advice;
pub use crate::words::advice::HINT_STEPS as STEPS;

lazy_value! {
    part play;
    const LIGHT: Lazy<fn(&mut Scene, u32, &Position)> = light_up;
}

lazy_view! {
    part play;
    pub fn hint_note(stage: Stage, presses: RwSignal<u32>) -> AnyView {
        view! { <HintNote stage presses /> }.into_any()
    }
}

/// Lights up on the board what the hint speaks of.
pub fn light(mut scene: Scene, presses: u32, position: &Position) -> Scene {
    if presses > 0
        && position.is_prepared()
        && let Some(light_up) = LIGHT.get()
    {
        light_up(&mut scene, presses, position);
    }
    scene
}

fn light_up(scene: &mut Scene, presses: u32, position: &Position) {
    let hint = position.hint();
    scene.marked = hint.as_ref().filter(|_| presses == STEPS).map(|it| it.best.mv.clone());
    if advice::lone_heap(position).is_some() {
        return;
    }
    match (hint, position.assess().grounds) {
        (None, grounds) => scene.bundled |= matches!(grounds, Grounds::NimSum(_)),
        _ if presses == 1 => {}
        (Some(Hint { column: Some(Column { worth, parts }), .. }), _) => {
            (scene.bundled, scene.lit_column, scene.lit_heaps) = (true, Some(worth), parts);
        }
        (_, grounds) => {
            // Whatever is not a heap's own size has to be shown before it is spoken of.
            scene.bundled |= !position.sizes_are_values();
            if let Grounds::LastBigPart(heap) = grounds {
                scene.lit_heaps = vec![heap];
            }
        }
    }
}

#[component]
fn HintNote(stage: Stage, presses: RwSignal<u32>) -> impl IntoView {
    let note = move || {
        let presses = Some(presses.get()).filter(|&presses| presses > 0)?;
        stage.assessment.read().as_ref()?;
        let (text, answer) = advice::hint(stage.game.read().position(), presses);
        Some(view! { <p class="hint" data-hint-move=answer>{text}</p> })
    };
    redrawn(move || maybe(note()))
}
