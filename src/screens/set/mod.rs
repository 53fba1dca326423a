//! A pupil works through a set.

mod hand_in;
mod joined;
mod seat;
mod task;

use std::sync::Arc;

pub use joined::join_class;
use leptos::prelude::*;
use nim_class::{Row, TaskSet};
use seat::Seat;

use super::Heading;
use crate::components::{Alert, Button};
use crate::erased::{list, maybe, memo, redrawn};
use crate::platform::focus;
use crate::words::{class as words, t, tn};

pub fn screen(set: Arc<TaskSet>) -> AnyView {
    workroom(Seat::new(set))
}

fn workroom(seat: Seat) -> AnyView {
    let place = memo(move || seat.row.read().as_ref().map(|row| (row.work.pupil, seat.at.get())));
    redrawn(move || {
        let (place, set) = (place.get(), seat.book.set());
        focus::start_at("main h2");
        untrack(|| match place.map(|(_, at)| (at, set.tasks().get(at))) {
            None => welcome(seat),
            Some((_, None)) => hand_in::screen(seat),
            Some((at, Some(task))) => task::screen(seat, at, task.clone()),
        })
    })
}

/// The name is asked for at every visit, as the next person at a tablet may be another.
fn welcome(seat: Seat) -> AnyView {
    let (name, trouble) = (RwSignal::new(String::new()), RwSignal::new(String::new()));
    let start = move |event: web_sys::SubmitEvent| {
        event.prevent_default();
        if let Err(cause) = seat.sit(&name.get_untracked()) {
            trouble.set(cause);
        }
    };
    let known = move |row: &Arc<Row>| {
        let name = row.work.name.clone();
        view! { <Button label=t!("Carry on as {name}", name) on_press=move || drop(seat.sit(&name)) /> }
    };
    let (set, book) = (seat.book.set(), seat.book.marks.get_untracked());
    let count = set.tasks().len();
    view! {
        <main class="page narrow">
            <Heading title=words::title(&set) />
            <p class="lead">{tn!("There is {count} task. You can stop, and come back on this device.", "There are {count} tasks. You can stop, and come back on this device.", count)}</p>
            <form class="naming" on:submit=start>
                <label class="field">
                    <span>{t!("Your name")}</span>
                    <input type="text" dir="auto" autocomplete="off" spellcheck="false" on:input=move |event| name.set(event_target_value(&event)) />
                </label>
                <button class="primary">{t!(context = "a button", "Start")}</button>
            </form>
            <Alert text=memo(move || trouble.get()) />
            {maybe((!book.rows().is_empty()).then(|| view! { <div class="actions">{list(book.rows().iter().map(known))}</div> }))}
        </main>
    }
    .into_any()
}

/// The heading of a task, and the way to the hand-in.
fn head(seat: Seat, at: usize) -> AnyView {
    let total = seat.book.set().tasks().len();
    let name = seat.row.read_untracked().as_ref().map(|row| row.work.name.clone());
    view! {
        <Heading title=t!("Task {number} of {total}", number = at + 1, total) />
        <bdi class="note who">{name.unwrap_or_default()}</bdi>
        <Button label=t!("Hand in") class="small" on_press=move || seat.at.set(total) />
    }
    .into_any()
}

fn next_button(on_press: impl Fn() + Send + Sync + 'static) -> AnyView {
    view! { <Button label=t!("Next") class="primary next once" on_press /> }.into_any()
}
