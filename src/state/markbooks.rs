//! Pupils' work in storage, apart from the owner's own records.

use std::sync::Arc;

use leptos::prelude::*;
use nim_class::{Markbook, TaskSet};
use nim_core::notation::join;

use crate::course::exercises as course;
use crate::platform::store;

/// The teacher's sets, one on each line, with the one in hand first.
const SETS_KEY: &str = "nim2.class";

/// Whose copy of the work it is.
#[derive(Clone, Copy)]
pub enum Shelf {
    /// What a teacher has collected.
    Teacher,
    /// What pupils have done on this device.
    Pupils,
}

/// Stores a text, or with `None` removes it.
pub fn keep(key: String, text: Option<String>) {
    match text {
        _ if super::storage::get(&key) == text => {}
        Some(text) => super::storage::set(key, Some(text)),
        None => super::storage::set(key, None),
    }
}

impl Shelf {
    pub fn key(self, set: &TaskSet) -> String {
        format!("{}.{}", [SETS_KEY, "nim2.work"][self as usize], set.id())
    }

    fn catch_up(self, book: &mut Markbook) {
        book.follow(&super::storage::get(&self.key(book.set())).unwrap_or_default());
    }

    /// Reads afresh before it writes, so that no tab undoes another's work.
    pub fn change<T>(self, book: &mut Markbook, change: impl FnOnce(&mut Markbook) -> T) -> T {
        self.catch_up(book);
        let result = change(book);
        keep(self.key(book.set()), Some(book.write()).filter(|text| !text.is_empty()));
        result
    }
}

/// A markbook on screen, which follows storage.
#[derive(Clone, Copy)]
pub struct Book {
    pub marks: RwSignal<Markbook>,
    shelf: Shelf,
}

impl Book {
    pub fn open(shelf: Shelf, set: Arc<TaskSet>) -> Self {
        let book = Self { marks: RwSignal::new(Markbook::new(set)), shelf };
        let catch_up = move || shelf.catch_up(&mut book.marks.write());
        catch_up();
        super::storage::follow(catch_up);
        book
    }

    pub fn set(self) -> Arc<TaskSet> {
        self.marks.read_untracked().set().clone()
    }

    pub fn turn_to(self, set: Arc<TaskSet>) {
        let mut marks = Markbook::new(set);
        self.shelf.catch_up(&mut marks);
        self.marks.set(marks);
    }

    pub fn change<T>(self, change: impl FnOnce(&mut Markbook) -> T) -> T {
        self.shelf.change(&mut self.marks.write(), change)
    }
}

fn set_lines() -> Vec<String> {
    super::storage::get(SETS_KEY).unwrap_or_default().lines().map(String::from).collect()
}

/// The teacher's sets, with the one in hand first.
pub fn sets() -> Vec<Arc<TaskSet>> {
    set_lines().iter().filter_map(|line| TaskSet::read(line, course).ok()).map(Arc::new).collect()
}

fn list_set(set: &TaskSet, place: Option<usize>) {
    let mut lines = set_lines();
    lines.retain(|line| line != set.as_str());
    if let Some(place) = place {
        lines.insert(place.min(lines.len()), set.to_string());
    }
    keep(SETS_KEY.into(), (!lines.is_empty()).then(|| join(lines, "\n")));
}

/// Lists a set, as the one in hand or else behind it.
pub fn keep_set(set: &TaskSet, is_in_hand: bool) {
    store::ask_to_keep();
    list_set(set, Some(usize::from(!is_in_hand)));
}

/// The key of a set's live class.
pub fn live_key(set: &TaskSet) -> String {
    Shelf::Teacher.key(set) + ".live"
}

/// Forgets a set and every hand-in for it.
pub fn forget_set(set: &TaskSet) {
    keep(Shelf::Teacher.key(set), None);
    keep(live_key(set), None);
    list_set(set, None);
}
