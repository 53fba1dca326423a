use leptos::prelude::*;

use super::{Button, Sheet, close_sheet};
use crate::erased::when;
use crate::words::t;

/// A button for what cannot be undone. It asks first.
#[component]
pub fn Guarded(
    label: String,
    /// It is worded when it is asked.
    #[prop(into)]
    question: Callback<(), String>,
    #[prop(into)] on_confirm: Callback<()>,
    /// Shown on a quiet button in place of the label, which becomes its name.
    #[prop(optional, into)]
    short: Option<String>,
) -> impl IntoView {
    let (is_asking, name) = (RwSignal::new(false), label.clone());
    let (class, shown) = short.map_or_else(|| ("danger", label.clone()), |short| ("quiet", short));
    let confirm = move || {
        close_sheet();
        on_confirm.run(());
    };
    let sheet = move || {
        let (label, question) = (label.clone(), question.run(()));
        view! {
            <Sheet title=t!("Are you sure?") class="guard" on_close=move || is_asking.set(false)>
                <p>{question}</p>
                <div class="actions">
                    <Button label class="danger" on_press=confirm />
                    <Button label=t!("Cancel") on_press=close_sheet />
                </div>
            </Sheet>
        }
    };
    view! {
        <Button label=shown name class on_press=move || is_asking.set(true) />
        {when(move || is_asking.get(), sheet)}
    }
}
