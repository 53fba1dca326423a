//! The starts in a range that are lost, or that end in so many moves.

use std::sync::Arc;

use leptos::prelude::*;
use nim_core::Outlook;
use nim_core::limits::MAX_SURVEYED;
use nim_core::notation::{join, parse_large_number, parse_number};
use nim_core::written::{Span, Trial};

use super::answer::waiting;
use super::bench::Bench;
use crate::components::{Alert, Button, Choices, Folded, text_field};
use crate::erased::{maybe, memo, redrawn, when};
use crate::platform::{files, intl};
use crate::state::{Work, worked};
use crate::words::{errors, sentences, t, written};

const MOST_LISTED: usize = 60;

pub fn view(bench: Bench) -> AnyView {
    view! { <Folded title=t!("List the starts in a range")>{list_of_starts(bench)}</Folded> }
        .into_any()
}

fn list_of_starts(bench: Bench) -> AnyView {
    let [from, to, moves] = ["1", "100", "2"].map(|first| RwSignal::new(first.to_owned()));
    let by_length = RwSignal::new(0_usize);
    let asked = memo(move || {
        let Some(subject) = bench.subject() else { return Ok(None) };
        let end = |text: RwSignal<String>| {
            parse_large_number(&text.read())
                .map(|it| it.try_into().unwrap_or(i64::MAX))
                .map_err(|it| errors::number(&it))
        };
        let length = (by_length.get() == 1)
            .then(|| parse_number(&moves.read()))
            .transpose()
            .map_err(|it| errors::number(&it))?;
        let too_many =
            || t!("That is too many heaps to check; the most is {most}.", most = MAX_SURVEYED);
        let span = Span::cube(subject.piles[0], end(from)?, end(to)?).ok_or_else(too_many)?;
        Ok::<_, String>(Some((subject, span, length)))
    });
    let work = worked(bench.is_stopped(), move || {
        let (subject, span, length) = asked.get().ok()??;
        let (mut analysis, mut trial) = (subject.analysis(&[span.high()]), Trial::new(span));
        Some(Box::new(move |effort| {
            trial.advance(effort, &mut |pile, effort| match length {
                Some(length) => Ok(analysis.moves_left(&[*pile], effort)? == length),
                None => Ok(analysis.outlook(&[*pile], effort)? == Outlook::Losing),
            })?;
            Ok(Arc::new(std::mem::replace(&mut trial, Trial::new(span))))
        }))
    });
    let refusal = memo(move || match (asked.get(), &*work.read()) {
        (Err(cause), _) => cause,
        (_, Work::Refused(refusal)) => written::refusal(refusal),
        _ => String::new(),
    });
    let found = move || {
        let (trial, subject) = (work.read().done()?.clone(), bench.subject()?);
        let (count, unanswered) = (trial.found().len(), trial.unanswered);
        let first =
            trial.found().take(MOST_LISTED).map(|pile| written::spaced(&subject.rules, &[pile]));
        let listed = join(first.chain((count > MOST_LISTED).then(|| "…".into())), "; ");
        let left_out = (unanswered > 0)
            .then(|| t!("Heaps left out, as they have no answer: {unanswered}.", unanswered));
        let download = move || {
            let comma = char::from(intl::csv_separator()).to_string();
            let rows = trial.found().map(|pile| join(pile.numbers(), &comma));
            let heading = join(subject.rules.names_of(&subject.piles[0]), &comma);
            let _ = files::download(
                "nim-starts.csv",
                &(join([heading].into_iter().chain(rows), "\r\n") + "\r\n"),
            );
        };
        Some(view! {
            <p><strong>{sentences(&[t!("Starts found: {count}.", count), left_out.unwrap_or_default()])}</strong></p>
            <p class="listed" dir="ltr">{listed}</p>
            <Button label=t!("Download CSV") on_press=download />
        })
    };
    view! {
        <div class="fields">{text_field(t!(context = "of a range", "From"), from)}{text_field(t!(context = "of a range", "To"), to)}</div>
        <Choices legend=t!("Which starts") options=vec![t!("Those that are lost"), t!("Those of a given length")] chosen=by_length on_choose=move |index: usize| by_length.set(index) />
        {when(move || by_length.get() == 1, move || text_field(t!("Moves to the end"), moves))}
        <Alert text=refusal />
        <div aria-live="polite">{redrawn(move || maybe(found()))}</div>
        {when(move || *work.read() == Work::Going, move || waiting(bench))}
    }
    .into_any()
}
