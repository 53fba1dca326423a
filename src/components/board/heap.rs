use leptos::prelude::*;
use nim_core::teach::Bundle;
use nim_core::{Heap, MoveShape, Position};
use web_sys::MouseEvent;

use super::look::Look;
use super::matches;
use crate::components::classes;
use crate::erased::{live, maybe, memo};
use crate::platform::focus;
use crate::state::{Scene, Stage, Target};
use crate::words::{capitalised, play};

/// What the heap's button says and does, apart from its matches.
#[derive(Clone, Default, PartialEq)]
pub struct Face {
    heap: Option<Heap>,
    name: String,
    class: String,
    /// Its own rule, on a mixed board.
    rule: String,
    chosen: bool,
    usable: bool,
}

/// How every heap appears. One pass over the signals is far cheaper than one for each heap.
pub fn appearances(stage: Stage) -> Vec<(Face, Look)> {
    let (game, scene, analysis) = (stage.game.read(), stage.scene.read(), stage.analysis.read());
    let (target, shown, is_open) = (stage.aim.read().target, stage.shown_move(), stage.is_open());
    let position = game.position();
    let faces = position.heaps().iter().map(|&heap| face(heap, position, &scene, target, is_open));
    faces.zip(Look::all(&game, &scene, analysis.as_ref(), shown)).collect()
}

fn face(
    heap: Heap,
    position: &Position,
    scene: &Scene,
    target: Option<Target>,
    is_open: bool,
) -> Face {
    let variant = position.variant_of(heap);
    let chosen =
        target.is_some_and(|target| target == Target::Heap(heap.id) || target == Target::Both);
    let class = classes(&[
        ("heap", true),
        ("part", variant.shape() != MoveShape::Count),
        ("splits", variant.shape() == MoveShape::Split),
        ("spent", !position.can_move(heap)),
        ("lit", scene.lit_heaps.contains(&heap.id)),
    ]);
    Face {
        heap: Some(heap),
        name: play::heap_name(heap, position),
        class,
        rule: if position.sole_variant().is_none() && heap.id.0 == heap.origin {
            capitalised(variant.move_in_words())
        } else {
            String::new()
        },
        chosen,
        usable: is_open && position.can_move(heap),
    }
}

/// Chooses a target. From a keyboard or screen reader, focus goes on to the counts.
pub fn pick_up(stage: Stage, target: Target, click: &MouseEvent) {
    if stage.choose(target) && click.detail() == 0 && click.is_trusted() {
        focus::soon(".picker :is(.counts button, input)");
    }
}

#[component]
pub fn HeapView(
    stage: Stage,
    appearances: Memo<Vec<(Face, Look)>>,
    row: Memo<usize>,
    /// If given, the bundles are the controls and the heap is not.
    bundle_control: Option<Callback<Bundle, AnyView>>,
) -> impl IntoView {
    let face = memo(move || {
        appearances.read().get(row.get()).map(|(face, _)| face.clone()).unwrap_or_default()
    });
    let look = memo(move || {
        appearances.read().get(row.get()).map(|(_, look)| look.clone()).unwrap_or_default()
    });
    let target = move || face.read().heap.map(|heap| Target::Heap(heap.id));
    let drawing = move || {
        let control = bundle_control
            .map(|control| move |worth| control.run(Bundle { row: row.get_untracked(), worth }));
        let look = look.get();
        let taken = (look.trace > 0)
            .then(|| view! { <span class="taken">{format!("−{}", look.trace)}</span> });
        view! {
            <span class="track">
                {matches::draw(&look, control.as_ref().map(|control| control as _))}
                {maybe(look.twin.map(matches::twin))}
            </span>
            <span class="size">{look.size.to_string()}{maybe(taken)}</span>
        }
    };
    let contents = view! {
        <span class="letter">{live(move || face.read().heap.map(|heap| heap.id.to_string()).unwrap_or_default())}</span>
        {live(drawing)}
        <span class="own-rule">{live(move || face.read().rule.clone())}</span>
    };
    let (class, name) = (move || face.read().class.clone(), move || face.read().name.clone());
    if bundle_control.is_some() {
        return view! { <div class=class role="group" aria-label=name>{contents}</div> }.into_any();
    }
    view! {
        <button
            type="button"
            id=move || target().map(Target::element_id).unwrap_or_default()
            class=class
            aria-pressed=move || face.read().chosen.to_string()
            aria-disabled=move || (!face.read().usable).to_string()
            on:click=move |click| {
                if let Some(target) = untrack(target) {
                    pick_up(stage, target, &click);
                }
            }
        >
            <span class="unseen">{live(name)}</span>
            <span class="drawing" aria-hidden="true">{contents}</span>
        </button>
    }
    .into_any()
}
