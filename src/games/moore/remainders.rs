//! The binary table, with each column's count and its remainder modulo k + 1.

use leptos::prelude::*;
use nim_core::games::moore::Moore;
use nim_core::{Heap, Heaps, Move, Pieces, bundles};

use super::view::with_held;
use crate::components::{classes, outlook_key};
use crate::erased::{list, maybe, redrawn};
use crate::state::Stage;
use crate::words::t;

const ROOMY_COLUMNS: usize = 5;
const DENSE_COLUMNS: usize = 8;

fn columns(stage: Stage) -> Vec<u32> {
    bundles::columns(stage.game.read().setup().start.heaps().map_or(0, Heaps::largest))
}

fn heap_row(now: Heap, shown: Heap, columns: &[u32]) -> AnyView {
    let cell = |&worth: &u32| {
        let is_one = bundles::has(shown.size, worth);
        let flipped = bundles::has(now.size, worth) != is_one;
        let class = classes(&[("one", is_one), ("zero", !is_one), ("flipped", flipped)]);
        view! { <td class=class>{if is_one { "1" } else { "0" }}</td> }
    };
    view! {
        <tr class=if now == shown { "" } else { "previewed" }>
            <th scope="row">{now.id.to_string()}</th>
            <td class="number">{shown.size.to_string()}</td>
            {list(columns.iter().map(cell))}
        </tr>
    }
    .into_any()
}

fn contents(stage: Stage) -> Option<AnyView> {
    let game = stage.game.read();
    let now: &Moore = game.position().downcast()?;
    let aimed: Option<Move> = stage.aim.read().preview.clone();
    let next = with_held(stage, aimed.as_ref())
        .and_then(|takes| game.position().after(&Move::of(&takes)).ok());
    let (shown, columns) =
        (next.as_ref().and_then(|next| next.downcast()).unwrap_or(now), columns(stage));
    let caption =
        if next.is_some() { t!("Preview of your move") } else { t!("The heaps in binary") };
    let mark =
        |&worth: &u32| view! { <col class=classes(&[("odd", shown.remainder(worth) != 0)]) /> };
    let headings = [t!("Heap"), t!("Size")].into_iter().chain(columns.iter().map(u32::to_string));
    let heaps = now.heaps()?.iter().zip(shown.heaps()?.iter());
    let count = |&worth: &u32| view! { <td class="zero">{shown.ones(worth).to_string()}</td> };
    let remainder = |&worth: &u32| {
        let left = shown.remainder(worth);
        view! { <td class=if left != 0 { "one" } else { "zero" }>{left.to_string()}</td> }
    };
    let contents = view! {
        <caption>{caption}</caption>
        <colgroup><col /><col />{list(columns.iter().map(mark))}</colgroup>
        <thead><tr>{list(headings.map(|text| view! { <th scope="col">{text}</th> }))}</tr></thead>
        <tbody>{list(heaps.map(|(&now, &shown)| heap_row(now, shown, &columns)))}</tbody>
        <tfoot>
            <tr><th scope="row" colspan="2">{t!(context = "of the 1s in a column", "Count")}</th>{list(columns.iter().map(count))}</tr>
            <tr><th scope="row" colspan="2">{t!("Modulo {group}", group = now.reach() + 1)}</th>{list(columns.iter().map(remainder))}</tr>
        </tfoot>
    };
    Some(contents.into_any())
}

pub fn table(stage: Stage) -> AnyView {
    let class = move || {
        let count = columns(stage).len();
        classes(&[
            ("remainders", true),
            ("dense", count > ROOMY_COLUMNS),
            ("many-columns", count > DENSE_COLUMNS),
        ])
    };
    view! {
        <div class="table-box" role="group" aria-label=t!("Binary table") tabindex="0">
            <table class=class data-outlook=move || outlook_key(stage)>{redrawn(move || maybe(contents(stage)))}</table>
        </div>
    }
    .into_any()
}
