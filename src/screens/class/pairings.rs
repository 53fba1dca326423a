//! The tables of a round, to watch and to rule on.

use leptos::prelude::*;
use nim_class::tournament::{self, Table};
use nim_core::{Player, Seat, Seats};

use crate::boards::Board;
use crate::components::{Button, Sheet, Status, classes, close_sheet, select};
use crate::erased::{Memo, list, maybe, memo, redrawn, when};
use crate::state::{Book, Desk, Scene, Stage};
use crate::words::class::tournament as words;
use crate::words::{Sides, t};

const RULINGS: [Option<[u32; 2]>; 7] =
    [None, Some([2, 0]), Some([1, 1]), Some([0, 2]), Some([1, 0]), Some([0, 1]), Some([0, 0])];

/// The id of a round, and the number of one of its tables.
type Spot = (u32, usize);

fn names(book: Book, table: &Table) -> [String; 2] {
    [Player::One, Player::Two].map(|side| match table.pupil(side) {
        Some(pupil) => book.names.read().get(&pupil).cloned().unwrap_or_else(|| "?".into()),
        None => t!(context = "who did something", "The computer"),
    })
}

fn table_at(book: Book, (round, table): Spot) -> Option<Table> {
    book.marks.read().rounds.get(round)?.tables.get(&table).cloned()
}

/// Each table's number, score and state, and whether it is finished.
pub fn lines(book: Book, round: Memo<u32>) -> Memo<Vec<(usize, String, String, bool)>> {
    memo(move || {
        let marks = book.marks.read();
        let line = |(&number, table): (&usize, &Table)| {
            (
                number,
                words::score(&names(book, table), table.points()),
                words::state(table),
                table.result().is_some(),
            )
        };
        marks
            .rounds
            .get(round.get())
            .into_iter()
            .flat_map(|round| &round.tables)
            .map(line)
            .collect()
    })
}

/// The game that is being played at a table.
pub fn watch(book: Book, spot: Spot) -> AnyView {
    let start = book
        .marks
        .read_untracked()
        .rounds
        .get(spot.0)
        .and_then(|round| tournament::open(&round.start));
    let Some(start) = start else { return ().into_any() };
    let table = memo(move || table_at(book, spot).unwrap_or_default());
    let game = memo(move || table.read().games(&start).pop().unwrap_or_default());
    let sides =
        memo(move || Sides { seats: Seats([Seat::Remote; 2]), names: names(book, &table.read()) });
    let stage = Stage::with_sides(game, sides, memo(Scene::default), Callback::new(|_| {}));
    view! { <div class="watched"><Status stage /><Board stage /></div> }.into_any()
}

pub fn panel(desk: Desk, book: Book) -> AnyView {
    let rounds = memo(move || {
        Vec::from_iter(
            book.marks
                .read()
                .rounds
                .tournaments()
                .last()
                .unwrap_or_default()
                .iter()
                .map(|it| (it.id, it.number)),
        )
    });
    redrawn(move || {
        maybe(
            Some(rounds.get())
                .filter(|it| !it.is_empty())
                .map(|rounds| untrack(|| tables(desk, book, rounds))),
        )
    })
}

fn tables(desk: Desk, book: Book, rounds: Vec<(u32, u32)>) -> AnyView {
    let (titles, last) = (rounds.iter().map(|it| words::round(it.1)).collect(), rounds.len() - 1);
    let (chosen, watched) = (RwSignal::new(last), RwSignal::new(None));
    let round = memo(move || rounds[chosen.get()].0);
    let (lines, progress) = (
        lines(book, round),
        memo(move || book.marks.read().rounds.get(round.get()).map(words::progress)),
    );
    let line = move |(number, score, state, is_done): (usize, String, String, bool)| {
        view! { <li><button type="button" class=classes(&[("done", is_done)]) on:click=move |_| watched.set(Some(number))>{score}" "<small>{state}</small></button></li> }
    };
    let sheet = move || {
        watched.get_untracked().map(|table| {
            sheet(
                desk,
                book,
                (round.get_untracked(), table),
                chosen.get_untracked() == last,
                watched,
            )
        })
    };
    view! {
        <section class="panel">
            <div class="with-button round-choice">
                {select(t!("Tournament"), titles, last, Callback::new(move |index| chosen.set(index)))}
                <p role="status">{redrawn(move || progress.get().unwrap_or_default())}</p>
            </div>
            <ul class="agenda pairings" aria-label=t!("Tables")>{redrawn(move || list(lines.get().into_iter().map(line)))}</ul>
            {when(move || watched.read().is_some(), move || maybe(sheet()))}
        </section>
    }
    .into_any()
}

fn sheet(
    desk: Desk,
    book: Book,
    spot @ (round, number): Spot,
    is_latest: bool,
    watched: RwSignal<Option<usize>>,
) -> AnyView {
    let table = table_at(book, spot).unwrap_or_default();
    let names = names(book, &table);
    let titles = RULINGS.map(|ruling| {
        ruling.map_or_else(|| t!("As it is played"), |points| words::score(&names, points))
    });
    let rule = move |index: usize| {
        desk.change_marks(|marks| {
            marks
                .rounds
                .table_mut(round, number)
                .into_iter()
                .for_each(|table| table.rule(RULINGS[index]))
        })
    };
    let feature = move || {
        close_sheet();
        desk.project(|shown| shown.table = number);
    };
    view! {
        <Sheet title=t!("Table {number}", number = number + 1) class="watching" on_close=move || watched.set(None)>
            {watch(book, spot)}
            {select(t!("Result"), titles.into(), RULINGS.iter().position(|it| *it == table.ruling()).unwrap_or(0), Callback::new(rule))}
            {maybe(is_latest.then(|| view! { <Button label=t!("Show it on the projector") on_press=feature /> }))}
        </Sheet>
    }
    .into_any()
}
