//! What stands in for an answer that is still being worked out.

use leptos::prelude::*;
use nim_core::Readiness;

use crate::erased::{Memo, attr, redrawn, when};
use crate::words::{advice, errors};

/// How far the work has come, or why it has no answer.
pub fn working(readiness: Memo<Readiness>) -> AnyView {
    let percent = move || match *readiness.read() {
        Readiness::Working(percent) => Some(percent.to_string()),
        _ => None,
    };
    let said = move || match readiness.get() {
        Readiness::Beyond(cause) => errors::own(&cause),
        _ => advice::WORKING.text(),
    };
    let bar = move || view! { <progress {..attr("value", percent)} max="100" aria-label=advice::WORKING.text()></progress> };
    view! { <p class="note working">{redrawn(said)}{when(move || percent().is_some(), bar)}</p> }
        .into_any()
}

/// A view that is drawn once the work is done.
pub fn once_ready<V: IntoAny>(
    readiness: Memo<Readiness>,
    view: impl Fn() -> V + Send + 'static,
) -> AnyView {
    let is_ready = move || readiness.read().is_ready();
    view! { {when(move || !is_ready(), move || working(readiness))}{when(is_ready, view)} }
        .into_any()
}
