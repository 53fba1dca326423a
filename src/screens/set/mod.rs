//! A pupil works through a set.

mod bout;
mod hand_in;
mod invention;
mod investigation;
mod joined;
mod task;
mod welcome;

pub use joined::join_class;
use leptos::prelude::*;

use super::{Heading, outside_frames, with_set};
use crate::components::{Button, working};
use crate::erased::{Memo, memo, redrawn, when};
use crate::lazy::lazy_view;
use crate::platform::focus;
use crate::route::Route;
use crate::state::{Place, Sitting};
use crate::words::t;

/// The index of the hand-in among the tasks, however many they are.
const HAND_IN: usize = usize::MAX;

lazy_view! {
    part set;
    pub fn screens(fragment: RwSignal<String>) -> AnyView {
        super::routed(fragment, |route| {
            let Route::Set(text) = route else { return None };
            Some(with_set(&text, |set| outside_frames(|| workroom(Sitting::new(set, Place::default()), None))))
        })
    }
}

/// In a live class, `owed` is those whose latest work the teacher has not acknowledged.
fn workroom(sitting: Sitting, owed: Option<Memo<Vec<u32>>>) -> AnyView {
    let Place { pupil, task } = sitting.place;
    let is_waiting =
        move || !sitting.book.readiness.read().is_ready() && sitting.row.read().is_none();
    // Without a row, the pupil is new and the set is still being worked out, or their work has been erased.
    let shown = memo(move || {
        (
            pupil.get().is_some() && is_waiting(),
            sitting.row.read().as_ref().map(|row| (row.work.pupil, task.get())),
        )
    });
    let screen = move || {
        let (shown, set) = (shown.get(), sitting.book.set());
        focus::start_at("main h2");
        untrack(|| match shown {
            (true, _) => {
                view! { <main class="page narrow">{working(sitting.book.readiness)}</main> }
                    .into_any()
            }
            (_, None) => welcome::screen(sitting, owed),
            (_, Some((_, at))) => match set.tasks().get(at) {
                Some(task) => task::screen(sitting, at, task.clone()),
                None => hand_in::screen(sitting, owed),
            },
        })
    };
    view! { {when(move || sitting.book.is_unsaved.get(), move || unsaved(sitting))}{redrawn(screen)} }.into_any()
}

fn unsaved(sitting: Sitting) -> AnyView {
    let is_working = move || {
        sitting.row.read().is_some() && sitting.place.task.get() < sitting.book.set().tasks().len()
    };
    view! {
        <div class="alert with-way">
            <p role="alert">{t!("Your work is not saved, as this browser’s storage is full or switched off. Send your code before you close this tab.")}</p>
            {when(is_working, move || view! { <Button label=t!("Show my code") on_press=move || sitting.place.task.set(HAND_IN) /> })}
        </div>
    }
    .into_any()
}

/// The heading of a task, and the way to the hand-in.
fn head(sitting: Sitting, at: usize) -> AnyView {
    let name = sitting.row.read_untracked().as_ref().map(|row| row.label());
    view! {
        <Heading title=t!("Task {number} of {total}", number = at + 1, total = sitting.book.set().tasks().len()) />
        <bdi class="note who">{name.unwrap_or_default()}</bdi>
        <Button label=t!("Hand in") class="small" on_press=move || sitting.place.task.set(HAND_IN) />
    }
    .into_any()
}

fn next_button(on_press: impl Fn() + Send + Sync + 'static) -> AnyView {
    view! { <Button label=t!("Next") class="primary next once" on_press /> }.into_any()
}
