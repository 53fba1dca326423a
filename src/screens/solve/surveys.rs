//! Beyond one position: the grid of a game on two heaps, and a count of lost heaps.

use leptos::prelude::*;
use nim_core::notation::{NumberError, parse_large_number};
use nim_core::written::Halt;
use nim_core::{Heaps, Outlook, Readiness, Registry, Rule, Start, large};

use super::Query;
use crate::components::{Alert, Cell, Folded, GRID_SIDE, Pattern, once_ready, text_field};
use crate::erased::{maybe, memo, redrawn, when};
use crate::state::{in_slices, worked};
use crate::words::{errors, t};

/// Opening a position costs about this much effort.
const CELL_EFFORT: u32 = 500;

pub fn view(query: Query) -> AnyView {
    let board = query.draft.board;
    let has_two = move || board.read().sizes().len() == 2;
    let is_one_game = move || {
        board.read().kind().mixes() && board.read().heaps().and_then(Heaps::sole_game).is_some()
    };
    view! {
        {when(has_two, move || view! { <Folded title=t!("All small starts of two heaps") is_open=true>{grid(query)}</Folded> })}
        {when(is_one_game, move || view! { <Folded title=t!("Count the lost heaps")>{count(query)}</Folded> })}
    }
    .into_any()
}

fn pair(index: usize) -> String {
    format!("{}-{}", index / GRID_SIDE, index % GRID_SIDE)
}

fn grid(query: Query) -> AnyView {
    let board = query.draft.board;
    let game = memo(move || Start { heaps: Some(String::new()), ..board.read().start() });
    let work = worked(Signal::stored(false), move || {
        let (game, mut cells, mut in_hand) = (game.get(), Vec::new(), None);
        Some(Box::new(move |effort| {
            while cells.len() < GRID_SIDE * GRID_SIDE {
                let name = pair(cells.len());
                let position = in_hand
                    .take()
                    .or_else(|| Registry::ALL.lay_out(&game.clone().with_pieces(&name)).ok());
                effort.spend(CELL_EFFORT);
                if effort.is_spent()
                    || position
                        .as_ref()
                        .is_some_and(|it| matches!(it.prepare(effort), Readiness::Working(_)))
                {
                    in_hand = position;
                    return Err(Halt::Paused);
                }
                let found = position.map(|it| it.assess());
                // Only two empty heaps are no board.
                let is_lost = found
                    .as_ref()
                    .map(|it| it.outlook == Outlook::Losing)
                    .or(cells.is_empty().then_some(game.rule == Rule::Normal));
                cells.push(Cell {
                    name,
                    is_lost,
                    number: found.and_then(|it| it.nim_sum).filter(|_| game.rule == Rule::Normal),
                });
            }
            Ok(cells.clone())
        }))
    });
    let open = Callback::new(move |index| query.draft.place(&pair(index)));
    redrawn(move || {
        let here = board.read().start().pieces().to_owned();
        maybe(work.read().done().map(|cells: &Vec<Cell>| {
            Pattern {
                chosen: cells.iter().position(|cell| cell.name == here),
                cells: cells.clone(),
                origin: (0, Some(0)),
            }
            .view(open)
        }))
    })
}

fn count(query: Query) -> AnyView {
    let [from, to] = ["1", "1000000"].map(|first| RwSignal::new(first.to_owned()));
    let game = memo(move || query.draft.board.read().heaps().and_then(Heaps::sole_game).cloned());
    let readiness = in_slices(move |effort| {
        let largest = parse_large_number(&to.read()).unwrap_or(0);
        game.get().map_or(Readiness::Ready, |game| large::prepare(&game, largest, effort))
    });
    let counted = memo(move || {
        let Some(game) = game.get().filter(|_| readiness.read().is_ready()) else {
            return Ok(String::new());
        };
        let ends = || {
            Ok::<_, NumberError>(
                parse_large_number(&from.read())?..=parse_large_number(&to.read())?,
            )
        };
        let lost = large::count_lost(
            &game,
            query.draft.board.read().rule(),
            ends().map_err(|it| errors::number(&it))?,
        );
        lost.map(|count| {
            t!("Single heaps in that range that are lost: {count}.", count = count.to_string())
        })
        .map_err(|it| super::large::refusal(&it))
    });
    view! {
        <div class="fields">{text_field(t!(context = "of a range", "From"), from)}{text_field(t!(context = "of a range", "To"), to)}</div>
        <Alert text=memo(move || counted.get().err().unwrap_or_default()) />
        {once_ready(readiness, move || view! { <p aria-live="polite">{redrawn(move || counted.get().unwrap_or_default())}</p> })}
    }
    .into_any()
}
