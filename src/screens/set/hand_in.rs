//! The work so far, and the code that holds it.

use leptos::prelude::*;
use nim_class::Task;

use super::Seat;
use crate::components::{Button, CopyField, classes, qr_code};
use crate::erased::{list, memo, redrawn};
use crate::platform::address;
use crate::screens::Heading;
use crate::words::{class as words, t};

pub fn screen(seat: Seat) -> AnyView {
    let set = seat.book.set();
    let code =
        memo(move || seat.row.read().as_ref().map(|row| row.code().to_owned()).unwrap_or_default());
    let total = set.tasks().len();
    let standing = move || {
        let row = seat.row.get()?;
        Some(t!(
            "{name}, you have done {done} of {total}.",
            name = row.work.name,
            done = row.done(),
            total
        ))
    };
    let item = |(at, task): (usize, &Task)| {
        let mark = seat.mark(at);
        view! {
            <li>
                <button type="button" class=classes(&[("done", mark.is_done())]) on:click=move |_| seat.at.set(at)>
                    <span>{words::numbered(at, task)}</span>" "<small>{words::mark(&mark)}</small>
                </button>
            </li>
        }
    };
    view! {
        <main class="page two-columns handing-in">
            <section>
                <Heading title=words::title(&set) />
                <p class="lead">{redrawn(move || standing().unwrap_or_default())}" "{t!("Send this code to your teacher, or let them scan it. It holds your name and your moves.")}</p>
                <CopyField label=t!("Your hand-in") copy_label=t!("Copy code") text=code />
                {redrawn(move || qr_code(&format!("{}/class/{}", address::base(), code.get())))}
            </section>
            <section>
                <ul class="agenda">{list(set.tasks().iter().enumerate().map(item))}</ul>
                <div class="actions"><Button label=t!("Someone else’s turn") on_press=move || seat.pupil.set(None) /></div>
            </section>
        </main>
    }
    .into_any()
}
