//! Renaming a row, and joining two that are one child.

use std::sync::Arc;

use leptos::prelude::*;
use nim_class::Row;

use crate::components::{Button, FieldForm, Sheet, close_sheet, select};
use crate::erased::maybe;
use crate::state::{Book, Desk};
use crate::words::t;

pub fn sheet(desk: Desk, book: Book, row: Arc<Row>, edited: RwSignal<Option<Arc<Row>>>) -> AnyView {
    let (pupil, typed) = (row.work.pupil, RwSignal::new(row.work.name.clone()));
    let rename = move || {
        let name = typed.get_untracked();
        close_sheet();
        desk.change_marks(|marks| marks.rename(pupil, &name));
    };
    let others: Vec<_> =
        book.rows.get().into_iter().filter(|other| other.work.pupil != pupil).collect();
    let joining = (!others.is_empty()).then(|| {
        let chosen = RwSignal::new(others.iter().position(|it| it.has_namesake && row.has_namesake).unwrap_or(0));
        let names = others.iter().map(|other| other.label()).collect();
        let join = move || {
            let other = others[chosen.get_untracked()].work.pupil;
            close_sheet();
            desk.change_marks(|marks| marks.join(other, pupil));
        };
        view! {
            <div class="with-button">
                {select(t!("The same child as"), names, chosen.get_untracked(), Callback::new(move |index| chosen.set(index)))}
                <Button label=t!("Join the rows") on_press=join />
            </div>
            <p class="note">{t!("The better mark in each task is shown. No work is lost.")}</p>
        }
    });
    let separate = move || {
        close_sheet();
        desk.change_marks(|marks| marks.separate(pupil));
    };
    view! {
        <Sheet title=row.label() class="guard" on_close=move || edited.set(None)>
            <FieldForm label=t!("Name") action=t!("Rename") typed on_submit=rename />
            {maybe(joining)}
            {maybe((row.pupils.len() > 1).then(|| view! { <Button label=t!("Separate the joined rows") on_press=separate /> }))}
        </Sheet>
    }
    .into_any()
}
