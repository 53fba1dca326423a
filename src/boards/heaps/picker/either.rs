//! For a heap that may be taken from or split: which of the two, and then the usual controls.

use leptos::prelude::*;
use nim_core::{HeapMove, MoveShape, Target};

use super::of_shape;
use crate::components::Choices;
use crate::erased::{effect, memo, redrawn};
use crate::lazy::lazy_view;
use crate::state::{Aim, Stage};
use crate::words::t;

lazy_view! {
    part rules;
    pub fn take_or_split(stage: Stage, target: Target, size: u32, taking: MoveShape, moves: Vec<HeapMove>) -> AnyView {
        view! { <TakeOrSplit stage target size taking moves /> }.into_any()
    }
}

#[component]
fn TakeOrSplit(
    stage: Stage,
    target: Target,
    size: u32,
    taking: MoveShape,
    moves: Vec<HeapMove>,
) -> impl IntoView {
    let (splits, takes): (Vec<_>, Vec<_>) = moves.into_iter().partition(|mv| mv.count() == 0);
    if splits.is_empty() {
        return of_shape(stage, target, size, taking, takes);
    }
    // What is typed says which is meant.
    effect(move || {
        let first = stage.aim.read().typed.chars().next();
        if let Some(first) = first {
            stage.adjust(&|aim| aim.splits = first == '/');
        }
    });
    let shown = memo(move || usize::from(stage.aim.read().splits));
    let choose = move |index: usize| {
        stage.adjust(&|aim| {
            *aim = Aim {
                target: Some(target),
                splits: index == 1,
                tries: aim.tries,
                ..Aim::default()
            };
        });
    };
    let controls = move || {
        let index = shown.get();
        untrack(|| {
            of_shape(
                stage,
                target,
                size,
                [taking, MoveShape::SPLIT][index],
                [&takes, &splits][index].clone(),
            )
        })
    };
    view! {
        <div class="either">
            <Choices legend=t!("Kind of move") options=vec![t!("Take"), t!("Split")] chosen=shown on_choose=choose />
        </div>
        {redrawn(controls)}
    }
    .into_any()
}
