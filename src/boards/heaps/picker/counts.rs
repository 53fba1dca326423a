use leptos::prelude::*;
use nim_core::HeapMove;

use super::{enter, preview};
use crate::erased::list;
use crate::state::Stage;
use crate::words::t;

/// A button for each move. Pointing at one, or focusing it, previews the move.
#[component]
pub fn CountButtons(
    stage: Stage,
    size: u32,
    moves: Vec<HeapMove>,
    /// Spells out "Take" on each button.
    #[prop(optional)]
    in_full: bool,
    /// The move to keep on show while none is pointed at.
    #[prop(optional_no_strip)]
    resting: Option<HeapMove>,
) -> impl IntoView {
    let button = move |mv: HeapMove| {
        let number = mv.number();
        let (name, amount) = match mv {
            HeapMove::Split { left, .. } => {
                let right = size - left;
                (t!("Split {left} + {right}", left, right), format!("{left} + {right}"))
            }
            _ => (t!("Take {number}", number), number.to_string()),
        };
        let label = if in_full { name.clone() } else { amount };
        let focused = move |_| {
            preview(stage, Some(mv));
            stage.adjust(&|aim| aim.typed.clear());
        };
        view! {
            <button
                type="button"
                id=format!("count-{number}")
                class="once"
                aria-label=name
                on:click=move |_| enter(stage, Ok(Some(mv)))
                on:pointermove=move |_| preview(stage, Some(mv))
                on:pointerleave=move |_| preview(stage, resting)
                on:focus=focused
                on:blur=move |_| preview(stage, resting)
            >
                {label}
            </button>
        }
    };
    view! { <div class="counts">{list(moves.into_iter().map(button))}</div> }
}
