//! This tab's one store, and the views that follow it.

use std::cell::RefCell;

use gloo_timers::callback::Interval;
use leptos::prelude::*;
use nim_core::save::{Store, Trouble};

use crate::lazy::lazy_value;
use crate::platform::page;
use crate::platform::store::{self, BrowserDisk};
use crate::words::saving;

/// Nothing tells a page that storage has room again.
const RETRY_MS: u32 = 2_000;

thread_local! {
    static STORE: RefCell<Store> = RefCell::new(Store::new(BrowserDisk));
    static CHANGED: ArcTrigger = ArcTrigger::new();
    static RETRY: RefCell<Option<Interval>> = const { RefCell::new(None) };
}

/// Lets plain Rust work on the store as it stands. It must read no signal.
pub fn with_store<T>(work: impl FnOnce(&mut Store) -> T) -> T {
    let (writes, result) = STORE.with_borrow_mut(|store| (store.writes(), work(store)));
    settle(writes);
    result
}

/// The same, for a view or memo that is to run again whenever the store changes.
pub fn stored<T>(read: impl FnOnce(&mut Store) -> T) -> T {
    CHANGED.with(ArcTrigger::track);
    with_store(read)
}

/// Wakes the views, and calls `then`, whenever another tab may have stored something.
pub fn follow_other_tabs(then: impl Fn() + Copy + 'static) {
    store::follow(move || {
        then();
        CHANGED.with(ArcTrigger::notify);
    });
}

fn settle(writes_before: u32) {
    let (writes, troubles) = STORE.with_borrow_mut(|store| (store.writes(), store.troubles()));
    if writes != writes_before {
        CHANGED.with(ArcTrigger::notify);
    }
    if !troubles.is_empty() && !page::is_framed() {
        REPORT.when_here(|report| report(troubles));
    }
}

lazy_value! {
    part play;
    const REPORT: Lazy<fn(Vec<Trouble>)> = report;
}

fn report(troubles: Vec<Trouble>) {
    if troubles.contains(&Trouble::Unsaved) {
        RETRY.set(Some(Interval::new(RETRY_MS, || with_store(Store::save_unsaved))));
    }
    troubles.iter().for_each(|trouble| page::notify_once(&saving::trouble(trouble)));
}

/// Whether there is a record of live play, in this format or the last.
pub fn has_live_records() -> bool {
    stored(|own| own.has_unsaved("nim3.live")) || store::has_key_with(".live")
}
