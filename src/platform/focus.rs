use wasm_bindgen::JsCast;
use web_sys::{FocusOptions, HtmlElement, ScrollIntoViewOptions, ScrollLogicalPosition};

use super::page;

fn focus(selector: &str, scroll: bool) -> bool {
    let options = FocusOptions::new();
    options.set_prevent_scroll(!scroll);
    page::find(selector).is_some_and(|element| {
        element.unchecked_into::<HtmlElement>().focus_with_options(&options).is_ok()
    })
}

/// Focuses the first element that matches, and says whether there was one.
pub fn now(selector: &str) -> bool {
    focus(selector, true)
}

/// The same without scrolling, so that nothing moves under a pointer.
pub fn quietly(selector: &str) -> bool {
    focus(selector, false)
}

/// Focuses an element that is about to be drawn.
pub fn soon(selector: &'static str) {
    page::after_render(move || {
        now(selector);
    });
}

/// Begins a new screen or step: from its top, with this element read out.
pub fn start_at(selector: &'static str) {
    page::after_render(move || {
        leptos::prelude::window().scroll_to_with_x_and_y(0.0, 0.0);
        quietly(selector);
    });
}

/// Scrolls just far enough to show an element that is about to be drawn.
pub fn reveal(selector: &'static str) {
    page::after_render(move || {
        let options = ScrollIntoViewOptions::new();
        options.set_block(ScrollLogicalPosition::Nearest);
        if let Some(element) = page::find(selector) {
            element.scroll_into_view_with_scroll_into_view_options(&options);
        }
    });
}
