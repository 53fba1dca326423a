use leptos::prelude::*;

use super::classes;
use crate::erased::list;

/// A row of dots, of which the first `filled` are.
#[component]
pub fn Dots(filled: usize, total: usize, label: String) -> impl IntoView {
    let dot = |index| view! { <i class=classes(&[("filled", index < filled)])></i> };
    view! { <span class="dots" role="img" aria-label=label>{list((0..total).map(dot))}</span> }
}
