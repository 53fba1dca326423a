//! Heaps by hand: a match or a heap more or less.

use leptos::prelude::*;
use nim_core::HeapId;
use nim_core::notation::{join, parse_numbers};

use super::Draft;
use crate::boards::heaps::{look_of, still};
use crate::components::Button;
use crate::erased::{Memo, memo, redrawn, repeat};
use crate::words::t;

type Change = Box<dyn Fn(&mut Vec<u32>) -> Option<()> + Send + Sync>;

fn button(
    draft: Draft,
    sizes: Memo<Vec<u32>>,
    label: String,
    name: String,
    change: Change,
) -> AnyView {
    let pieces = memo(move || {
        let mut sizes = sizes.get();
        change(&mut sizes)?;
        Some(join(sizes, "-")).filter(|pieces| draft.allows(pieces))
    });
    let press = move || pieces.get_untracked().into_iter().for_each(|it| draft.place(&it));
    view! { <Button label name disabled=memo(move || pieces.read().is_none()) on_press=press /> }
        .into_any()
}

pub fn view(draft: Draft) -> AnyView {
    let sizes =
        memo(move || parse_numbers(draft.board.read().start().pieces()).unwrap_or_default());
    let row = move |index: usize| {
        let (heap, size) =
            (HeapId(index), memo(move || sizes.read().get(index).copied().unwrap_or(0)));
        let step = |by: i32| -> Change {
            Box::new(move |sizes| {
                let size = sizes.get_mut(index)?;
                size.checked_add_signed(by).map(|next| *size = next)
            })
        };
        view! {
            <div>
                <b aria-hidden="true">{heap.to_string()}</b>
                <div aria-hidden="true">{redrawn(move || still::heap(size.get(), None))}</div>
                {button(draft, sizes, "−".into(), t!("One less match in {heap}", heap), step(-1))}
                <b aria-live="polite" aria-atomic="true"><span class="unseen">{heap.to_string()}" "</span>{redrawn(move || size.get().to_string())}</b>
                {button(draft, sizes, "+".into(), t!("One more match in {heap}", heap), step(1))}
            </div>
        }
        .into_any()
    };
    let whole = |label: String, change: Change| button(draft, sizes, label.clone(), label, change);
    let add = |sizes: &mut Vec<u32>| sizes.last().copied().map(|last| sizes.push(last));
    view! {
        <div
            class=move || format!("heap-rows {}", look_of(&draft.board.read()))
            style:--span=move || draft.board.read().heaps().map_or(1, still::span).to_string()
        >
            {repeat(memo(move || sizes.read().len()), row)}
        </div>
        <div class="actions">
            {whole(t!("Add a heap"), Box::new(add))}
            {whole(t!("Remove a heap"), Box::new(|sizes| sizes.pop().map(drop)))}
        </div>
    }
    .into_any()
}
