//! Playing on the matches themselves, by a sweep or by two taps.

mod demo;
mod meaning;
mod pointer;
mod track;

use std::sync::atomic::{AtomicBool, Ordering};

use leptos::prelude::*;

use crate::boards::heaps::appearance::Appearance;
use crate::erased::{Memo, effect};
use crate::lazy::lazy_value;
use crate::platform::{clock, page};
use crate::state::Stage;

/// The first board has the line to itself for this long, which is less than a hand needs to arrive.
const FIRST_WAIT_MS: u32 = 300;
static HAS_WAITED: AtomicBool = AtomicBool::new(false);

lazy_value! {
    part input;
    const INSTALL: Lazy<fn(Stage, Memo<Appearance>)> = install;
}

/// The buttons work from the first moment, and the gestures once their part is here.
pub fn play_by_touch(stage: Stage, appearance: Memo<Appearance>) {
    let is_time = RwSignal::new(HAS_WAITED.load(Ordering::Relaxed));
    let mut wait = None;
    effect(move || {
        if !is_time.get() {
            wait.replace(clock::after(FIRST_WAIT_MS, move || {
                HAS_WAITED.store(true, Ordering::Relaxed);
                is_time.try_set(true);
            }));
        } else if let Some(install) = INSTALL.get() {
            untrack(|| install(stage, appearance));
        }
    });
}

fn install(stage: Stage, appearance: Memo<Appearance>) {
    let Some(frame) = page::find(".board") else { return };
    pointer::follow(stage, appearance, &frame);
    demo::show_once(stage);
    // Tells outside scripts that the gestures are here.
    let _ = frame.set_attribute("data-sweeps", "");
}
