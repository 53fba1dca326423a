//! Pupils by tasks, and the commonest mistakes.

use std::sync::Arc;

use leptos::prelude::*;
use nim_class::{HandIn, Mark, Row, Task, csv};
use nim_core::{Game, Link, Opponent, Player};

use super::row;
use crate::components::{Alert, Button, Guarded, classes, working};
use crate::erased::{list, maybe, memo, redrawn, repeat, when};
use crate::platform::{files, focus, intl};
use crate::state::{Book, Desk};
use crate::words::{class as words, saving, t};

const MOST_SLIPS: usize = 5;

/// The name and the work of the row that was last removed. Only this screen has them now.
type Removed = RwSignal<Option<(String, Vec<HandIn>)>>;

pub fn results(desk: Desk, book: Book) -> AnyView {
    let count = memo(move || book.rows.read().len());
    let (has_failed, removed, edited) =
        (RwSignal::new(false), RwSignal::new(None), RwSignal::new(None));
    let save_csv = move || {
        let (set, own) = (book.set(), [t!("Name"), t!("Tasks done"), t!("Done at the first try")]);
        let tasks = set.tasks().iter().enumerate().map(|(at, it)| words::numbered(at, it));
        let marks = book.marks.get_untracked();
        let tournaments = (1_u32..).zip(marks.rounds.tournaments()).flat_map(|(number, _)| {
            [
                t!("Points in tournament {number}", number),
                t!("Place in tournament {number}", number),
            ]
        });
        let text = csv::write(
            &book.rows.read_untracked(),
            &marks,
            &Vec::from_iter(own.into_iter().chain(tasks).chain(tournaments)),
            intl::csv_separator(),
        );
        has_failed.set(files::download("nim-class.csv", &text).is_err());
    };
    let table = move || {
        let heading = |(index, task): (usize, &Task)| {
            view! { <th scope="col" title=words::task(task)>{(index + 1).to_string()}</th> }
        };
        view! {
            <h3 tabindex="-1">{redrawn(move || words::pupils(count.get()))}</h3>
            <div class="wide" role="region" tabindex="0" aria-label=t!("Results")>
                <table>
                    <thead>
                        <tr><th scope="col">{t!("Name")}</th><th scope="col">{t!("Tasks done")}</th>{list(book.set().tasks().iter().enumerate().map(heading))}<td></td></tr>
                    </thead>
                    <tbody>{repeat(count, move |index| pupil(desk, book, index, removed, edited))}</tbody>
                </table>
            </div>
            <p class="note">{t!("✓ is a win, ✗ a loss and … a game under way. Press one to review it. The first try and the latest are kept.")}</p>
            <div class="actions"><Button label=t!("Download CSV") on_press=save_csv /></div>
            <Alert text=memo(move || saving::download(has_failed.get())) />
            {slips(book)}
        }
    };
    view! {
        <section class="results">
            {when(move || !book.readiness.read().is_ready(), move || working(book.readiness))}
            {redrawn(move || maybe(removed.get().map(|(name, work)| undo(desk, removed, name, work))))}
            {when(move || count.get() > 0, table)}
            {redrawn(move || maybe(edited.get().map(|row| untrack(|| row::sheet(desk, book, row, edited)))))}
        </section>
    }
    .into_any()
}

fn undo(desk: Desk, removed: Removed, name: String, work: Vec<HandIn>) -> AnyView {
    let undo = move || {
        work.iter().for_each(|own| desk.let_back(own.pupil, Some(own.clone())));
        removed.set(None);
        focus::soon(".results h3");
    };
    view! { <p class="removed">{t!("{name} is removed.", name)}" "<Button label=t!("Undo") on_press=undo /></p> }.into_any()
}

/// Each row follows only its own pupil, so a move redraws one.
fn pupil(
    desk: Desk,
    book: Book,
    index: usize,
    removed: Removed,
    edited: RwSignal<Option<Arc<Row>>>,
) -> AnyView {
    let row = memo(move || book.rows.read().get(index).cloned());
    let who = memo(move || row.read().as_ref().map(|row| (row.pupils.clone(), row.label())));
    let cells = move |row: Arc<Row>| {
        view! { <td>{row.done().to_string()}</td>{list(row.marks.iter().map(cell))} }
    };
    let draw = move |(pupils, name): (Vec<u32>, String)| {
        let (pupils, own) = (StoredValue::new(pupils), StoredValue::new(name.clone()));
        let is_here =
            move || pupils.read_value().iter().any(|pupil| desk.present.read().contains(pupil));
        let remove = move || {
            let (pupils, marks) = (pupils.get_value(), book.marks.get_untracked());
            removed.set(Some((
                own.get_value(),
                pupils.iter().filter_map(|&it| marks.get(it).cloned()).collect(),
            )));
            desk.remove_row(&pupils);
            focus::soon(".removed button");
        };
        let question = move || t!("Remove {name} and their work?", name = own.get_value());
        view! {
            <tr>
                <th scope="row">
                    <bdi>{name.clone()}</bdi>
                    {when(is_here, || view! { <i class="here" role="img" aria-label=t!("Connected")></i> })}
                </th>
                {redrawn(move || maybe(row.get().map(cells)))}
                <td>
                    <Button label="✎" name=t!("Rename or join {name}", name) class="quiet" on_press=move || edited.set(row.get_untracked()) />
                    <Guarded label=t!("Remove {name}", name) question short="×" on_confirm=remove />
                </td>
            </tr>
        }
        .into_any()
    };
    redrawn(move || maybe(who.get().map(|who| untrack(|| draw(who)))))
}

fn cell(mark: &Mark) -> AnyView {
    let class = classes(&[("done", mark.is_done()), ("begun", mark.is_begun() && !mark.is_done())]);
    let shown = match mark.is_begun() {
        _ if mark.is_impossible => "?".into_any(),
        true if mark.total == 0 => "✓".into_any(),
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

fn slips(book: Book) -> AnyView {
    let commonest = memo(move || {
        let rows = book.rows.read();
        let slips = nim_class::slips(&rows).into_iter().take(MOST_SLIPS);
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
