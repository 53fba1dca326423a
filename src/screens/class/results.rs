//! Pupils by tasks, and the commonest mistakes.

use std::sync::Arc;

use leptos::prelude::*;
use nim_class::{Mark, Row, Task, TaskSet, csv};
use nim_core::{Game, Link, Opponent, Player};

use super::{Desk, Guarded};
use crate::components::{Alert, Button, classes};
use crate::erased::{list, maybe, memo, redrawn, repeat, when};
use crate::platform::{files, focus};
use crate::words::{class as words, t};

const MOST_SLIPS: usize = 5;

pub fn results(desk: Desk, set: Arc<TaskSet>) -> AnyView {
    let marks = desk.book.marks;
    let count = memo(move || marks.read().rows().len());
    let trouble = RwSignal::new(String::new());
    let save = move |name: &str, text: String| {
        if files::download(name, &text).is_err() {
            trouble.set(t!("This browser would not save the file."));
        }
    };
    let save_csv = move || {
        let book = marks.read_untracked();
        let tasks = book.set().tasks().iter().enumerate().map(|(at, it)| words::numbered(at, it));
        let own = [t!("Name"), t!("Tasks done"), t!("Done at the first try")];
        save("nim-class.csv", csv::write(&book, &Vec::from_iter(own.into_iter().chain(tasks))));
    };
    let export = move || save("nim-hand-ins.txt", marks.read_untracked().write());
    let draw = move || {
        let heading = |(index, task): (usize, &Task)| {
            view! { <th scope="col" title=words::task(task)>{(index + 1).to_string()}</th> }
        };
        view! {
            <section class="results">
                <h3 tabindex="-1">{redrawn(move || words::pupils(count.get()))}</h3>
                <div class="wide" role="region" tabindex="0" aria-label=t!("Results")>
                    <table>
                        <thead>
                            <tr><th scope="col">{t!("Name")}</th><th scope="col">{t!("Tasks done")}</th>{list(set.tasks().iter().enumerate().map(heading))}<td></td></tr>
                        </thead>
                        <tbody>{repeat(count, move |index| pupil(desk, index))}</tbody>
                    </table>
                </div>
                <p class="note">{t!("✓ is a win, ✗ a loss and … a game under way. Press one to review it. The first try and the latest are kept.")}</p>
                <div class="actions">
                    <Button label=t!("Download CSV") on_press=save_csv />
                    <Button label=t!("Export") on_press=export />
                </div>
                <Alert text=memo(move || trouble.get()) />
                {slips(desk)}
            </section>
        }
    };
    when(move || count.get() > 0, draw)
}

/// Each row follows only its own pupil, so a move redraws one.
fn pupil(desk: Desk, index: usize) -> AnyView {
    let row = memo(move || desk.book.marks.read().rows().get(index).cloned());
    let who = memo(move || row.read().as_ref().map(|it| (it.work.pupil, it.work.name.clone())));
    let cells = move |row: Arc<Row>| {
        view! { <td>{row.done().to_string()}</td>{list(row.marks.iter().map(cell))} }
    };
    let draw = move |(id, name): (u32, String)| {
        let is_here = move || desk.present.read().contains(&id);
        let remove = move || {
            if let Some(class) = desk.class.get_value() {
                class.act(&|teacher, client| teacher.remove(id, client));
            }
            desk.book.change(|book| book.remove(id));
            focus::soon(".results h3");
        };
        let (label, question) =
            (t!("Remove {name}", name), t!("Remove {name} and their work?", name));
        view! {
            <tr>
                <th scope="row">
                    <bdi>{name}</bdi>
                    {when(is_here, || view! { <i class="here" role="img" aria-label=t!("Connected")></i> })}
                </th>
                {redrawn(move || maybe(row.get().map(cells)))}
                <td><Guarded label question symbol="×" on_confirm=remove /></td>
            </tr>
        }
    };
    redrawn(move || maybe(who.get().map(draw)))
}

fn cell(mark: &Mark) -> AnyView {
    let class = classes(&[("done", mark.is_done()), ("begun", mark.is_begun() && !mark.is_done())]);
    let shown = match mark.is_begun() {
        true if mark.games().next().is_none() => {
            format!("{}/{}", mark.solved(), mark.total).into_any()
        }
        _ => list(mark.games().map(game)),
    };
    view! { <td class=class title=words::mark(mark)>{shown}</td> }.into_any()
}

fn game(game: &Game) -> AnyView {
    let (symbol, name) = match game.winner() {
        None => ("…", t!("Review this unfinished game")),
        Some(_) if game.setup().opponent == Opponent::Friend => ("✓", t!("Review the game")),
        Some(Player::One) => ("✓", t!("Review this win")),
        Some(Player::Two) => ("✗", t!("Review this loss")),
    };
    if game.history().is_empty() {
        return symbol.into_any();
    }
    let href = format!("#/review/{}", Link::from(game.clone()));
    view! { <a href=href aria-label=name>{symbol}</a> }.into_any()
}

fn slips(desk: Desk) -> AnyView {
    let commonest = memo(move || {
        let book = desk.book.marks.read();
        let slips = book.slips().into_iter().take(MOST_SLIPS);
        slips.map(|((task, slip), pupils)| (words::slip(task, slip), pupils)).collect::<Vec<_>>()
    });
    let item = |(slip, pupils): (String, usize)| {
        view! { <li><strong>{words::pupils(pupils)}</strong>" "<span>{slip}</span></li> }
    };
    when(
        move || !commonest.read().is_empty(),
        move || {
            view! {
                <h3>{t!("The commonest mistakes")}</h3>
                <ul class="slips">{redrawn(move || list(commonest.get().into_iter().map(item)))}</ul>
            }
        },
    )
}
