//! Steps through a list too long to draw whole.

use leptos::prelude::*;

use super::Button;
use crate::erased::{Memo, memo, redrawn};
use crate::lazy::lazy_view;
use crate::words::t;

lazy_view! {
    part play;
    pub fn pager(page: RwSignal<usize>, total: Memo<usize>, length: usize) -> AnyView {
        view! { <Pager page total length /> }.into_any()
    }
}

#[component]
fn Pager(page: RwSignal<usize>, total: Memo<usize>, length: usize) -> impl IntoView {
    let last_page = move || total.get().saturating_sub(1) / length;
    let shown = move || page.get().min(last_page());
    let range = move || {
        let (first, total) = (shown() * length + 1, total.get());
        t!("{first} to {last} of {total}", first, last = total.min(first + length - 1), total)
    };
    view! {
        <div class="pager">
            <Button label="‹" name=t!("Previous page") disabled=memo(move || shown() == 0) on_press=move || page.set(shown() - 1) />
            <span aria-live="polite">{redrawn(range)}</span>
            <Button label="›" name=t!("Next page") disabled=memo(move || shown() == last_page()) on_press=move || page.set(shown() + 1) />
        </div>
    }
}
