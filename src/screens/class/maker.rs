//! Builds a set, from a ready one or task by task.

use leptos::prelude::*;
use nim_class::{MAX_TASKS, Outline, SetError, Task, TaskSet};

use super::task_form::task_form;
use crate::components::{Alert, Button, text_field};
use crate::course;
use crate::erased::{effect, list, maybe, memo, redrawn, when};
use crate::platform::{address, focus};
use crate::screens::Heading;
use crate::screens::exercise::instruction;
use crate::state::Desk;
use crate::words::class::{self as words, READY_SETS, refusals};
use crate::words::{Msg, t};

pub fn screen(desk: Desk, link: &str) -> AnyView {
    // A reload must not add the game again.
    address::replace("/class/new".into());
    view! { <main class="page class narrow"><Heading title=t!("Your class") />{maker(desk, link)}</main> }
        .into_any()
}

/// The tasks so far, and the one that is being corrected.
#[derive(Clone, Copy)]
struct Agenda {
    tasks: RwSignal<Vec<Task>>,
    correcting: RwSignal<Option<usize>>,
}

fn read_tasks(texts: &[String]) -> Vec<Task> {
    texts.iter().filter_map(|text| Task::read(text, course::exercises).ok()).collect()
}

/// Every change is stored as a draft. `link` is a game to add to it, or empty.
fn maker(desk: Desk, link: &str) -> AnyView {
    let first = desk.sets.read_untracked().draft.clone().unwrap_or_default();
    let (given_stamp, title, group) =
        (first.given_stamp, RwSignal::new(first.title), RwSignal::new(first.group_name));
    let agenda @ Agenda { tasks, correcting } =
        Agenda { tasks: RwSignal::new(read_tasks(&first.tasks)), correcting: RwSignal::new(None) };
    let draft = memo(move || Outline {
        title: title.get().replace('~', "-"),
        group_name: group.get().replace('~', "-"),
        tasks: tasks.read().iter().map(Task::to_string).collect(),
        given_stamp,
    });
    effect(move || desk.keep_draft(Some(draft.get()).filter(|draft| *draft != Outline::default())));
    let trouble = RwSignal::new(String::new());
    let ready = move |(name, text): (Msg, &'static str)| {
        let take = move || {
            if title.read_untracked().is_empty() {
                title.set(name.text());
            }
            tasks.set(read_tasks(&Outline::read(text).unwrap_or_default().tasks));
            trouble.set(String::new());
            focus::soon(".maker .primary");
        };
        view! { <Button label=name.text() on_press=take /> }
    };
    let add = Callback::new(move |task: Result<Task, String>| {
        trouble.set(task.and_then(|task| agenda.put(task)).err().unwrap_or_default());
    });
    if !link.is_empty() {
        add.run(Task::read(link, course::exercises).map_err(|error| refusals::task(&error)));
    }
    let leave = || {
        address::go("/class");
        focus::start_at(".set-card h3");
    };
    let make = move || match TaskSet::open(&draft.get_untracked(), course::exercises) {
        Ok(set) => {
            desk.finish_draft(&set, given_stamp.is_some());
            leave();
        }
        Err(error) => trouble.set(refusals::set(&error)),
    };
    let cancel = move || {
        desk.keep_draft(None);
        leave();
    };
    let rows = move || list(tasks.read().iter().enumerate().map(|(at, it)| agenda.row(at, it)));
    let form = move || {
        let corrected = correcting.get().and_then(|at| tasks.read_untracked().get(at).cloned());
        untrack(|| task_form(add, corrected))
    };
    let (heading, action) = match given_stamp {
        Some(_) => (t!("Edit the set"), t!("Save the changes")),
        None => (t!("New set"), t!("Make the link")),
    };
    view! {
        <section class="panel maker">
            <h3 tabindex="-1">{heading}</h3>
            {maybe(given_stamp.map(|_| view! { <p class="note">{t!("Work on the tasks that stay is kept, in every group that has this set. Pupils get the changes from the new link, or in a live class.")}</p> }))}
            <div class="naming">{text_field(t!("Title"), title)}{text_field(t!("Group"), group)}</div>
            {when(move || tasks.read().is_empty(), move || view! {
                <p class="note">{t!("Begin with a ready set, or choose your own tasks below.")}</p>
                <div class="actions">{list(READY_SETS.map(ready))}</div>
            })}
            <ol class="tasks" aria-live="polite">{redrawn(rows)}</ol>
            {redrawn(form)}
            <Alert text=memo(move || trouble.get()) />
            <div class="actions">
                <Button label=action class="primary" on_press=make />
                <Button label=t!("Cancel") on_press=cancel />
            </div>
        </section>
    }
    .into_any()
}

impl Agenda {
    fn put(self, task: Task) -> Result<(), String> {
        let mut tasks = self.tasks.write();
        match self.correcting.get_untracked() {
            Some(at) => {
                tasks[at] = task;
                self.correcting.set(None);
                focus::soon(".maker .primary");
            }
            None if tasks.len() >= MAX_TASKS => {
                return Err(refusals::set(&SetError::TooManyTasks(tasks.len() + 1)));
            }
            None => tasks.push(task),
        }
        Ok(())
    }

    fn reorder(self, change: impl FnOnce(&mut Vec<Task>)) {
        self.correcting.maybe_update(|at| at.take().is_some());
        self.tasks.update(change);
    }

    fn row(self, index: usize, task: &Task) -> AnyView {
        let number = index + 1;
        let remove = move || {
            self.reorder(|tasks| drop(tasks.remove(index)));
            focus::quietly(".maker h3");
        };
        let raise = move || {
            self.reorder(|tasks| tasks.swap(index - 1, index));
            if index == 1 {
                // The first task has no such button.
                focus::quietly(".maker h3");
            }
        };
        let correct = move || {
            self.correcting.set(Some(index));
            focus::soon(".task-form :is([type=text], select)");
        };
        view! {
            <li aria-current=move || (self.correcting.get() == Some(index)).then_some("true")>
                <span>{words::task(task)}{instruction(task.note())}</span>
                {maybe((index > 0).then(|| view! { <Button label="↑" name=t!("Move task {number} up", number) class="quiet" on_press=raise /> }))}
                <Button label="✎" name=t!("Correct task {number}", number) class="quiet" on_press=correct />
                <Button label="×" name=t!("Remove task {number}", number) class="quiet" on_press=remove />
            </li>
        }
        .into_any()
    }
}
