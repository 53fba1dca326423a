//! What the visitor's language and settings decide.

use std::cmp::Ordering;

use js_sys::Intl::Collator;
use js_sys::{Array, Function, JSON, JsString, Number};
use leptos::prelude::{document, window};
use wasm_bindgen::{JsCast, JsValue};

thread_local! {
    static COMPARE: Function = {
        let options = JSON::parse(r#"{"numeric":true,"sensitivity":"accent"}"#).unwrap_or_default();
        Collator::new(&Array::of1(&page_language().into()), options.unchecked_ref()).compare()
    };
}

pub fn page_language() -> String {
    document()
        .document_element()
        .and_then(|root| root.get_attribute("lang"))
        .unwrap_or_else(|| "en".into())
}

/// The order of two names. Case, and how an accent is encoded, make no difference.
pub fn collate(one: &str, other: &str) -> Ordering {
    let order = COMPARE.with(|compare| compare.call2(&JsValue::NULL, &one.into(), &other.into()));
    order.ok().and_then(|order| order.as_f64()?.partial_cmp(&0.0)).unwrap_or(Ordering::Equal)
}

/// With each accent encoded in the usual way.
pub fn composed(text: &str) -> String {
    JsString::from(text).normalize("NFC").into()
}

/// What a spreadsheet on this device expects between cells: not a comma, where that is the decimal mark.
pub fn csv_separator() -> u8 {
    let language = window().navigator().language().unwrap_or_else(page_language);
    let half = String::from(Number::from(0.5).to_locale_string(&language));
    if half.contains(',') { b';' } else { b',' }
}
