//! The starts that are like the first heap, in one picture.

use leptos::prelude::*;
use nim_core::written::{Halt, Pile, Span, Trial, observed_repeat};
use nim_core::{Outlook, Period};

use super::answer::waiting;
use super::bench::Bench;
use crate::components::{Cell, Choices, GRID_SIDE, Pattern, STRIP_CELLS, Switch};
use crate::erased::{Memo, maybe, memo, redrawn, when};
use crate::state::{Work, worked};
use crate::words::{t, written};

#[derive(Clone, Copy, PartialEq)]
enum Colour {
    Outlook,
    Value,
    MovesLeft,
}

/// The page that begins at 0, or the one that holds the heap. Any numbers past two stay as they are.
fn page(pile: Pile, holds_it: bool) -> Option<Span> {
    let side = if pile.numbers().len() == 1 { STRIP_CELLS } else { GRID_SIDE } as i64;
    let first = |index: usize| {
        pile.numbers().get(index).filter(|_| holds_it).map_or(0, |number| number - number % side)
    };
    let corner = |far: i64| {
        (0..2).fold(pile, |pile, index| pile.with(index, first(index).saturating_add(far)))
    };
    Span::new(corner(0), corner(side - 1))
}

fn repeat(cells: &[Cell], span: Span) -> Option<String> {
    span.nth(0).filter(|first| first.numbers() == [0])?;
    let answers =
        cells.iter().map(|cell| cell.number.or(cell.is_lost.map(u32::from)).unwrap_or(u32::MAX));
    let Period { start, length } =
        observed_repeat(&Vec::from_iter(answers)).filter(|it| it.length > 1)?;
    let last = cells.len() - 1;
    Some(t!(
        "From {start} to {last}, this repeats every {length}. That is only observed, and may not last.",
        start,
        last,
        length
    ))
}

/// A slow pattern gives way while `is_busy` says that the start is being solved.
pub fn view(bench: Bench, is_busy: Memo<bool>) -> AnyView {
    let (colour, follows) = (RwSignal::new(Colour::Outlook), RwSignal::new(false));
    let first = memo(move || bench.subject().map(|subject| subject.piles[0]));
    let span = memo(move || page(first.get()?, follows.get()));
    // Another start on the same page is the same question.
    let asked = memo(move || {
        bench
            .subject()
            .map(|subject| super::bench::Subject { piles: Vec::new(), ..subject })
            .zip(span.get())
    });
    let is_stopped = bench.is_stopped();
    let work = worked(Signal::derive(move || is_stopped.get() || is_busy.get()), move || {
        let ((subject, span), colour) = (asked.get()?, colour.get());
        let (mut analysis, mut trial, mut cells) =
            (subject.analysis(&[span.high()]), Trial::new(span), Vec::new());
        Some(Box::new(move |effort| {
            trial.advance(effort, &mut |pile, effort| {
                let heap = [*pile];
                let found = analysis.outlook(&heap, effort).and_then(|outlook| {
                    let number = match colour {
                        Colour::Outlook => None,
                        Colour::Value => Some(analysis.value(&heap, effort)?),
                        Colour::MovesLeft => Some(analysis.moves_left(&heap, effort)?),
                    };
                    Ok((Some(outlook == Outlook::Losing), number))
                });
                let (is_lost, number) =
                    if found == Err(Halt::Paused) { found? } else { found.unwrap_or_default() };
                cells.push(Cell { name: written::heaps(&subject.rules, &heap), is_lost, number });
                Ok(false)
            })?;
            Ok(cells.clone())
        }))
    });
    let open = Callback::new(move |index: usize| {
        if let Some(pile) = span.get_untracked().and_then(|span| span.nth(index as u32)) {
            bench.move_to(&[pile])
        }
    });
    let drawn = move || {
        let (cells, span) = (work.read().done()?.clone(), span.get()?);
        let (corner, start) = (span.nth(0)?, first.get());
        let (said, chosen) =
            (repeat(&cells, span), (0..cells.len()).find(|&index| span.nth(index as u32) == start));
        let pattern = Pattern {
            cells,
            origin: (corner.numbers()[0], corner.numbers().get(1).copied()),
            chosen,
        };
        Some(view! { {pattern.view(open)}<p class="note">{said.unwrap_or_default()}</p> })
    };
    let is_beyond = move || first.get().is_some_and(|pile| page(pile, true) != page(pile, false));
    view! {
        <Choices
            legend=t!("Colour the starts by")
            options=vec![t!("Won and lost"), t!("Value"), t!("Moves left")]
            chosen=Signal::derive(move || colour.get() as usize)
            on_choose=move |index: usize| colour.set([Colour::Outlook, Colour::Value, Colour::MovesLeft][index])
        />
        {redrawn(move || maybe(drawn()))}
        {when(move || *work.read() == Work::Going, move || waiting(bench))}
        {when(is_beyond, move || view! { <Switch label=t!("Show the part that holds the start") is_on=follows on_flip=move |on: bool| follows.set(on) /> })}
    }
    .into_any()
}
