//! The pupil at this device, and their work.

use std::sync::Arc;

use leptos::prelude::*;
use nim_class::{HandIn, Keeper, Mark, Refusal, Row, TaskSet, Work, erase_from_tablet};
use nim_core::teach::Answer;

use super::storage::with_store;
use super::{Book, network};
use crate::course;
use crate::erased::{Memo, memo};
use crate::platform::{entropy, store};

/// Who is at the screen and where, which a correction of the set leaves alone.
#[derive(Clone, Copy, Default)]
pub struct Place {
    pub pupil: RwSignal<Option<u32>>,
    /// The index of the task on screen. Any past the last is the hand-in.
    pub task: RwSignal<usize>,
}

#[derive(Clone, Copy)]
pub struct Sitting {
    /// The work of everybody who has used this device.
    pub book: Book,
    pub place: Place,
    pub row: Memo<Option<Arc<Row>>>,
}

impl Sitting {
    /// An old link opens the latest revision that has been worked on here.
    pub fn new(set: TaskSet, place: Place) -> Self {
        network::start_classes();
        let work = with_store(|store| Keeper::Tablet.load(store, set.group()));
        let outlines = work.hand_ins().iter().filter_map(|it| Work::read(&it.code).ok()?.outline());
        let latest = outlines.max_by_key(|outline| outline.stamp().revision);
        let later = latest.filter(|it| it.stamp().revision > set.outline().stamp().revision);
        let set = later.and_then(|it| TaskSet::open(&it, course::exercises).ok()).unwrap_or(set);
        let book = Book::open(Keeper::Tablet, Arc::new(set));
        let row = memo(move || {
            let pupil = place.pupil.get()?;
            book.rows.read().iter().find(|row| row.work.pupil == pupil).cloned()
        });
        Self { book, place, row }
    }

    /// Begins the work of somebody new.
    pub fn begin(self, name: &str) -> Result<(), Refusal> {
        store::ask_to_keep();
        let (set, pupil, mut outcome) = (self.book.set(), entropy::rng().u32(1..), Ok(true));
        let hand_in = HandIn::from(&Work::new(&set, name, pupil));
        with_store(|store| {
            Keeper::Tablet.update(store, set.group(), |work| outcome = work.take(hand_in))
        });
        outcome.map(|_| self.sit(pupil, 0))
    }

    /// Takes up somebody's work, at the first task that is not done.
    pub fn carry_on(self, row: &Row) {
        self.sit(row.work.pupil, row.marks.iter().take_while(|mark| mark.is_done()).count());
    }

    fn sit(self, pupil: u32, task: usize) {
        self.place.task.set(task);
        self.place.pupil.set(Some(pupil));
    }

    pub fn mark(self, task: usize) -> Mark {
        self.row.read().as_ref().map(|row| row.marks[task].clone()).unwrap_or_default()
    }

    /// Adds to the work. `false` means that a hand-in would no longer hold it.
    #[must_use]
    pub fn note(self, task: usize, answers: Vec<Answer>) -> bool {
        let row = self.row.get_untracked();
        row.is_none_or(|row| with_store(|store| nim_class::note(store, &row.work, task, answers)))
    }

    /// Erases one pupil's work from this device, or everybody's.
    pub fn erase(self, pupil: Option<u32>) {
        let group = self.book.set().group();
        with_store(|store| erase_from_tablet(store, group, pupil));
        self.place.pupil.set(None);
    }
}
