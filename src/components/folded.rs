use leptos::prelude::*;
use web_sys::{Element, Event};

use crate::erased::when;

/// What is drawn, and so worked out, only while it is unfolded.
#[component]
pub fn Folded(
    title: String,
    #[prop(optional)] is_open: bool,
    children: ChildrenFn,
) -> impl IntoView {
    let shows = RwSignal::new(is_open);
    let follow =
        move |event: Event| shows.set(event_target::<Element>(&event).has_attribute("open"));
    view! {
        <details class="more" open=is_open on:toggle=follow>
            <summary>{title}</summary>
            {when(move || shows.get(), move || view! { <div class="unfolded">{children()}</div> })}
        </details>
    }
}
