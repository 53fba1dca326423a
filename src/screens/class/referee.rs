//! The teacher's controls for a tournament.

use leptos::prelude::*;
use nim_class::Source;
use nim_class::tournament::{Round, Rounds};
use nim_core::{Position, Start};
use nim_live::Connection;

use crate::components::{Button, Guarded, Switch, select};
use crate::erased::{Memo, memo, redrawn, when};
use crate::games::ALL_RULES;
use crate::platform::{entropy, focus};
use crate::state::{Book, Desk};
use crate::words::class::{self as words, tournament};
use crate::words::{sentences, t};

/// The set's own games, or else Nim.
fn boards(book: Book) -> Vec<Position> {
    let set = book.set();
    let games = set.tasks().iter().filter(|task| matches!(task.source(), Source::Game { .. }));
    let boards = Vec::from_iter(games.filter_map(|task| task.board().cloned()));
    if boards.is_empty() { vec![Position::default()] } else { boards }
}

pub fn controls(desk: Desk, book: Book, connection: Memo<Connection>) -> AnyView {
    let latest = memo(move || {
        book.marks
            .read()
            .rounds
            .latest()
            .map(|round| (round.id, round.is_last, round.unfinished() > 0))
    });
    let (boards, chosen, is_fresh) =
        (StoredValue::new(boards(book)), RwSignal::new(0), RwSignal::new(false));
    let shown = move || latest.get_untracked().map(|(id, ..)| id);
    let begin = move || {
        let board = boards.read_value()[chosen.get_untracked()].clone();
        let Start { game, rule, .. } = board.start();
        let fresh = ALL_RULES
            .get()
            .filter(|_| is_fresh.get_untracked())
            .and_then(|all| all.random_start(&game, rule, &mut entropy::rng()).ok());
        desk.referee(shown(), |rounds, present| {
            rounds.begin(&fresh.unwrap_or(board), present, &mut entropy::rng())
        });
        focus::quietly(".live-board h3");
    };
    let finish = move || {
        desk.referee(shown(), Rounds::finish);
        focus::quietly(".live-board h3");
    };
    // Until the relay has said all that it holds, somebody might wrongly count as away.
    let is_unsettled = memo(move || connection.get() != Connection::Settled);
    let cannot_pair = memo(move || is_unsettled.get() || desk.present.read().len() < 2);
    let question = move || {
        let progress = book
            .marks
            .read()
            .rounds
            .latest()
            .map(|round: &Round| tournament::progress(round) + ".");
        sentences(&[
            progress.unwrap_or_default(),
            t!(
                "An unfinished game goes to a pupil whose partner is away, and otherwise to nobody."
            ),
        ])
    };
    let standing = memo(move || {
        latest
            .get()
            .filter(|(_, is_last, _)| !is_last)
            .map(|(.., is_open)| is_open && !cannot_pair.get())
    });
    let buttons = move || {
        match standing.get() {
        None => view! { <Button label=t!("Start a tournament") class="once" disabled=cannot_pair on_press=begin /> }.into_any(),
        Some(true) => view! { <Guarded label=t!("Next round") question on_confirm=begin /><Guarded label=t!("Finish the tournament") question on_confirm=finish /> }.into_any(),
        Some(false) => view! {
            <Button label=t!("Next round") class="primary once" disabled=cannot_pair on_press=begin />
            <Button label=t!("Finish the tournament") class="once" disabled=is_unsettled on_press=finish />
        }
        .into_any(),
    }
    };
    let is_elsewhere = move || {
        standing.read().is_some()
            && desk.class.read().as_ref().is_some_and(|(_, it)| it.notice().round == 0)
    };
    let titles = Vec::from_iter(boards.read_value().iter().map(words::board));
    view! {
        <div class="with-button">
            {select(t!("The tournament’s game"), titles, 0, Callback::new(move |index| chosen.set(index)))}
            <Switch label=t!("A fresh board") is_on=is_fresh on_flip=move |on: bool| is_fresh.set(on) />
        </div>
        <div class="actions">
            {redrawn(buttons)}
            {when(is_elsewhere, move || view! { <Button label=t!("Back to the tournament") on_press=move || desk.referee(shown(), |_, _| {}) /> })}
        </div>
    }
    .into_any()
}
