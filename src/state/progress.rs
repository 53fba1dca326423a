use leptos::prelude::*;
use nim_core::save::{self, Beaten, Progress, Puzzles, SaveError, Score, Store};
use nim_core::session::{Study, study};
use nim_core::teach::Date;

use super::storage::{stored, with_store};
use crate::erased::{Memo, effect, memo};
use crate::platform::{clock, store};

/// The learner's progress, kept in step with other tabs and with the calendar.
#[derive(Clone, Copy)]
pub struct Learner {
    pub progress: Memo<Progress>,
    pub today: Memo<Date>,
}

impl Learner {
    pub fn new() -> Self {
        let (progress, new_day) = (memo(|| stored(Store::load)), Trigger::new());
        clock::on_new_day(move || new_day.notify());
        effect(move || {
            if *progress.read() != Progress::default() {
                store::ask_to_keep();
            }
        });
        let today = memo(move || {
            new_day.track();
            stored(|_| clock::today())
        });
        Self { progress, today }
    }

    /// The games in which Hard has been beaten.
    pub fn beaten() -> Memo<Beaten> {
        memo(|| stored(Store::load))
    }

    pub fn score() -> Memo<Score> {
        memo(|| stored(Store::load))
    }

    /// Reads how the puzzles have gone, following their changes.
    pub fn puzzles<T>(self, read: impl FnOnce(&Puzzles) -> T) -> T {
        read(&self.progress.read().puzzles)
    }

    pub fn send(self, event: Study) {
        with_store(|store| study(event, store));
    }

    /// The text of a backup.
    pub fn export(self) -> String {
        with_store(save::export)
    }

    pub fn export_everything(self) -> String {
        with_store(save::export_everything)
    }

    pub fn import_everything(self, text: &str) -> Result<(), SaveError> {
        with_store(|store| save::import_everything(text, store))
    }

    pub fn import(self, text: &str) -> Result<(), SaveError> {
        with_store(|store| save::import(text, store))
    }
}
