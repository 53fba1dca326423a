use leptos::prelude::*;
use nim_core::save::Progress;

use crate::platform::{page, store};

/// The learner's progress, saved at every change and kept in step with other tabs.
#[derive(Clone, Copy)]
pub struct Learner(RwSignal<Progress>);

impl Learner {
    pub fn new() -> Self {
        let progress = RwSignal::new(store::load());
        page::listen_while_mounted("storage", move |_| progress.set(store::load()));
        Self(progress)
    }

    /// Reads it, and follows its changes.
    pub fn with<T>(self, read: impl FnOnce(&Progress) -> T) -> T {
        self.0.with(read)
    }

    /// Reads it once.
    pub fn peek<T>(self, read: impl FnOnce(&Progress) -> T) -> T {
        self.0.with_untracked(read)
    }

    pub fn update(self, change: impl FnOnce(&mut Progress)) {
        self.0.try_set(store::update(change));
    }
}
