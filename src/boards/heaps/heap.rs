use leptos::prelude::*;
use nim_core::teach::Bundle;
use nim_core::{Heap, Heaps, MoveShape, Rules, Target};
use web_sys::MouseEvent;

use super::labels::TWIN;
use super::look::{Look, looks};
use super::matches;
use crate::components::classes;
use crate::erased::{Memo, attr, live, memo, patched};
use crate::platform::focus;
use crate::state::{Scene, Stage, target_id};
use crate::words::games::heaps as words;

/// What the heap's button says and does, apart from its matches.
#[derive(Clone, Default, PartialEq)]
pub struct Label {
    heap: Option<Heap>,
    name: String,
    class: String,
    chosen: bool,
    usable: bool,
}

#[derive(Default, PartialEq)]
pub struct Appearances {
    pub heaps: Vec<(Label, Look)>,
    pub span: u32,
}

/// How every heap appears, and the board's span. One pass over the signals is far cheaper than
/// one for each heap.
pub fn appearances(stage: Stage) -> Option<Appearances> {
    let (game, scene) = (stage.game.read(), stage.scene.read());
    let (target, is_open) = (stage.aim.read().target, stage.is_open());
    let heaps = game.position().heaps()?;
    let rows = stage.shown_of(heaps.len());
    let (looks, span) = looks(stage, heaps, rows.clone())?;
    let appearance = |(&heap, look): (&Heap, Look)| {
        let mut label = label(heap, heaps, &scene, target, is_open);
        if look.is_announced {
            label.class += " theirs";
        }
        (label, look)
    };
    Some(Appearances { heaps: heaps[rows].iter().zip(looks).map(appearance).collect(), span })
}

fn label(heap: Heap, heaps: &Heaps, scene: &Scene, target: Option<Target>, is_open: bool) -> Label {
    let game = heaps.game_of(heap);
    let chosen = target.is_some_and(|target| target.includes(heap.id));
    let class = classes(&[
        ("heap", true),
        ("part", game.shape() != MoveShape::Count),
        ("splits", game.shape().splits()),
        ("spent", !heaps.can_move(heap)),
        ("lit", scene.lit_heaps.contains(&heap.id)),
    ]);
    Label {
        heap: Some(heap),
        name: words::name(heap, heaps),
        class,
        chosen,
        usable: is_open && heaps.can_move(heap),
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
    appearances: Memo<Appearances>,
    row: Memo<usize>,
    /// If given, the bundles are the controls and the heap is not.
    bundle_control: Option<Callback<Bundle, AnyView>>,
) -> impl IntoView {
    let label = memo(move || {
        appearances.read().heaps.get(row.get()).map(|(label, _)| label.clone()).unwrap_or_default()
    });
    let look = memo(move || {
        appearances.read().heaps.get(row.get()).map(|(_, look)| look.clone()).unwrap_or_default()
    });
    let target = move || label.read().heap.map(|heap| Target::One(heap.id));
    let track = move || {
        let control = bundle_control
            .map(|control| move |worth| control.run(Bundle { row: row.get_untracked(), worth }));
        let look = look.read();
        let mut drawn = vec![matches::draw(&look, control.as_ref().map(|control| control as _))];
        drawn.extend(look.twin.and_then(|value| Some(TWIN.get()?(value))));
        patched("span", "track").holding(drawn)
    };
    let size = move || {
        let look = look.read();
        let mut drawn = vec![look.size.to_string().into_any()];
        drawn.extend(
            (look.trace > 0).then(|| patched("span", "taken").saying(format!("−{}", look.trace))),
        );
        patched("span", "size").holding(drawn)
    };
    let contents = view! {
        <span class="letter">{live(move || label.read().heap.map(|heap| heap.id.to_string()).unwrap_or_default())}</span>
        {live(track)}
        {live(size)}
    };
    let class = attr("class", move || label.read().class.clone());
    let name = move || label.read().name.clone();
    if bundle_control.is_some() {
        return view! { <div role="group" {..class} {..attr("aria-label", name)}>{contents}</div> }
            .into_any();
    }
    view! {
        <button
            type="button"
            {..attr("id", move || target().map(target_id))}
            {..class}
            {..attr("aria-pressed", move || label.read().chosen.to_string())}
            {..attr("aria-disabled", move || (!label.read().usable).to_string())}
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
