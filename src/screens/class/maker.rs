//! Builds a set, from a ready one or task by task.

use leptos::prelude::*;
use nim_class::{MAX_TASKS, SetError, Task, TaskSet};

use super::Desk;
use super::task_form::{task_form, text_field};
use crate::components::{Alert, Button};
use crate::course::exercises as course;
use crate::erased::{list, maybe, memo, redrawn, when};
use crate::platform::focus;
use crate::words::class::{self as words, READY_SETS, refusals};
use crate::words::{Msg, t};

pub fn maker(desk: Desk) -> AnyView {
    let (title, tasks) = desk.draft.get_untracked().unwrap_or_default();
    let (title, tasks) = (RwSignal::new(title), RwSignal::new(tasks));
    let trouble = RwSignal::new(String::new());
    let ready = move |(name, text): (Msg, &'static str)| {
        let take = move || {
            if title.read_untracked().is_empty() {
                title.set(name.text());
            }
            tasks
                .set(TaskSet::read(text, course).map(|set| set.tasks().into()).unwrap_or_default());
            trouble.set(String::new());
            focus::soon(".maker .primary");
        };
        view! { <Button label=name.text() on_press=take /> }
    };
    let add = Callback::new(move |task: Result<Task, String>| {
        let count = tasks.read_untracked().len() + 1;
        trouble.set(match task {
            _ if count > MAX_TASKS => refusals::set(&SetError::TooManyTasks(count)),
            Ok(task) => {
                tasks.write().push(task);
                String::new()
            }
            Err(cause) => cause,
        });
    });
    let make = move || match TaskSet::new(&title.read_untracked(), tasks.get_untracked()) {
        Ok(set) => {
            desk.take_up(&set);
            focus::start_at(".set-card h3");
        }
        Err(error) => trouble.set(refusals::set(&error)),
    };
    let cancel = move || {
        desk.draft.set(None);
        focus::start_at(".set-card h3");
    };
    let rows = move || list(tasks.read().iter().enumerate().map(|(at, it)| row(tasks, at, it)));
    view! {
        <section class="panel maker">
            <h3 tabindex="-1">{t!("New set")}</h3>
            {text_field(t!("Title"), title)}
            {when(move || tasks.read().is_empty(), move || view! {
                <p class="note">{t!("Begin with a ready set, or choose your own tasks below.")}</p>
                <div class="actions">{list(READY_SETS.map(ready))}</div>
            })}
            <ol class="tasks" aria-live="polite">{redrawn(rows)}</ol>
            {task_form(add)}
            <Alert text=memo(move || trouble.get()) />
            <div class="actions">
                <Button label=t!("Make the link") class="primary" on_press=make />
                {maybe((!desk.sets.read_untracked().is_empty()).then(|| view! { <Button label=t!("Cancel") on_press=cancel /> }))}
            </div>
        </section>
    }
    .into_any()
}

fn row(tasks: RwSignal<Vec<Task>>, index: usize, task: &Task) -> AnyView {
    let number = index + 1;
    let remove = move || {
        tasks.write().remove(index);
        focus::quietly(".maker h3");
    };
    let raise = move || {
        tasks.write().swap(index - 1, index);
        if index == 1 {
            // The first task has no such button.
            focus::quietly(".maker h3");
        }
    };
    view! {
        <li>
            <span>{words::task(task)}</span>
            {maybe((index > 0).then(|| view! { <Button label="↑" name=t!("Move task {number} up", number) class="quiet" on_press=raise /> }))}
            <Button label="×" name=t!("Remove task {number}", number) class="quiet" on_press=remove />
        </li>
    }
    .into_any()
}
