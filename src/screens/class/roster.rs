//! Who is in the live class, and who needs the teacher.

use leptos::prelude::*;
use nim_class::Mark;
use nim_core::order::Arrange;

use crate::components::classes;
use crate::erased::{list, memo, redrawn};
use crate::state::{Book, Desk};
use crate::words::{class as words, t};

#[derive(Clone, PartialEq)]
struct Entry {
    is_fine: bool,
    is_away: bool,
    name: String,
    done: usize,
}

pub fn panel(desk: Desk, book: Book) -> AnyView {
    let entries = memo(move || {
        let (rows, present) = (book.rows.read(), desk.present.read());
        let mut entries = Vec::from_iter(rows.iter().map(|row| {
            let is_away = !row.pupils.iter().any(|pupil| present.contains(pupil));
            Entry {
                is_fine: !is_away && !row.marks.iter().any(Mark::is_stuck),
                is_away,
                name: row.label(),
                done: row.done(),
            }
        }));
        entries.arrange_by_key(|entry| (entry.is_fine, entry.is_away));
        entries
    });
    let total = book.set().tasks().len();
    let item = move |Entry { is_fine, is_away, name, done }| {
        let state = match (is_away, is_fine) {
            (true, _) => t!(context = "a pupil", "Away"),
            (_, false) => t!(context = "a pupil", "Stuck"),
            _ => format!("{done}/{total}"),
        };
        view! { <li class=classes(&[("away", is_away), ("stuck", !is_away && !is_fine)])><bdi>{name}</bdi>" "<small>{state}</small></li> }
    };
    view! {
        <section class="panel">
            <h3 dir="auto">{words::title(book.set().outline())}</h3>
            <ul class="roster" tabindex="0" aria-label=t!("Pupils")>{redrawn(move || list(entries.get().into_iter().map(item)))}</ul>
            <p class="note">{t!("A pupil is stuck after three mistakes or tries at one problem.")}</p>
        </section>
    }
    .into_any()
}
