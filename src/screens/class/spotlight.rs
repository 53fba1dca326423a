//! One task, and what the class has made of it.

use leptos::prelude::*;
use nim_class::{Source, Task};

use super::{chart, choices, inventions};
use crate::components::{Switch, select};
use crate::erased::{Memo, list, maybe, memo, redrawn};
use crate::state::{Book, Desk};
use crate::words::{class as words, t};

fn chosen(desk: Desk, book: Book) -> Memo<usize> {
    memo(move || desk.projection.read().task.min(book.set().tasks().len() - 1))
}

/// Draws the task that is chosen at the desk.
pub fn with_task(
    desk: Desk,
    book: Book,
    draw: impl Fn(usize, &Task) -> AnyView + Send + 'static,
) -> AnyView {
    let chosen = chosen(desk, book);
    redrawn(move || {
        let index = chosen.get();
        untrack(|| draw(index, &book.set().tasks()[index]))
    })
}

pub fn task_choice(desk: Desk, book: Book) -> AnyView {
    let tasks =
        book.set().tasks().iter().enumerate().map(|(at, it)| words::numbered(at, it)).collect();
    let choose = move |task| desk.project(|shown| (shown.task, shown.is_revealed) = (task, false));
    select(t!("Task"), tasks, chosen(desk, book).get_untracked(), Callback::new(choose))
}

pub fn switches(desk: Desk) -> AnyView {
    view! {
        <Switch label=t!("Show which win") is_on=memo(move || desk.projection.read().is_revealed) on_flip=move |on: bool| desk.project(|it| it.is_revealed = on) />
        <Switch label=t!("Marks on the projector") is_on=memo(move || desk.projection.read().shows_marks) on_flip=move |on: bool| desk.project(|it| it.shows_marks = on) />
    }
    .into_any()
}

/// It has no name in it, and nothing that a child has typed.
pub fn answers(desk: Desk, book: Book, index: usize, task: &Task) -> AnyView {
    // Nothing is solved until there is work to mark.
    let is_revealed =
        memo(move || desk.projection.read().is_revealed && !book.rows.read().is_empty());
    let done = move || {
        let rows = book.rows.read();
        t!(
            "{done} of {total} done.",
            done = rows.iter().filter(|row| row.marks[index].is_done()).count(),
            total = rows.len()
        )
    };
    match (task.source(), task.opening()) {
        (Source::Inquiry, _) => chart::chart(book, index, is_revealed),
        (_, Some(position)) => choices::poll(book, index, position.clone(), is_revealed),
        _ => view! { <p>{redrawn(done)}</p> }.into_any(),
    }
}

/// Outside a live class, it holds the controls too.
pub fn panel(desk: Desk, book: Book, has_controls: bool) -> AnyView {
    let body = move |index, task: &Task| {
        let written = match task.source() {
            Source::Inquiry => Some(sentences(book, index)),
            Source::Invention => Some(inventions::view(desk, book, index)),
            _ => None,
        };
        view! { {answers(desk, book, index, task)}{maybe(written)} }.into_any()
    };
    view! {
        <section class="panel spotlight">
            <h3>{t!("What the class chose")}</h3>
            {maybe(has_controls.then(|| view! { {task_choice(desk, book)}<div class="switches">{switches(desk)}</div> }))}
            {with_task(desk, book, body)}
        </section>
    }
    .into_any()
}

fn sentences(book: Book, index: usize) -> AnyView {
    let written = memo(move || {
        let rows = book.rows.read();
        Vec::from_iter(
            rows.iter()
                .map(|row| (row.label(), row.marks[index].text.clone()))
                .filter(|(_, text)| !text.is_empty()),
        )
    });
    let item = |(name, text): (String, String)| view! { <li><strong><bdi>{name}</bdi></strong>" "<q dir="auto">{text}</q></li> };
    view! { <ul class="slips">{redrawn(move || list(written.get().into_iter().map(item)))}</ul> }
        .into_any()
}
