//! Where a set is run: first a live class, then the set, its answers and its marks.

use leptos::prelude::*;

use super::{
    group, hand_ins, keeping, live_board, pairings, results, roster, spotlight, standings,
    with_book,
};
use crate::components::{Alert, Button};
use crate::erased::{maybe, memo, redrawn, when};
use crate::platform::{address, page, relay};
use crate::screens::Heading;
use crate::state::{Book, Desk};
use crate::words::{class as words, t};

/// `code` is a hand-in that came in the address.
pub fn screen(desk: Desk, code: &str) -> AnyView {
    address::replace("/class".into());
    let (has_sets, is_blocked) =
        (memo(move || desk.in_hand.read().is_some()), RwSignal::new(false));
    let draft = move || {
        let title = words::title(desk.sets.read().draft.as_ref()?);
        Some(
            view! { <a class="offer" href="#/class/new">{t!("Go on making “{title}”", title)}</a> },
        )
    };
    let project = move || {
        desk.project(|shown| shown.shows_marks = false);
        is_blocked.set(!page::open_window("#/class/projector"));
    };
    let welcome = || {
        view! {
            <section class="panel">
                <p class="lead">{t!("Set some tasks with one link, and collect the work. Nobody needs an account.")}</p>
                <a class="button primary" href="#/class/new">{t!("New set")}</a>
            </section>
        }
    };
    view! {
        <main class="page class">
            <div class="page-head">
                <Heading title=t!("Your class") />
                <a class="button quiet" href="teachers/">{t!("Lesson plans")}</a>
                {when(move || has_sets.get(), move || view! { <Button label=t!("Projector") on_press=project /> })}
            </div>
            <Alert text=memo(move || if is_blocked.get() { t!("Your browser blocked the projector’s window. Allow pop-ups for this site.") } else { String::new() }) />
            {keeping::unsaved(desk)}
            {redrawn(move || maybe(draft()))}
            <div class="desk">
                {when(move || !has_sets.get(), welcome)}
                {with_book(desk, move |book| panels(desk, book))}
                <div class="collecting">
                    {hand_ins::form(desk, code)}
                    {when(move || has_sets.get(), move || keeping::panel(desk))}
                </div>
            </div>
        </main>
    }
    .into_any()
}

fn panels(desk: Desk, book: Book) -> AnyView {
    let code =
        memo(move || desk.class.read().as_ref().map(|(code, _)| *code).filter(|_| relay::exists()));
    let answers = move |has_controls| {
        when(
            move || !book.rows.read().is_empty(),
            move || spotlight::panel(desk, book, has_controls),
        )
    };
    let running = move |code| {
        view! {
            <div class="collecting">{roster::panel(desk, book)}{pairings::panel(desk, book)}{answers(false)}</div>
            {live_board::controls(desk, book, code)}
        }
    };
    let idle = move || view! { {maybe(relay::exists().then(|| live_board::start(desk, book)))}{answers(true)}{pairings::panel(desk, book)} };
    view! {
        {redrawn(move || maybe(code.get().map(|code| untrack(|| running(code)))))}
        {group::card(desk, book)}
        {when(move || code.read().is_none(), idle)}
        {standings::panels(book)}
        {results::results(desk, book)}
    }
    .into_any()
}
