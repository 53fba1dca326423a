//! What is kept for as long as the tab, so that Back or a reload finds it again.

use leptos::prelude::*;

use crate::erased::effect;

fn key(name: &str) -> String {
    format!("nim.draft.{name}")
}

pub fn get(name: &str) -> Option<String> {
    window().session_storage().ok()??.get_item(&key(name)).ok()?
}

/// Keeps a text, or with `None` forgets it.
pub fn set(name: &str, text: Option<&str>) {
    if let Ok(Some(storage)) = window().session_storage() {
        let _ = text
            .map_or_else(|| storage.remove_item(&key(name)), |it| storage.set_item(&key(name), it));
    }
}

/// A text that starts as this tab last left it under this name, or else as `first`.
pub fn kept(name: &'static str, first: &str) -> RwSignal<String> {
    let text = RwSignal::new(get(name).unwrap_or_else(|| first.into()));
    effect(move || set(name, Some(&text.read())));
    text
}
