use leptos::prelude::*;
use nim_core::HeapId;
use nim_core::limits::{MAX_HEAPS, MAX_MATCHES};

use super::{Button, classes};
use crate::erased::{Memo, memo, redrawn, repeat};
use crate::words::t;

/// Sets heaps without a keyboard: a match or a heap more or less.
#[component]
pub fn Steppers(sizes: Memo<Vec<u32>>, on_change: Callback<Vec<u32>>) -> impl IntoView {
    let count = memo(move || sizes.read().len());
    let resize = move |change: &dyn Fn(&mut Vec<u32>)| {
        let mut sizes = sizes.get_untracked();
        change(&mut sizes);
        on_change.run(sizes);
    };
    let stepper = move |index: usize| {
        let (heap, size) = (HeapId(index), move || sizes.read().get(index).copied().unwrap_or(0));
        let button = move |label, name: String, step: i32, limit: u32| {
            let press =
                move || resize(&|sizes| sizes[index] = sizes[index].saturating_add_signed(step));
            view! { <Button label name disabled=memo(move || size() == limit) on_press=press /> }
        };
        view! {
            <div class=move || classes(&[("stepper", true), ("long", size() > 99)])>
                {button("−", t!("One less match in {heap}", heap), -1, 0)}
                <span aria-live="polite" aria-atomic="true"><small>{heap.to_string()}</small>" "{redrawn(move || size().to_string())}</span>
                {button("+", t!("One more match in {heap}", heap), 1, MAX_MATCHES)}
            </div>
        }
        .into_any()
    };
    let add = move || {
        resize(&|sizes| sizes.push(sizes.last().map_or(1, |last| (last + 1).min(MAX_MATCHES))))
    };
    view! {
        <div class="steppers">{repeat(count, stepper)}</div>
        <div class="actions">
            <Button label=t!("Add a heap") disabled=memo(move || count.get() >= MAX_HEAPS) on_press=add />
            <Button
                label=t!("Remove a heap")
                disabled=memo(move || count.get() <= 1)
                on_press=move || resize(&|sizes| sizes.truncate(sizes.len() - 1))
            />
        </div>
    }
}
