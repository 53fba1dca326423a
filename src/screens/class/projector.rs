//! A window for the back of the room. The desk says what it shows.

use leptos::prelude::*;
use nim_class::Task;

use super::worksheet::still_board;
use super::{pairings, spotlight, standings, with_book};
use crate::components::classes;
use crate::erased::{list, maybe, memo, redrawn, when};
use crate::screens::Heading;
use crate::screens::exercise::instruction;
use crate::screens::live_match::invitation;
use crate::state::{Book, Desk};
use crate::words::class::{self as words, tournament};
use crate::words::{play, t};

const LEADERS: usize = 5;

pub fn screen(desk: Desk) -> AnyView {
    let empty = || view! { <Heading title=t!("Projector") /><a class="button" href="#/class">{t!("Back to your class")}</a> };
    view! { <main class="page projector">{when(move || desk.in_hand.read().is_none(), empty)}{with_book(desk, move |book| group(desk, book))}</main> }.into_any()
}

fn group(desk: Desk, book: Book) -> AnyView {
    let code = memo(move || desk.class.read().as_ref().map(|(code, _)| *code));
    let round =
        memo(move || desk.class.read().as_ref().map_or(0, |(_, class)| class.notice().round));
    let body = move || match round.get() {
        0 => untrack(|| {
            spotlight::with_task(desk, book, move |index, own| task(desk, book, index, own))
        }),
        round => untrack(|| competition(desk, book, round)),
    };
    let marks = move || {
        let total = book.set().tasks().len();
        list(book.rows.get().iter().map(|row| view! { <li><bdi>{row.label()}</bdi>" "<small>{format!("{}/{total}", row.done())}</small></li> }))
    };
    view! {
        <div class="marquee"><Heading title=words::title(book.set().outline()) />{redrawn(move || maybe(code.get().map(invitation)))}</div>
        {redrawn(body)}
        {when(move || desk.projection.read().shows_marks, move || view! { <ul class="roster" aria-label=t!("Pupils")>{redrawn(marks)}</ul> })}
    }
    .into_any()
}

fn task(desk: Desk, book: Book, index: usize, task: &Task) -> AnyView {
    let board = task.opening().map(still_board);
    let class = classes(&[("whole", board.is_none())]);
    let rule = task.board().map(|board| view! { <p>{play::rule(board)}</p> });
    view! {
        <section class=class.clone()>
            <h3>{words::numbered(index, task)}</h3>
            {instruction(task.note())}{maybe(rule)}{maybe(board)}
        </section>
        <section class=class>{spotlight::answers(desk, book, index, task)}</section>
    }
    .into_any()
}

fn competition(desk: Desk, book: Book, round: u32) -> AnyView {
    let (ranking, lines) =
        (standings::ranking(book, 0), pairings::lines(book, memo(move || round)));
    let (featured, is_over) =
        (memo(move || desk.projection.read().table), memo(move || ranking.read().1));
    let stage = move || match (is_over.get(), featured.get()) {
        (true, _) => untrack(|| standings::podium(ranking)),
        (_, table) => untrack(|| pairings::watch(book, (round, table))),
    };
    let leaders = move || {
        let leaders =
            ranking.get().0.into_iter().take(LEADERS).filter(|(standing, _)| standing.points > 0);
        list(leaders.map(|(standing, name)| view! { <li><bdi>{name}</bdi>" "<b>{standing.points.to_string()}</b></li> }))
    };
    let number = book.marks.read().rounds.get(round).map_or(0, |round| round.number);
    let line = |(_, score, _, is_done): (usize, String, String, bool)| view! { <li class=classes(&[("done", is_done)])>{score}</li> };
    view! {
        <section>{redrawn(stage)}</section>
        <section>
            {when(move || !is_over.get(), move || view! {
                <h3>{tournament::round(number)}</h3>
                <ul class="roster tables" aria-label=t!("Tables")>{redrawn(move || list(lines.get().into_iter().map(line)))}</ul>
            })}
            <h3>{t!("Leaders")}</h3>
            <ol class="leaders">{redrawn(leaders)}</ol>
        </section>
    }
    .into_any()
}
