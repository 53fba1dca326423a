//! "How it works": the method of any game but Nim, which has the whole course.

use leptos::prelude::*;

use crate::erased::{list, memo, redrawn, when};
use crate::games::Listing;
use crate::lazy::lazy_view;
use crate::state::Session;
use crate::words::t;

#[component]
pub fn HowItWorks(session: Session) -> impl IntoView {
    when(move || !session.game.read().position().sizes_are_values(), move || method(session))
}

lazy_view! {
    part rules;
    fn method(session: Session) -> AnyView {
        view! { <Method session /> }.into_any()
    }
}

#[component]
fn Method(session: Session) -> impl IntoView {
    let paragraphs = memo(move || Listing::of(session.game.read().position().kind()).how);
    view! {
        <details class="moves how">
            <summary><span>{t!("How it works")}</span></summary>
            {redrawn(move || list(paragraphs.get().iter().map(|text| view! { <p>{text.text()}</p> })))}
        </details>
    }
}
