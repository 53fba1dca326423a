//! The one shape of slow work.
//!
//! A table or a search belongs to the position that needs it, and is shared with those that follow
//! from it. It advances only by the [`Effort`] that it is given, so whoever stops giving stops it.

use std::any::Any;
use std::cell::RefCell;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use crate::{Cause, Kind};

/// Work that no position holds any longer is remembered up to these limits.
const MOST_REMEMBERED: usize = 128;
const MOST_REMEMBERED_BYTES: usize = 48 << 20;

/// Steps that may still be spent. One is about a look-up in a small table.
///
/// They are counted and not timed, so every device does the same work.
#[derive(Debug)]
pub struct Effort(u64);

impl Effort {
    /// This many steps.
    pub fn of(steps: u32) -> Self {
        Self(steps.into())
    }

    /// As many as it takes.
    pub fn endless() -> Self {
        Self(u64::MAX)
    }

    /// Notes steps that have been done.
    pub fn spend(&mut self, steps: u32) {
        self.0 = self.0.saturating_sub(steps.into());
    }

    /// Whether it is time to stop.
    pub fn is_spent(&self) -> bool {
        self.0 == 0
    }
}

/// How far slow work has come.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Readiness {
    /// It is under way, and roughly this percentage is done.
    Working(u32),
    /// Every answer that rests on it is now quick.
    Ready,
    /// It has no answer, as its budget has run out.
    Beyond(Cause),
}

impl Readiness {
    /// For work of which `done` parts of `total` are done, though not the last.
    pub fn partly(done: usize, total: usize) -> Self {
        Self::Working((done / (total / 100).max(1)).min(99) as u32)
    }

    /// Whether the work is done.
    pub fn is_ready(&self) -> bool {
        matches!(self, Self::Ready)
    }

    /// That of the first of several jobs that is not ready. Those after it are not begun.
    pub fn of_all(jobs: impl IntoIterator<Item = Self>) -> Self {
        jobs.into_iter().find(|job| !job.is_ready()).unwrap_or(Self::Ready)
    }
}

/// What slow work has found so far.
pub(crate) trait Findings: Any + Send {
    fn bytes(&self) -> usize;
}

/// Findings that several positions share.
pub(crate) struct Memory<T>(Arc<Mutex<T>>);

struct Remembered {
    kind: &'static Kind,
    subject: String,
    findings: Arc<Mutex<dyn Findings>>,
    /// The same, in the form that gives its type back.
    typed: Arc<dyn Any + Send + Sync>,
}

thread_local! {
    /// Last used first. Nothing in it is ever given to another subject, nor taken from its holders.
    static RECENT: RefCell<Vec<Remembered>> = const { RefCell::new(Vec::new()) };
}

fn lock<T: ?Sized>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl<T: Findings> Memory<T> {
    /// What was lately found out about this subject of this game, or else a fresh start.
    pub fn recall(kind: &'static Kind, subject: String, fresh: impl FnOnce() -> T) -> Self {
        let is_it = |known: &Remembered| {
            std::ptr::eq(known.kind, kind)
                && known.subject == subject
                && known.typed.is::<Mutex<T>>()
        };
        let known =
            RECENT.with_borrow_mut(|recent| Some(recent.remove(recent.iter().position(is_it)?)));
        let findings = known.and_then(|known| known.typed.downcast().ok());
        let findings = findings.unwrap_or_else(|| Arc::new(Mutex::new(fresh())));
        let typed = findings.clone();
        let latest = Remembered { kind, subject, findings: findings.clone(), typed };
        RECENT.with_borrow_mut(|recent| {
            forget_the_oldest(recent);
            recent.insert(0, latest);
        });
        Self(findings)
    }

    pub fn lock(&self) -> MutexGuard<'_, T> {
        lock(&self.0)
    }
}

fn forget_the_oldest(recent: &mut Vec<Remembered>) {
    let mut bytes = 0;
    recent.truncate(MOST_REMEMBERED - 1);
    recent.retain(|known| {
        let own = known.findings.try_lock().map_or(0, |findings| findings.bytes());
        let fits = bytes + own <= MOST_REMEMBERED_BYTES;
        bytes += if fits { own } else { 0 };
        fits
    });
}

impl<T> Clone for Memory<T> {
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }
}

/// How much has been found out is no part of what a position is.
impl<T> PartialEq for Memory<T> {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl<T> Eq for Memory<T> {}
