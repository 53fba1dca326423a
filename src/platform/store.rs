//! Records in `localStorage`, or in memory where that is refused.
//!
//! Every change reads the record afresh, so one tab never writes over what another has added.

use std::cell::RefCell;

use leptos::prelude::window;
use nim_core::save::{Record, SaveError};
use web_sys::Storage;

use super::{IN_BROWSER, page};
use crate::words::notices;

thread_local! {
    /// Keys and texts that storage would not take. They stand in front of what it holds.
    static UNSAVED: RefCell<Vec<(String, String)>> = const { RefCell::new(Vec::new()) };
}

/// A framed game belongs to the page around it, and leaves the visitor's own data alone.
fn storage() -> Option<Storage> {
    (IN_BROWSER && !page::is_framed()).then(|| window().local_storage().ok()?)?
}

fn key_of(kind: &str) -> String {
    format!("nim.{kind}")
}

fn get(key: &str) -> Option<String> {
    let unsaved =
        UNSAVED.with_borrow(|unsaved| unsaved.iter().find(|(held, _)| held == key).cloned());
    unsaved.map(|(_, text)| text).or_else(|| storage()?.get_item(key).ok()?)
}

fn hold_in_memory(key: &str, text: &str) {
    UNSAVED.with_borrow_mut(|unsaved| {
        unsaved.retain(|(held, _)| held != key);
        unsaved.push((key.into(), text.into()));
    });
}

/// Once a key is held in memory it stays there: storage may hold data that could not be set aside.
fn set(key: &str, text: &str) {
    let in_memory = UNSAVED.with_borrow(|unsaved| unsaved.iter().any(|(held, _)| held == key));
    if in_memory || storage().is_none_or(|storage| storage.set_item(key, text).is_err()) {
        hold_in_memory(key, text);
        if !page::is_framed() {
            page::notify_once(notices::CANNOT_SAVE);
        }
    }
}

/// Moves unreadable text to a key of its own, so that nothing overwrites it.
fn set_aside(kind: &str, text: &str, error: SaveError, blank: &str) {
    let key = key_of(kind);
    let spare =
        (1_u32..).map(|number| format!("{key}.aside.{number}")).find(|spare| get(spare).is_none());
    let moved = storage().zip(spare.as_ref()).is_some_and(|(storage, spare)| {
        storage.set_item(spare, text).and_then(|()| storage.remove_item(&key)).is_ok()
    });
    if !moved {
        hold_in_memory(&key, blank);
    }
    page::notify_once(&notices::set_aside(
        kind,
        error,
        spare.as_ref().filter(|_| moved).unwrap_or(&key),
    ));
}

pub fn load<R: Record>() -> R {
    let Some(text) = get(&key_of(R::KIND)) else { return R::default() };
    R::read(&text).unwrap_or_else(|error| {
        let blank = R::default();
        set_aside(R::KIND, &text, error, &blank.write());
        blank
    })
}

/// Changes a record, and returns it as it now stands.
pub fn update<R: Record>(change: impl FnOnce(&mut R)) -> R {
    let mut record = load::<R>();
    change(&mut record);
    set(&key_of(R::KIND), &record.write());
    record
}
