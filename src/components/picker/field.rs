use leptos::prelude::*;
use nim_core::notation::{NumberError, parse_number};
use nim_core::{Move, MoveShape};
use web_sys::SubmitEvent;

use super::number_of;
use crate::erased::maybe;
use crate::state::{Stage, Target};

/// A typed count, for heaps too large for buttons. The move is always exactly what the field says.
#[component]
pub fn CountField(
    stage: Stage,
    target: Target,
    shape: MoveShape,
    size: u32,
    moves: Vec<Move>,
) -> impl IntoView {
    let (count, place) = (RwSignal::new(String::new()), RwSignal::new(String::new()));
    let typed_move = move || -> Result<Move, NumberError> {
        let number = parse_number(&count.read())?;
        Ok(match target {
            Target::Heap(heap) if !place.read().is_empty() => {
                Move::TakeAt { heap, count: number, first: parse_number(&place.read())? }
            }
            _ => target.with_number(number, stage.game.read().position()),
        })
    };
    let enter = move |field: RwSignal<String>, text: String| {
        field.set(text);
        stage.point_at(typed_move().ok());
        stage.adjust(&|aim| aim.refusal.clear());
    };
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        match typed_move() {
            Ok(mv) => stage.submit(mv),
            Err(error) => stage.refuse(&error),
        }
    };
    let field = move |id: &'static str, label: &'static str, text: RwSignal<String>, most: u32| {
        view! {
            <label>
                <span>{label}</span>
                <input
                    id=id
                    type="number"
                    inputmode="numeric"
                    min="1"
                    max=most.to_string()
                    placeholder=format!("1–{most}")
                    prop:value=move || text.get()
                    on:input=move |event| enter(text, event_target_value(&event))
                />
            </label>
        }
    };

    let numbers: Vec<u32> = moves.into_iter().map(number_of).collect();
    let most =
        if shape == MoveShape::Split { size - 1 } else { numbers.last().copied().unwrap_or(0) };
    // The slider runs along the legal numbers, or in a row along its places.
    let (slid, stops) = match shape {
        MoveShape::Place => (place, super::spread(size).collect()),
        _ => (count, numbers),
    };
    let slider = (stops.len() > super::FEW_MOVES).then(|| {
        let (last, known) = (stops.len() - 1, stops.clone());
        let stop = move || known.partition_point(|&stop| Some(stop) < parse_number(&slid.read()).ok()).to_string();
        let slide = move |event| {
            let index = parse_number(&event_target_value(&event)).unwrap_or(0) as usize;
            enter(slid, stops[index.min(last)].to_string());
        };
        view! {
            <input type="range" aria-label="Slider" min="0" max=last.to_string() aria-valuetext=move || slid.get() prop:value=stop on:input=slide />
        }
    });
    let (label, verb) =
        if shape == MoveShape::Split { ("Left part", "Split") } else { ("How many", "Take") };
    view! {
        <form class="count-field" novalidate=true on:submit=submit>
            {field("how-many", label, count, most)}
            {maybe((shape == MoveShape::Place).then(|| field("from-match", "From match", place, size)))}
            <button type="submit" class="primary once">{verb}</button>
            {maybe(slider)}
        </form>
    }
}
