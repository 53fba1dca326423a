//! `localStorage`, as the disk under the core's store.

use std::cell::Cell;

use js_sys::{Object, Promise};
use leptos::prelude::{document, window};
use nim_core::save::Disk;
use wasm_bindgen::prelude::{JsValue, wasm_bindgen};
use web_sys::Storage;

use super::{IN_BROWSER, page};

thread_local! {
    static HAS_ASKED: Cell<bool> = const { Cell::new(false) };
}

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = ["navigator", "storage"], catch)]
    fn persist() -> Result<Promise, JsValue>;
}

/// Where there is no storage, it is empty and refuses every write.
pub struct BrowserDisk;

impl Disk for BrowserDisk {
    fn get(&self, key: &str) -> Option<String> {
        storage()?.get_item(key).ok()?
    }

    fn set(&self, key: &str, text: Option<&str>) -> bool {
        storage().is_some_and(|storage| match text {
            Some(text) => storage.set_item(key, text).is_ok(),
            None => storage.remove_item(key).is_ok(),
        })
    }

    fn keys(&self) -> Vec<String> {
        (0..).map_while(|index| storage()?.key(index).ok()?).collect()
    }
}

/// Whether any key has this in it. It costs the front page less than listing them.
pub fn has_key_with(part: &str) -> bool {
    storage().is_some_and(|storage| Object::keys(&storage).join(" ").includes(part, 0))
}

/// A framed game belongs to the page around it, and leaves the visitor's own data alone.
fn storage() -> Option<Storage> {
    (IN_BROWSER && !page::is_framed()).then(|| window().local_storage().ok()?)?
}

/// Calls `catch_up` whenever storage may hold something new. A page that is hidden, or in the
/// back/forward cache, waits until it is shown.
pub fn follow(catch_up: impl Fn() + Copy + 'static) {
    for event in ["storage", "pageshow", "visibilitychange"] {
        page::listen(event, move |_| {
            if !document().hidden() {
                catch_up();
            }
        });
    }
}

/// Asks the browser, once, not to erase storage of its own accord. It is free to say no.
pub fn ask_to_keep() {
    if storage().is_some() && !HAS_ASKED.replace(true) {
        let _ = persist();
    }
}
