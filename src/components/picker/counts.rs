use leptos::prelude::*;
use nim_core::Move;

use super::number_of;
use crate::erased::list;
use crate::state::Stage;

/// A button for each move. Pointing at one, or focusing it, previews the move.
#[component]
pub fn CountButtons(
    stage: Stage,
    size: u32,
    moves: Vec<Move>,
    /// Spells out "Take" on each button.
    #[prop(optional)]
    in_full: bool,
    /// The move to keep on show while none is pointed at.
    #[prop(optional_no_strip)]
    resting: Option<Move>,
) -> impl IntoView {
    let button = move |mv: Move| {
        let number = number_of(mv);
        let (verb, amount) = match mv {
            Move::Split { left, .. } => ("Split", format!("{left} + {}", size - left)),
            _ => ("Take", number.to_string()),
        };
        let name = format!("{verb} {amount}");
        let label = if in_full { name.clone() } else { amount };
        let focused = move |_| {
            stage.point_at(Some(mv));
            stage.adjust(&|aim| aim.typed.clear());
        };
        view! {
            <button
                type="button"
                id=format!("count-{number}")
                class="once"
                aria-label=name
                on:click=move |_| stage.submit(mv)
                on:pointermove=move |_| stage.point_at(Some(mv))
                on:pointerleave=move |_| stage.point_at(resting)
                on:focus=focused
                on:blur=move |_| stage.point_at(resting)
            >
                {label}
            </button>
        }
    };
    view! { <div class="counts">{list(moves.into_iter().map(button))}</div> }
}
