use leptos::prelude::*;
use nim_core::notation::{NumberError, parse_number};
use nim_core::{HeapMove, MoveShape, Target};
use web_sys::KeyboardEvent;

use super::counts::CountButtons;
use super::{enter, follow_touches, preview};
use crate::components::Button;
use crate::erased::maybe;
use crate::lazy::lazy_view;
use crate::state::Stage;
use crate::words::t;

/// The stops of a slider along a row.
const MOST_PLACES: u32 = 101;

/// A large heap with no more moves than this gets buttons as well as the field.
const FEW_MOVES: usize = 6;

lazy_view! {
    part input;
    pub fn count_field(stage: Stage, target: Target, shape: MoveShape, size: u32, moves: Vec<HeapMove>) -> AnyView {
        let few = (moves.len() <= FEW_MOVES && shape == MoveShape::COUNT).then(|| moves.clone());
        let buttons = few.map(|moves| view! { <CountButtons stage size moves /> });
        view! { {maybe(buttons)}<CountField stage target shape size moves /> }.into_any()
    }
}

/// A typed count, for heaps too large for buttons. The move is always exactly what the field says.
///
/// It is no `<form>`, which a sandboxed frame may not submit, and no `type="number"`, which
/// drops characters without a word.
#[component]
fn CountField(
    stage: Stage,
    target: Target,
    shape: MoveShape,
    size: u32,
    moves: Vec<HeapMove>,
) -> impl IntoView {
    let (count, place) = (RwSignal::new(String::new()), RwSignal::new(String::new()));
    let like = moves.first().copied();
    let typed_move = move || -> Result<Option<HeapMove>, NumberError> {
        let number = parse_number(&count.read())?;
        Ok(match target {
            Target::One(heap) if !place.read().is_empty() => {
                Some(HeapMove::TakeAt { heap, count: number, first: parse_number(&place.read())? })
            }
            _ => like.map(|like| like.with_number(number)),
        })
    };
    let fill = move |field: RwSignal<String>, text: String| {
        field.set(text);
        preview(stage, typed_move().ok().flatten());
        stage.adjust(&|aim| aim.refusal = None);
    };
    let fill_touched = move |mv: HeapMove| {
        count.set(mv.number().to_string());
        place.set(if let HeapMove::TakeAt { first, .. } = mv {
            first.to_string()
        } else {
            String::new()
        });
    };
    follow_touches(stage, Box::new(fill_touched));
    let submit = move || enter(stage, typed_move());
    let field = move |id: &'static str, label: String, text: RwSignal<String>, most: u32| {
        let number = move || parse_number(&text.read()).ok();
        let press = move |event: KeyboardEvent| {
            let step = |to: u32| fill(text, to.clamp(1, most.max(1)).to_string());
            match event.key().as_str() {
                "Enter" if !event.is_composing() => submit(),
                "ArrowUp" => step(number().unwrap_or(0).saturating_add(1)),
                "ArrowDown" => step(number().unwrap_or(0).saturating_sub(1)),
                _ => return,
            }
            event.prevent_default();
        };
        view! {
            <label>
                <span>{label}</span>
                <input
                    id=id
                    type="text"
                    role="spinbutton"
                    inputmode="numeric"
                    autocomplete="off"
                    aria-valuemin="1"
                    aria-valuemax=most.to_string()
                    aria-valuenow=move || number().map(|number| number.to_string())
                    placeholder=format!("1–{most}")
                    prop:value=move || text.get()
                    on:input=move |event| fill(text, event_target_value(&event))
                    on:keydown=press
                />
            </label>
        }
    };

    let numbers: Vec<u32> = moves.into_iter().map(HeapMove::number).collect();
    let most = if shape == MoveShape::SPLIT {
        size - 1
    } else {
        numbers.iter().copied().fold(0, u32::max)
    };
    // The slider runs along the legal numbers, or in a row along its places.
    let places = size.min(MOST_PLACES);
    let (slid, stops) = match shape {
        MoveShape::PLACE => {
            (place, (0..places).map(|at| 1 + at * (size - 1) / (places - 1)).collect())
        }
        _ => (count, numbers),
    };
    let slider = (stops.len() > FEW_MOVES).then(|| {
        let (last, known) = (stops.len() - 1, stops.clone());
        let stop = move || known.partition_point(|&stop| Some(stop) < parse_number(&slid.read()).ok()).to_string();
        let slide = move |event| {
            let index = parse_number(&event_target_value(&event)).unwrap_or(0) as usize;
            fill(slid, stops[index.min(last)].to_string());
        };
        view! {
            <input type="range" aria-label=t!("Slider") min="0" max=last.to_string() aria-valuetext=move || slid.get() prop:value=stop on:input=slide />
        }
    });
    let (label, verb) = if shape == MoveShape::SPLIT {
        (t!("Left part"), t!("Split"))
    } else {
        (t!("How many"), t!("Take"))
    };
    view! {
        <div class="count-field">
            {field("how-many", label, count, most)}
            {maybe((shape == MoveShape::PLACE).then(|| field("from-match", t!("From match"), place, size)))}
            <Button label=verb class="primary once" on_press=submit />
            {maybe(slider)}
        </div>
    }
}
