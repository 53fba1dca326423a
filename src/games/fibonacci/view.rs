//! Fibonacci Nim: one heap, the limit in force, and the heap as a sum of Fibonacci numbers.

use leptos::prelude::*;
use nim_core::games::fibonacci::{Fibonacci, numbers, zeckendorf};

use crate::boards::View;
use crate::boards::heaps::{self, Extras};
use crate::components::{classes, outlook_key};
use crate::erased::{list, maybe, redrawn};
use crate::games::fibonacci as words;
use crate::lazy::lazy_value;
use crate::state::Stage;
use crate::words::t;

lazy_value! {
    part views;
    pub const VIEW: Lazy<&'static View> =
        &View { board, table: Some(table), ..heaps::MATCHES };
}

const ROOMY_COLUMNS: usize = 7;
const DENSE_COLUMNS: usize = 10;

fn position(stage: Stage) -> Option<Fibonacci> {
    stage.game.read().position().downcast().cloned()
}

/// The terms side by side, each as wide as it is large. The table says the same in words.
fn terms(game: &Fibonacci) -> AnyView {
    let terms = zeckendorf(game.contested());
    let term = |&size: &u32| {
        let is_smallest = terms.last() == Some(&size);
        let class = classes(&[("smallest", is_smallest), ("in-reach", size <= game.limit())]);
        view! { <span class=class style:--x=size.to_string()>{size.to_string()}</span> }
    };
    view! { <div class="terms" aria-hidden="true">{list(terms.iter().map(term))}</div> }.into_any()
}

fn board(stage: Stage) -> AnyView {
    let below = move || {
        let game = position(stage).filter(|_| stage.game.read().turn().is_some())?;
        Some(view! {
            {maybe(stage.scene.read().bundled.then(|| terms(&game)))}
            <p class="limit">{words::limit(game.limit())}</p>
        })
    };
    heaps::board(
        stage,
        Extras { below: Some(redrawn(move || maybe(below()))), ..Extras::default() },
    )
}

fn row(label: String, game: &Fibonacci, columns: &[u32]) -> AnyView {
    let terms = zeckendorf(game.contested());
    let cell = |worth: &u32| {
        let is_one = terms.contains(worth);
        let class = classes(&[
            ("one", is_one),
            ("zero", !is_one),
            ("smallest", terms.last() == Some(worth)),
        ]);
        view! { <td class=class>{if is_one { "1" } else { "0" }}</td> }
    };
    view! {
        <tr>
            <th scope="row">{label}</th>
            {list(columns.iter().map(cell))}
            <td class="number">{game.limit().to_string()}</td>
        </tr>
    }
    .into_any()
}

/// The heap now and, under it, after the move that is pointed at.
fn table(stage: Stage) -> AnyView {
    let columns = move || numbers(position(stage).map_or(0, |game| game.contested()).max(1));
    let headings = move || {
        let worths = columns().into_iter().map(|worth| worth.to_string());
        let all = [t!("Size")].into_iter().chain(worths).chain([t!("Limit")]);
        list(all.map(|text| view! { <th scope="col">{text}</th> }))
    };
    let rows = move || {
        let (now, columns) = (position(stage)?, columns());
        let after = |mv| stage.game.read().position().after(mv).ok()?.downcast().cloned();
        let next = stage.aim.read().preview.as_ref().and_then(after);
        let after =
            |next: Fibonacci| row(t!("then {size}", size = next.contested()), &next, &columns);
        Some(list(
            [row(now.contested().to_string(), &now, &columns)].into_iter().chain(next.map(after)),
        ))
    };
    let class = move || {
        let count = columns().len();
        classes(&[
            ("zeckendorf", true),
            ("dense", count > ROOMY_COLUMNS),
            ("many-columns", count > DENSE_COLUMNS),
        ])
    };
    view! {
        <div class="table-box" role="group" aria-label=t!("Zeckendorf sum") tabindex="0">
            <table class=class data-outlook=move || outlook_key(stage)>
                <caption>{t!("The heap in Fibonacci numbers")}</caption>
                <thead><tr>{redrawn(headings)}</tr></thead>
                <tbody>{redrawn(move || maybe(rows()))}</tbody>
            </table>
        </div>
    }
    .into_any()
}
