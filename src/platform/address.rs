//! The fragment of the page's address.

use std::cell::Cell;

use gloo_timers::callback::Timeout;
use leptos::prelude::window;
use wasm_bindgen::prelude::{JsValue, wasm_bindgen};
use web_sys::Storage;

use super::{IN_BROWSER, clock};

const RETRY_MS: u32 = 500;
/// Holds the stale fragment and the wanted one while the address lags, in case of a reload.
const LAG_KEY: &str = "nim.address";

thread_local! {
    static RETRY: Cell<Option<Timeout>> = const { Cell::new(None) };
}

fn tab_storage() -> Option<Storage> {
    window().session_storage().ok()?
}

fn shown() -> String {
    let hash = window().location().hash().unwrap_or_default();
    hash.get(1..).unwrap_or_default().into()
}

/// The fragment without its `#`, or what it would be had the browser let it change.
pub fn fragment() -> String {
    if !IN_BROWSER {
        return String::new();
    }
    let shown = shown();
    let lag = tab_storage().and_then(|storage| storage.get_item(LAG_KEY).ok()?);
    match lag.as_ref().and_then(|lag| lag.split_once('\n')) {
        Some((stale, wanted)) if stale == shown => wanted.into(),
        _ => shown,
    }
}

/// The query without its `?`.
pub fn query() -> String {
    let search = IN_BROWSER.then(|| window().location().search().ok()).flatten();
    search.unwrap_or_default().get(1..).unwrap_or_default().into()
}

/// The game that this entry of the history stood for, unless its fragment has been changed since.
pub fn game() -> Option<u32> {
    let state = IN_BROWSER.then(|| window().history().ok()?.state().ok()?.as_string())??;
    let (id, marked) = state.split_once(' ')?;
    id.parse().ok().filter(|_| marked == fragment())
}

/// Rewrites the fragment in place.
pub fn replace(fragment: String) {
    replace_with_game(fragment, None);
}

/// The same, noting which game it stands for. Browsers limit the rate of this, some by throwing
/// and some in silence, so it is retried until it shows.
pub fn replace_with_game(fragment: String, game: Option<u32>) {
    let state = game.map_or(JsValue::NULL, |id| format!("{id} {fragment}").into());
    let url = (fragment != shown()).then(|| format!("#{fragment}"));
    let _ = window()
        .history()
        .and_then(|history| history.replace_state_with_url(&state, "", url.as_deref()));
    let (storage, stale) = (tab_storage(), shown());
    if stale == fragment {
        RETRY.set(None);
        storage.map(|storage| storage.remove_item(LAG_KEY));
        return;
    }
    storage.map(|storage| storage.set_item(LAG_KEY, &format!("{stale}\n{fragment}")));
    RETRY.set(Some(clock::after(RETRY_MS, move || {
        if shown() == stale {
            replace_with_game(fragment, game);
        }
    })));
}

/// Goes to another fragment, as following a link does.
pub fn go(fragment: &str) {
    let _ = window().location().set_hash(fragment);
}

#[wasm_bindgen]
extern "C" {
    /// The site's address up to and including the `#`, without any query that came with it. It
    /// names no language, so whoever opens a link from it gets their own.
    #[wasm_bindgen(js_namespace = nimPage, js_name = linkBase)]
    pub fn base() -> String;
}
