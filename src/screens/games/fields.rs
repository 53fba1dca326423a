//! The controls that the gallery, the mixer and the explorer share.

use leptos::prelude::*;

use crate::erased::list;
use crate::games::{self, Listing};

/// A list of the games that are played heap by heap.
#[component]
pub fn GameSelect(
    name: String,
    chosen: &'static str,
    on_choose: Callback<&'static Listing>,
) -> impl IntoView {
    let option = |game: &Listing| view! { <option value=game.kind.key selected={game.kind.key == chosen}>{game.title.text()}</option> };
    let choose = move |event| on_choose.run(Listing::find(&event_target_value(&event)));
    view! { <select aria-label=name on:change=choose>{list(games::all().filter(|game| game.kind.mixes()).map(option))}</select> }
}

/// A field for numbers that holds exactly what was typed, which `type="number"` would not.
#[component]
pub fn NumbersField(
    name: String,
    text: Signal<String>,
    on_type: Callback<String>,
    #[prop(default = true)] is_digits: bool,
) -> impl IntoView {
    view! {
        <input
            type="text"
            inputmode=if is_digits { "numeric" } else { "text" }
            autocomplete="off"
            aria-label=name
            prop:value=move || text.get()
            on:input=move |event| on_type.run(event_target_value(&event))
        />
    }
}

/// A game's counts under their label, if it takes any.
pub fn counts_field(
    game: &Listing,
    text: RwSignal<String>,
    on_type: Callback<String>,
) -> Option<AnyView> {
    let counts = game.counts?;
    let field = view! {
        <label class="beside">
            <span>{counts.label.text()}</span>
            <NumbersField name=counts.label.text() text=text.into() on_type is_digits=counts.is_digits />
        </label>
    };
    Some(field.into_any())
}
