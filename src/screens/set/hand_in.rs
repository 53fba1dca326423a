//! The work so far, and the code that holds it.

use leptos::prelude::*;
use nim_class::Task;

use super::welcome::erase_button;
use crate::components::{Button, CopyField, classes, qr_code};
use crate::erased::{Memo, list, memo, redrawn};
use crate::platform::address;
use crate::screens::Heading;
use crate::state::Sitting;
use crate::words::{class as words, t};

pub fn screen(sitting: Sitting, owed: Option<Memo<Vec<u32>>>) -> AnyView {
    let set = sitting.book.set();
    let code =
        memo(move || sitting.row.read().as_ref().map(|row| row.code.clone()).unwrap_or_default());
    let total = set.tasks().len();
    let standing = move || {
        let row = sitting.row.get()?;
        Some(t!(
            "{name}, you have done {done} of {total}.",
            name = row.work.name,
            done = row.done(),
            total
        ))
    };
    let work = untrack(|| sitting.row.get().map(|row| (row.work.pupil, row.work.badge())));
    let (pupil, badge) = (work.map(|it| it.0), work.map_or(0, |it| it.1));
    let advice = move || match owed.map(|owed| pupil.is_some_and(|it| owed.read().contains(&it))) {
        Some(false) => t!("Your teacher has all of it. This code holds it too."),
        _ => t!(
            "Send this code to your teacher, or let them scan it. It holds your name and your moves."
        ),
    };
    let item = |(at, task): (usize, &Task)| {
        let mark = sitting.mark(at);
        view! {
            <li>
                <button type="button" class=classes(&[("done", mark.is_done())]) on:click=move |_| sitting.place.task.set(at)>
                    <span>{words::numbered(at, task)}</span>" "<small>{words::mark(&mark)}</small>
                </button>
            </li>
        }
    };
    view! {
        <main class="page two-columns handing-in">
            <section>
                <Heading title=words::title(set.outline()) />
                <p class="lead">{redrawn(move || standing().unwrap_or_default())}" "{redrawn(advice)}</p>
                <CopyField label=t!("Your hand-in") copy_label=t!("Copy code") text=code />
                {redrawn(move || qr_code(&format!("{}/class/{}", address::base(), code.get())))}
            </section>
            <section>
                <ul class="agenda">{list(set.tasks().iter().enumerate().map(item))}</ul>
                <div class="actions"><Button label=t!("Someone else’s turn") on_press=move || sitting.place.pupil.set(None) />{erase_button(sitting, pupil, owed)}</div>
                <p class="note">{t!("Your number is {badge}. It tells you apart from anybody else of your name.", badge)}</p>
            </section>
        </main>
    }
    .into_any()
}
