//! Small controls.

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::HtmlInputElement;

use crate::erased::{Memo, attr, list, maybe, redrawn, when};
use crate::platform::sharing::{self, Delivery};
use crate::platform::{focus, page};
use crate::words::{Msg, notices, t};

#[component]
pub fn Button(
    #[prop(into)] label: String,
    #[prop(into)] on_press: Callback<()>,
    #[prop(optional)] class: &'static str,
    /// Lets a press that comes before the WebAssembly be replayed.
    #[prop(optional)]
    id: Option<&'static str>,
    #[prop(optional)] disabled: Option<Memo<bool>>,
    /// A fuller name than the label, for screen readers.
    #[prop(optional)]
    name: Option<String>,
) -> impl IntoView {
    let disabled = move || disabled?.get().then(String::new);
    view! {
        <button type="button" {..attr("disabled", disabled)} id=id class=class aria-label=name on:click=move |_| on_press.run(())>
            {label}
        </button>
    }
}

/// A refusal or failure, present only while there is one. It comes into view.
#[component]
pub fn Alert(text: Memo<String>) -> impl IntoView {
    let draw = move || {
        let node = NodeRef::new();
        let said = move || {
            focus::reveal_node(node);
            text.get()
        };
        view! { <div class="alert" role="alert" node_ref=node>{redrawn(said)}</div> }
    };
    when(move || !text.read().is_empty(), draw)
}

/// A few options side by side, of which one is in force.
#[component]
pub fn Choices(
    legend: String,
    options: Vec<String>,
    #[prop(into)] chosen: Signal<usize>,
    #[prop(into)] on_choose: Callback<(usize,)>,
) -> impl IntoView {
    // A refused choice must spring back, though `chosen` has not changed.
    let touched = RwSignal::new(true);
    let group = legend.clone();
    let option = |(index, label): (usize, String)| {
        let checked = move || touched.get() && chosen.get() == index;
        let choose = move |_| {
            on_choose.run((index,));
            touched.notify();
        };
        view! { <label><input type="radio" name=group.clone() prop:checked=checked on:change=choose />{label}</label> }
    };
    view! {
        <fieldset class="choices">
            <legend>{legend}</legend>
            <div>{list(options.into_iter().enumerate().map(option))}</div>
        </fieldset>
    }
}

/// A text to pass on: by the share sheet, by the clipboard, or failing both by hand.
#[component]
pub fn CopyField(
    label: String,
    copy_label: String,
    #[prop(into)] text: Signal<String>,
) -> impl IntoView {
    const FIELD: &str = ".copy-field input";
    let outcome = RwSignal::new(None);
    let select =
        || page::find(FIELD).inspect(|field| field.unchecked_ref::<HtmlInputElement>().select());
    let deliver = move |by_sheet| {
        sharing::deliver(text.get_untracked(), by_sheet, move |delivery| {
            outcome.try_set(notices::delivery(delivery));
            if delivery == Delivery::Refused {
                focus::now(FIELD);
                select();
            }
        });
    };
    let shown = move || {
        outcome.set(None);
        text.get()
    };
    let has_sheet = sharing::has_share_sheet();
    view! {
        <div class="copy-field">
            <input type="text" readonly=true aria-label=label prop:value=shown on:focus=move |_| drop(select()) />
            <div class="actions">
                {maybe(has_sheet.then(|| view! { <Button label=t!("Send…") class="primary" on_press=move || deliver(true) /> }))}
                <Button label=copy_label class=if has_sheet { "" } else { "primary" } on_press=move || deliver(false) />
            </div>
            <p class="note" aria-live="polite">{redrawn(move || outcome.get().map(Msg::text).unwrap_or_default())}</p>
        </div>
    }
}
