//! The system's share sheet and the clipboard, either of which may be missing or refuse.

use leptos::prelude::window;
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::ShareData;

/// How a text left the page.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Delivery {
    Sent,
    Copied,
    /// The person closed the share sheet.
    Cancelled,
    Refused,
}

fn property(object: &JsValue, name: &str) -> JsValue {
    js_sys::Reflect::get(object, &name.into()).unwrap_or_default()
}

pub fn has_share_sheet() -> bool {
    property(&window().navigator(), "share").is_function()
}

/// Offers a link or a text by the share sheet if `by_sheet`, and failing that copies it.
pub fn deliver(text: String, by_sheet: bool, report: impl FnOnce(Delivery) + 'static) {
    spawn_local(async move {
        let navigator = window().navigator();
        if by_sheet && has_share_sheet() {
            let data = ShareData::new();
            if text.starts_with("http") {
                data.set_url(&text)
            } else {
                data.set_text(&text)
            }
            match JsFuture::from(navigator.share_with_data(&data)).await {
                Ok(_) => return report(Delivery::Sent),
                Err(error) if property(&error, "name") == "AbortError" => {
                    return report(Delivery::Cancelled);
                }
                Err(_) => {}
            }
        }
        let copied = property(&navigator, "clipboard").is_object()
            && JsFuture::from(navigator.clipboard().write_text(&text)).await.is_ok();
        report(if copied { Delivery::Copied } else { Delivery::Refused });
    });
}
