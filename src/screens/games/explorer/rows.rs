//! The values as rows of numbers, a page at a time, with each size marked P or N.

use leptos::prelude::*;
use nim_core::Period;

use super::outcomes::Survey;
use crate::components::{Button, classes};
use crate::erased::{Memo, effect, list, maybe, memo, redrawn, when};
use crate::words::{explorer, t};

const SIZES_A_PAGE: u32 = 120;

/// As many as fit a phone. Where a whole number of periods fits, each repeat stands under the last.
fn columns(highest: u32, period: Option<Period>) -> u32 {
    let (usual, most) = match highest {
        ..100 => (10, 12),
        100..1000 => (10, 10),
        _ => (5, 6),
    };
    match period {
        Some(Period { length, .. }) if length <= most && usual % length != 0 => {
            most / length * length
        }
        _ => usual,
    }
}

#[component]
pub fn Rows(
    survey: Memo<Option<Survey>>,
    period: Memo<Option<Period>>,
    picked: Memo<Option<u32>>,
    on_pick: Callback<u32>,
) -> impl IntoView {
    let width =
        memo(move || columns(survey.read().as_ref().map_or(0, Survey::highest), period.get()));
    let total = move || survey.read().as_ref().map_or(0, |survey| survey.values.len() as u32);
    let length = move || SIZES_A_PAGE / width.get() * width.get();
    let in_sight = RwSignal::new(0);
    effect(move || picked.get().into_iter().for_each(|size| in_sight.set(size)));
    let first = memo(move || in_sight.get().min(total().saturating_sub(1)) / length() * length());
    let end = move || total().min(first.get() + length());

    let cell = move |survey: &Survey, size: u32| {
        let lost = survey.lost.get(size as usize).copied();
        let class =
            classes(&[("lost", lost == Some(true)), ("picked", picked.get() == Some(size))]);
        view! {
            <td class=class on:click=move |_| on_pick.run(size)>
                {survey.values[size as usize]}" "<small>{lost.map(explorer::mark).unwrap_or_default()}</small>
            </td>
        }
    };
    let body = move || {
        let row = |survey: &Survey, start: u32| {
            let cells = (start..end().min(start + width.get())).map(|size| cell(survey, size));
            view! { <tr><th scope="row">{start}</th>{list(cells)}</tr> }
        };
        let starts = (first.get()..end()).step_by(width.get() as usize);
        maybe(survey.read().as_ref().map(|survey| list(starts.map(|start| row(survey, start)))))
    };
    let head = move || {
        list((0..width.get()).map(|more| view! { <th scope="col">{format!("+{more}")}</th> }))
    };
    let pager = move || {
        view! {
            <div class="actions">
                <Button label=t!("Smaller sizes") disabled=memo(move || first.get() == 0) on_press=move || in_sight.set(first.get() - 1) />
                <Button label=t!("Larger sizes") disabled=memo(move || end() == total()) on_press=move || in_sight.set(end()) />
            </div>
        }
    };
    view! {
        <div class="table-card">
            <table class="value-rows">
                <caption>{redrawn(move || t!("Values of sizes {first} to {last}", first = first.get(), last = end().saturating_sub(1)))}</caption>
                <thead><tr><th scope="col">{t!(context = "of a heap", "Size")}</th>{redrawn(head)}</tr></thead>
                <tbody>{redrawn(body)}</tbody>
            </table>
            {when(move || total() > length(), pager)}
        </div>
    }
}

#[test]
fn a_short_period_lines_up_in_columns() {
    let with = |length| columns(8, Some(Period { start: 0, length }));
    assert_eq!([1, 3, 5, 7, 12, 34].map(with), [10, 12, 10, 7, 12, 10]);
    assert_eq!([100, 1000].map(|highest| columns(highest, None)), [10, 5]);
}
