//! Fields under their labels.

use leptos::prelude::*;
use web_sys::{Event, SubmitEvent};

use crate::erased::list;

/// A line of text that holds exactly what was typed. It is no prose for the keyboard to correct.
pub fn text_field(label: String, text: RwSignal<String>) -> AnyView {
    view! {
        <label class="field">
            <span>{label}</span>
            <input type="text" dir="auto" autocomplete="off" spellcheck="false" prop:value=move || text.get() on:input=move |event| text.set(event_target_value(&event)) />
        </label>
    }
    .into_any()
}

/// One such line and its button.
#[component]
pub fn FieldForm(
    label: String,
    action: String,
    typed: RwSignal<String>,
    #[prop(into)] on_submit: Callback<()>,
    #[prop(optional)] class: &'static str,
) -> impl IntoView {
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        on_submit.run(());
    };
    view! { <form class="with-button" on:submit=submit>{text_field(label, typed)}<button class=class>{action}</button></form> }
}

/// Its options are titles, and `on_choose` is given an index.
pub fn select(
    label: String,
    options: Vec<String>,
    chosen: usize,
    on_choose: Callback<usize>,
) -> AnyView {
    let option = |(index, text): (usize, String)| {
        view! { <option value=index.to_string() selected={index == chosen}>{text}</option> }
    };
    let choose = move |event| drop(event_target_value(&event).parse().map(|it| on_choose.run(it)));
    view! {
        <label class="field">
            <span>{label}</span>
            <select on:change=choose>{list(options.into_iter().enumerate().map(option))}</select>
        </label>
    }
    .into_any()
}

#[component]
pub fn Switch(
    label: String,
    #[prop(into)] is_on: Signal<bool>,
    #[prop(into)] on_flip: Callback<(bool,)>,
) -> impl IntoView {
    let flip = move |event: Event| on_flip.run((event_target_checked(&event),));
    view! { <label class="switch"><input type="checkbox" prop:checked=move || is_on.get() on:change=flip />{label}</label> }
}
