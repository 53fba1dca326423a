//! Slow questions whose answers follow signals, and are never stale.

use std::sync::{Arc, Mutex, PoisonError};

use leptos::prelude::*;
use nim_core::Effort;
use nim_core::written::{Halt, RuleError};

use crate::erased::{Memo, memo};
use crate::platform::clock;

/// Enough for a small question, and too little to hold up the key that asked it.
const FIRST_SLICE: u32 = 40_000;
const SLICE: u32 = 300_000;

/// Goes on from where its effort last ran out.
pub type Job<T> = Box<dyn FnMut(&mut Effort) -> Result<T, Halt> + Send>;

#[derive(Clone, PartialEq)]
pub enum Work<T> {
    Unasked,
    Going,
    Done(T),
    Refused(RuleError),
}

impl<T> Work<T> {
    pub fn done(&self) -> Option<&T> {
        if let Self::Done(answer) = self { Some(answer) } else { None }
    }
}

/// A job and whether it has begun. It is dropped once it has answered, as its tables may be large.
struct Running<T>(Arc<Mutex<(Option<Job<T>>, bool)>>);

impl<T> PartialEq for Running<T> {
    fn eq(&self, _: &Self) -> bool {
        false
    }
}

/// The answer to whatever `ask` now asks. It advances in slices while it is read, unless it is held.
pub fn worked<T: Clone + PartialEq + Send + Sync + 'static>(
    is_held: Signal<bool>,
    ask: impl Fn() -> Option<Job<T>> + Send + Sync + 'static,
) -> Memo<Work<T>> {
    let (running, next_turn) =
        (memo(move || Running(Arc::new(Mutex::new((ask(), false))))), Trigger::new());
    memo(move || {
        let running = running.read().0.clone();
        let (slot, is_begun) = &mut *running.lock().unwrap_or_else(PoisonError::into_inner);
        let Some(job) = slot else { return Work::Unasked };
        let slice = if std::mem::replace(is_begun, true) { SLICE } else { FIRST_SLICE };
        let work = match job(&mut Effort::of(slice)) {
            Ok(answer) => Work::Done(answer),
            Err(Halt::Refused(refusal)) => Work::Refused(refusal),
            Err(Halt::Paused) => Work::Going,
        };
        if work != Work::Going {
            *slot = None;
        } else if !is_held.get() {
            next_turn.track();
            let job = Arc::downgrade(&running);
            clock::after(0, move || _ = job.upgrade().map(|_| next_turn.notify())).forget();
        }
        work
    })
}
