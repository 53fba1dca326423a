//! The page around the app. `running.js` serves it, and the app talks to it here.

use leptos::prelude::*;
use wasm_bindgen::prelude::{Closure, JsCast, wasm_bindgen};
use web_sys::{Element, Event, EventTarget, HtmlInputElement};

use super::IN_BROWSER;

#[wasm_bindgen]
extern "C" {
    /// Says that the game takes input, so that early taps can be replayed.
    #[wasm_bindgen(js_namespace = nimPage)]
    pub fn started();

    /// Shows a notice above every screen, unless the same one has been shown before.
    #[wasm_bindgen(js_namespace = nimPage, js_name = notifyOnce)]
    pub(crate) fn notify_once(text: &str);

    /// See `theme.js`.
    #[wasm_bindgen(js_name = nimTheme)]
    pub(crate) fn set_theme(theme: &str);

    #[wasm_bindgen(js_namespace = nimPage, js_name = wantPart)]
    fn page_wants_part(name: &str) -> bool;

    #[wasm_bindgen(js_namespace = nimPage, js_name = isFramed)]
    fn page_is_framed() -> bool;
}

pub(crate) fn is_framed() -> bool {
    IN_BROWSER && page_is_framed()
}

/// Whether a lazy part is linked in. If not, it starts to load, and a `nimpart` event follows.
pub(crate) fn want_part(name: &str) -> bool {
    !IN_BROWSER || cfg!(debug_assertions) || page_wants_part(name)
}

/// A panic ends in a trap, which `running.js` turns into a message. A debug build also logs why.
pub fn log_panics() {
    if cfg!(debug_assertions) {
        std::panic::set_hook(Box::new(|panic| leptos::logging::error!("{panic}")));
    }
}

/// Replaces the contents of the element with this id by a live view.
pub fn mount(id: &str, view: fn() -> AnyView) {
    if let Some(root) = document().get_element_by_id(id) {
        root.set_text_content(None);
        leptos::mount::mount_to(root.unchecked_into(), view).forget();
    }
}

pub(crate) fn set_title(title: &str) {
    if IN_BROWSER {
        document().set_title(title);
    }
}

pub(crate) fn print() {
    let _ = window().print();
}

/// Opens a screen in a window of its own, or brings that window back.
pub(crate) fn open_window(fragment: &str) -> bool {
    let opened = window().open_with_url_and_target_and_features(
        fragment,
        fragment,
        "popup,width=1280,height=720",
    );
    matches!(opened, Ok(Some(_)))
}

/// Listens on the window, ahead of any element, for as long as the page lives.
pub(crate) fn listen(event: &str, handler: impl FnMut(Event) + 'static) {
    fn attach(event: &str, handler: Box<dyn FnMut(Event)>) {
        let handler = Closure::wrap(handler).into_js_value();
        let _ = window().add_event_listener_with_callback_and_bool(
            event,
            handler.unchecked_ref(),
            true,
        );
    }
    if IN_BROWSER {
        attach(event, Box::new(handler));
    }
}

/// Listens on the window for as long as the calling component lives.
pub(crate) fn listen_while_mounted(event: &str, handler: impl Fn(Event) + 'static) {
    if IN_BROWSER {
        let listener = window_event_listener_untyped(event, handler);
        on_cleanup(move || listener.remove());
    }
}

/// Listens on a target, ahead of all that is in it, for as long as the calling component lives.
pub(crate) fn intercept(target: &EventTarget, event: &'static str, handler: Box<dyn Fn(Event)>) {
    let handler = Closure::wrap(handler);
    let _ = target.add_event_listener_with_callback_and_bool(
        event,
        handler.as_ref().unchecked_ref(),
        true,
    );
    let held = StoredValue::new_local((target.clone(), handler));
    on_cleanup(move || {
        let (target, handler) = &*held.read_value();
        let _ = target.remove_event_listener_with_callback_and_bool(
            event,
            handler.as_ref().unchecked_ref(),
            true,
        );
    });
}

/// The first element that matches a selector.
pub(crate) fn find(selector: &str) -> Option<Element> {
    document().query_selector(selector).ok()?
}

/// Ticks a checkbox or clears it, without the machinery that `prop:checked` brings.
pub(crate) fn tick(selector: &str, is_ticked: bool) {
    if let Some(checkbox) = find(selector) {
        checkbox.unchecked_ref::<HtmlInputElement>().set_checked(is_ticked);
    }
}

/// The nearest element that matches a selector, of those that the event happened in or on.
pub(crate) fn around(event: &Event, selector: &str) -> Option<Element> {
    event.target()?.dyn_into::<Element>().ok()?.closest(selector).ok()?
}

pub(crate) fn is_within(event: &Event, selector: &str) -> bool {
    around(event, selector).is_some()
}

/// Runs once the views have caught up with the signals, and before the next input.
pub(crate) fn after_render(task: impl FnOnce() + 'static) {
    fn queue(task: Box<dyn FnOnce()>, rounds: u8) {
        queue_microtask(move || if rounds == 0 { task() } else { queue(task, rounds - 1) });
    }
    // A change reaches the DOM through an effect, which may itself wake one more.
    if IN_BROWSER {
        queue(Box::new(task), 3);
    }
}

/// Whether the window is as narrow as a phone's, following its changes.
pub(crate) fn is_narrow() -> RwSignal<bool> {
    const WIDEST_PHONE: f64 = 700.0;
    let measure = || window().inner_width().ok().and_then(|it| it.as_f64()) < Some(WIDEST_PHONE);
    let is_narrow = RwSignal::new(IN_BROWSER && measure());
    listen_while_mounted("resize", move |_| is_narrow.set(measure()));
    is_narrow
}

pub(crate) fn is_right_to_left() -> bool {
    super::IN_BROWSER && find("html[dir=rtl]").is_some()
}
