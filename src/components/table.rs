//! The binary table: a row for each heap, the nim-sum, and who is winning.

use leptos::prelude::*;
use nim_core::{Outlook, bundles};

use super::classes;
use crate::erased::{list, live, maybe, memo, repeat};
use crate::lazy::{Part, lazy};
use crate::state::Stage;
use crate::words::{advice, capitalised, play};

const ROOMY_COLUMNS: usize = 5;
const DENSE_COLUMNS: usize = 8;

/// How much the table gives away.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum TableParts {
    /// No heap rows, for a nim-sum worked out in the head.
    Headings,
    Digits,
    NimSum,
    #[default]
    Verdict,
}

/// A row that the learner fills in.
#[derive(Clone, Copy)]
pub struct Entry {
    /// A heap's row, or `None` for the nim-sum.
    pub row: Option<usize>,
    /// Draws the control for the column of this worth.
    pub cell: Callback<u32, AnyView>,
}

#[derive(Clone, Default, PartialEq)]
struct Row {
    label: String,
    size: String,
    value: u32,
    /// The value as it stands, when `value` is only a preview.
    was: Option<u32>,
}

#[component]
pub fn Table(
    stage: Stage,
    #[prop(optional)] parts: TableParts,
    #[prop(optional_no_strip)] entry: Option<Entry>,
) -> impl IntoView {
    let Stage { game, analysis, .. } = stage;
    let is_wythoff = memo(move || game.read().position().wythoff_pair().is_some());
    let is_ready = memo(move || analysis.read().is_some());
    let grid = move || match (is_ready.get(), is_wythoff.get()) {
        (false, _) => view! { <p class="note">{advice::WORKING}</p> }.into_any(),
        (true, true) => lazy(Part::LosingPairs(stage)),
        (true, false) => view! { <Digits stage parts entry /> }.into_any(),
    };
    let verdict = (parts == TableParts::Verdict).then(|| {
        let leader = move || {
            analysis
                .read()
                .as_ref()
                .map(|analysis| advice::leader(&game.read(), analysis))
                .unwrap_or_default()
        };
        let why = move || {
            analysis
                .read()
                .as_ref()
                .map(|analysis| advice::why(game.read().position(), analysis))
                .unwrap_or_default()
        };
        // The rows may show a preview, and the verdict is still about the board.
        let tense =
            move || if stage.aim.read().preview.is_some() { "Now: " } else { "" }.to_owned();
        view! {
            <p class="verdict">{live(tense)}<strong>{live(leader)}</strong>" "{live(why)}</p>
            <p class="note">{live(move || advice::legend(game.read().position()).to_owned())}</p>
        }
    });
    view! { <div class="table-card">{live(grid)}{maybe(verdict)}</div> }
}

/// The `data-outlook` of a table.
pub(super) fn outlook_key(stage: Stage) -> Option<String> {
    let outlook = stage.analysis.read().as_ref()?.outlook;
    Some(if outlook == Outlook::Winning { "winning" } else { "losing" }.into())
}

#[component]
fn Digits(stage: Stage, parts: TableParts, entry: Option<Entry>) -> impl IntoView {
    let Stage { game, analysis, scene, .. } = stage;
    let preview = memo(move || game.read().position().preview(stage.aim.read().preview?));
    let has_values = memo(move || !game.read().position().is_nim());
    let column_count = memo(move || {
        let values =
            analysis.read().as_ref().and_then(|analysis| analysis.values.iter().copied().max());
        let floor = if has_values.get() {
            preview.get().map(|preview| preview.value)
        } else {
            Some(game.read().setup().start.largest())
        };
        bundles::columns(values.max(floor).unwrap_or(0)).len()
    });
    let columns = move || bundles::columns(1 << (column_count.get() - 1));
    let nim_sum = move || analysis.read().as_ref().and_then(|analysis| analysis.nim_sum);
    let sum_row = memo(move || {
        let (now, next) = (nim_sum().unwrap_or(0), preview.get().map(|preview| preview.nim_sum));
        let value = next.unwrap_or(now);
        let size = if has_values.get() { String::new() } else { value.to_string() };
        Row { label: "Nim-sum".into(), size, value, was: next.map(|_| now) }
    });
    let shows_sum = parts >= TableParts::NimSum;

    let draw_row = move |row: Memo<Row>, index: Option<usize>| {
        let entry = entry.filter(|entry| entry.row == index);
        live(move || {
            let Row { label, size, value, was } = row.get();
            let is_secret = entry.is_some() && index.is_none();
            let cell = |worth: u32| {
                if let Some(entry) = entry {
                    return view! { <td class="entry">{entry.cell.run(worth)}</td> }.into_any();
                }
                let is_one = bundles::has(value, worth);
                let flipped = was.is_some_and(|was| bundles::has(was, worth) != is_one);
                let class = classes(&[("one", is_one), ("zero", !is_one), ("flipped", flipped)]);
                let parity = index
                    .is_none()
                    .then(|| view! { <small>{if is_one { "odd" } else { "even" }}</small> });
                view! { <td class=class>{if is_one { "1" } else { "0" }}{maybe(parity)}</td> }
                    .into_any()
            };
            view! {
                <tr class=if was.is_some() { "previewed" } else { "" }>
                    <th scope="row">{label}</th>
                    <td class="number">{if is_secret { "?".into() } else { size }}</td>
                    {maybe(has_values.get().then(|| view! { <td class="number">{value.to_string()}</td> }))}
                    {list(columns().into_iter().map(cell))}
                </tr>
            }
        })
    };
    let heap_row = move |index: usize| {
        let row = memo(move || {
            let heap = game.read().position().heaps().get(index).copied();
            let value =
                analysis.read().as_ref().and_then(|analysis| analysis.values.get(index).copied());
            let Some((heap, value)) = heap.zip(value) else { return Row::default() };
            let label = heap.id.to_string();
            match preview.get().filter(|preview| preview.row == index) {
                Some(next) => {
                    let size = match next.parts {
                        (left @ 1.., right @ 1..) => format!("{left}+{right}"),
                        (left, right) => (left + right).to_string(),
                    };
                    Row { label, size, value: next.value, was: Some(value) }
                }
                None => Row { label, size: heap.size.to_string(), value, was: None },
            }
        });
        draw_row(row, Some(index))
    };
    let heap_rows =
        memo(
            move || {
                if parts >= TableParts::Digits { game.read().position().heaps().len() } else { 0 }
            },
        );
    let column_marks = move || {
        let mark = |worth| match scene.read().lit_column {
            Some(lit) if lit == worth => "lit",
            _ if shows_sum && bundles::has(sum_row.read().value, worth) => "odd",
            _ => "",
        };
        let leading = std::iter::repeat_n("", 2 + usize::from(has_values.get()));
        list(
            leading
                .chain(columns().into_iter().map(mark))
                .map(|class| view! { <col class=class /> }),
        )
    };
    let headings = move || {
        let named = ["Heap", "Size", "Value"]
            .into_iter()
            .take(2 + usize::from(has_values.get()))
            .map(String::from);
        list(
            named
                .chain(columns().iter().map(u32::to_string))
                .map(|text| view! { <th scope="col">{text}</th> }),
        )
    };
    let caption = move || match stage.aim.read().preview.filter(|_| preview.read().is_some()) {
        Some(mv) => capitalised(format!("preview: {}", play::order(mv, game.read().position()))),
        None => "The heaps in binary".into(),
    };
    let has_footer = shows_sum || entry.is_some_and(|entry| entry.row.is_none());
    view! {
        <div class="table-box" role="group" aria-label="Binary table" tabindex="0">
            <table
                class=move || classes(&[("dense", column_count.get() > ROOMY_COLUMNS), ("many-columns", column_count.get() > DENSE_COLUMNS)])
                data-nim-sum=move || nim_sum().filter(|_| shows_sum).map(|sum| sum.to_string())
                data-outlook=move || outlook_key(stage).filter(|_| parts == TableParts::Verdict)
            >
                <caption>{live(caption)}</caption>
                <colgroup>{live(column_marks)}</colgroup>
                <thead><tr>{live(headings)}</tr></thead>
                <tbody>{repeat(heap_rows, heap_row)}</tbody>
                <tfoot>{maybe(has_footer.then(|| draw_row(sum_row, None)))}</tfoot>
            </table>
        </div>
    }
}
