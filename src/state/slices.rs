use leptos::prelude::*;

use crate::erased::{Memo, effect, memo};
use crate::platform::clock;

/// Options looked at in one slice of a long table: a few milliseconds' worth.
const SLICE_EFFORT: u32 = 400_000;

/// Calls `prepare` a slice at a time, letting input in between, and says when it is done.
pub fn in_slices(prepare: impl Fn(u32) -> bool + Send + Sync + 'static) -> Memo<bool> {
    let next_turn = RwSignal::new(true);
    let done = memo(move || {
        next_turn.track();
        prepare(SLICE_EFFORT)
    });
    let mut timer = None;
    effect(move || {
        next_turn.track();
        timer.take();
        timer = (!done.get()).then(|| clock::after(0, move || next_turn.notify()));
    });
    done
}
