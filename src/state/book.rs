//! One group's marks on screen.

use std::collections::BTreeMap;
use std::sync::Arc;

use leptos::prelude::*;
use nim_class::{Keeper, Markbook, Marks, Row, TaskSet};
use nim_core::Readiness;

use super::in_slices;
use super::storage::stored;
use crate::erased::{Memo, memo};
use crate::platform::intl;

#[derive(Clone, Copy)]
pub struct Book {
    set: StoredValue<Arc<TaskSet>>,
    pub marks: Memo<Marks>,
    /// How far the marking has come.
    pub readiness: Memo<Readiness>,
    pub rows: Memo<Vec<Arc<Row>>>,
    /// What each pupil is called in the table.
    pub names: Memo<BTreeMap<u32, String>>,
    /// Whether some of the work is only in this tab, as storage has refused it.
    pub is_unsaved: Memo<bool>,
}

impl Book {
    pub fn open(keeper: Keeper, set: Arc<TaskSet>) -> Self {
        let (group, book) =
            (set.group(), StoredValue::new(Markbook::new(set.clone(), intl::collate)));
        let marks = memo(move || stored(|store| keeper.load(store, group)));
        let readiness = in_slices(move |effort| book.write_value().follow(&marks.read(), effort));
        let rows = memo(move || {
            let _ = (marks.read(), readiness.read());
            book.read_value().rows().to_vec()
        });
        let names = memo(move || {
            rows.read()
                .iter()
                .flat_map(|row| row.pupils.iter().map(|&pupil| (pupil, row.label())))
                .collect()
        });
        let is_unsaved = memo(move || stored(|store| keeper.has_unsaved(store, group)));
        Self { set: StoredValue::new(set), marks, readiness, rows, names, is_unsaved }
    }

    pub fn set(self) -> Arc<TaskSet> {
        self.set.get_value()
    }
}
