//! The pupil at this device, and their work.

use std::sync::Arc;

use leptos::prelude::*;
use nim_class::{Mark, Row, TaskSet, Work};
use nim_live::{MAX_NAME_CHARS, tidy_name};

use crate::erased::{Memo, memo};
use crate::platform::{entropy, page, store};
use crate::state::markbooks::{Book, Shelf};
use crate::words::class::refusals;
use crate::words::t;

#[derive(Clone, Copy)]
pub struct Seat {
    /// The work of everybody who has used this device.
    pub book: Book,
    pub pupil: RwSignal<Option<u32>>,
    pub row: Memo<Option<Arc<Row>>>,
    /// The index of the task on screen. One past the last is the hand-in.
    pub at: RwSignal<usize>,
}

impl Seat {
    pub fn new(set: Arc<TaskSet>) -> Self {
        let (book, pupil) = (Book::open(Shelf::Pupils, set), RwSignal::new(None));
        let row = memo(move || book.marks.read().row(pupil.get()?).cloned());
        Self { book, pupil, row, at: RwSignal::new(0) }
    }

    /// Takes up the work of that name, or begins it, at the first task that is not done.
    pub fn sit(self, name: &str) -> Result<(), String> {
        if name.trim().chars().count() > MAX_NAME_CHARS {
            return Err(t!(
                "That name has too many characters; the most is {most}.",
                most = MAX_NAME_CHARS
            ));
        }
        if tidy_name(name).is_empty() {
            return Err(t!("Type your name first."));
        }
        store::ask_to_keep();
        let pupil =
            self.book.change(|book| match book.rows().iter().find(|it| it.work.is_by(name)) {
                Some(row) => Ok(row.work.pupil),
                None => {
                    let pupil = entropy::rng().u32(1..);
                    book.take(Work::new(book.set(), name, pupil)).map(|_| pupil)
                }
            });
        self.pupil.set(Some(pupil.map_err(|refusal| refusals::work(name, refusal))?));
        let row = self.row.get_untracked();
        self.at.set(row.map_or(0, |row| row.marks.iter().take_while(|it| it.is_done()).count()));
        Ok(())
    }

    pub fn mark(self, task: usize) -> Mark {
        self.row.read().as_ref().map(|row| row.marks[task].clone()).unwrap_or_default()
    }

    /// Adds to the work. If another tab has got further meanwhile, its steps stand instead.
    pub fn write(self, change: impl FnOnce(&mut Work) -> bool) {
        let Some(mut work) = self.row.get_untracked().map(|row| row.work.clone()) else { return };
        if change(&mut work) {
            let _ = self.book.change(|book| book.take(work));
        } else {
            page::notify_once(&t!(
                "Your hand-in is full, and can hold no more moves. Hand it in now."
            ));
        }
    }
}
