use leptos::prelude::*;
use nim_core::bundles;

use super::sums::{SumRow, Sums};
use super::{Entry, TableParts, outlook_key};
use crate::components::classes;
use crate::erased::{Memo, effect, list, maybe, memo, patched, redrawn, repeat};
use crate::platform::clock;
use crate::state::Stage;
use crate::words::t;

const ROOMY_COLUMNS: usize = 5;
const DENSE_COLUMNS: usize = 8;
/// Laying out more digits than this would hold up the board's answer to a click.
const PROMPT_DIGITS: usize = 150;
/// Under a quick sweep the table waits for the finger to rest this long, as nobody could read it.
const SWEEP_REST_MS: u32 = 100;

/// Follows the sums at once, unless redrawing them would hold up the board.
fn trailing(stage: Stage, sums: Memo<Sums>) -> RwSignal<Sums> {
    let shown = RwSignal::new(sums.get_untracked());
    let mut pending = None;
    effect(move || {
        pending.take();
        let next = sums.get();
        if next == *shown.read_untracked() {
            return;
        }
        let wait = match stage.aim.read_untracked().touched {
            Some(_) => SWEEP_REST_MS,
            None if next.heaps.len() * next.columns.len() > PROMPT_DIGITS => 0,
            None => return shown.set(next),
        };
        pending = Some(clock::after(wait, move || drop(shown.try_set(next))));
    });
    shown
}

/// It keeps room for the other word, so that no column moves when it flips.
fn parity(is_odd: bool) -> AnyView {
    let (word, other) = if is_odd { (t!("odd"), t!("even")) } else { (t!("even"), t!("odd")) };
    patched("small", "").with("data-other", other).saying(word)
}

#[component]
pub fn Digits(stage: Stage, parts: TableParts, entry: Option<Entry>) -> impl IntoView {
    let sums = trailing(stage, memo(move || Sums::on(stage)));
    let named = memo(move || sums.read().headings.clone());
    let has_values = memo(move || named.read().len() > 2);
    let columns = memo(move || sums.read().columns.clone());
    let sum_row = memo(move || sums.read().nim_sum.clone());
    let nim_sum = move || stage.assessment.read().as_ref()?.nim_sum;
    let shows_sum = parts >= TableParts::NimSum;

    let draw_row = move |row: Memo<SumRow>, index: Option<usize>| {
        let entry = entry.filter(|entry| entry.row == index);
        redrawn(move || {
            let SumRow { label, size, value, was } = row.get();
            let size = match entry {
                Some(Entry { row: None, is_right, .. }) => {
                    redrawn(move || if is_right.get() { size.clone() } else { "?".into() })
                }
                _ => size.into_any(),
            };
            let cell = |worth: u32| {
                if let Some(entry) = entry {
                    return patched("td", "entry").holding([entry.cell.run(worth)]);
                }
                let is_one = bundles::has(value, worth);
                let flipped = was.is_some_and(|was| bundles::has(was, worth) != is_one);
                let class = classes(&[("one", is_one), ("zero", !is_one), ("flipped", flipped)]);
                let digit = if is_one { "1" } else { "0" }.into_any();
                patched("td", &class)
                    .holding([digit].into_iter().chain(index.is_none().then(|| parity(is_one))))
            };
            let mut cells = vec![
                patched("th", "").with("scope", "row".into()).saying(label),
                patched("td", "number").holding([size]),
            ];
            cells.extend(
                has_values.get().then(|| patched("td", "number").saying(value.to_string())),
            );
            cells.extend(columns.get().into_iter().map(cell));
            patched("tr", if was.is_some() { "previewed" } else { "" }).holding(cells)
        })
    };
    let heap_row = move |index: usize| {
        let row = memo(move || sums.read().heaps.get(index).cloned().unwrap_or_default());
        draw_row(row, Some(index))
    };
    let heap_rows =
        memo(move || if parts >= TableParts::Digits { sums.read().heaps.len() } else { 0 });
    let column_marks = move || {
        let mark = |worth| match stage.scene.read().lit_column {
            Some(lit) if lit == worth => "lit",
            _ if shows_sum && bundles::has(sum_row.read().value, worth) => "odd",
            _ => "",
        };
        let leading = std::iter::repeat_n("", 2 + usize::from(has_values.get()));
        list(leading.chain(columns.get().into_iter().map(mark)).map(|class| patched("col", class)))
    };
    let headings = move || {
        let named = named.get().into_iter();
        let named = named.map(|text| view! { <th scope="col">{text}</th> }.into_any());
        let worth = |worth: u32| {
            view! { <th scope="col"><span class="worth">{worth.to_string()}</span></th> }.into_any()
        };
        list(named.chain(columns.get().into_iter().map(worth)))
    };
    let class = move || {
        let count = columns.read().len();
        classes(&[("dense", count > ROOMY_COLUMNS), ("many-columns", count > DENSE_COLUMNS)])
    };
    let has_footer = shows_sum || entry.is_some_and(|entry| entry.row.is_none());
    view! {
        <div class="table-box" role="group" aria-label=t!("Binary table") tabindex="0">
            <table
                class=class
                data-nim-sum=move || nim_sum().filter(|_| shows_sum).map(|sum| sum.to_string())
                data-outlook=move || outlook_key(stage).filter(|_| parts == TableParts::Verdict)
            >
                <caption>{redrawn(move || sums.read().caption.clone())}</caption>
                <colgroup>{redrawn(column_marks)}</colgroup>
                <thead><tr>{redrawn(headings)}</tr></thead>
                <tbody>{repeat(heap_rows, heap_row)}</tbody>
                <tfoot>{maybe(has_footer.then(|| draw_row(sum_row, None)))}</tfoot>
            </table>
        </div>
    }
}
