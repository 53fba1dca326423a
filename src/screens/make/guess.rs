//! "Lost when": a guess, checked on every heap up to the start.

use leptos::prelude::*;
use nim_core::Outlook;
use nim_core::limits::MAX_SURVEYED;
use nim_core::written::{Pile, Span, Trial};

use super::answer::waiting;
use super::bench::Bench;
use super::line_field;
use crate::components::Alert;
use crate::erased::{maybe, memo, redrawn, when};
use crate::platform::drafts;
use crate::state::{Work, worked};
use crate::words::{sentences, t, written};

#[derive(Clone, PartialEq)]
struct Verdict {
    /// The first heap on which it is wrong, and whether that is lost.
    wrong: Option<(Pile, bool)>,
    is_right_without_zeros: bool,
    unanswered: u32,
}

pub fn view(bench: Bench) -> AnyView {
    let typed = drafts::kept("guess", "");
    // Of several heaps, the largest that is like the first.
    let asked = memo(move || {
        let subject = bench.subject().filter(|_| !typed.read().trim().is_empty())?;
        let (first, rules) = (subject.piles[0], &subject.rules);
        let alike = subject.piles.iter().filter(|it| {
            (rules.kind_of(it), it.numbers().len())
                == (rules.kind_of(&first), first.numbers().len())
        });
        let last = *alike.max_by_key(|pile| pile.numbers())?;
        Some((subject, last))
    });
    let work = worked(bench.is_stopped(), move || {
        let (subject, last) = asked.get()?;
        let (mut guess, mut analysis) =
            (subject.rules.read_guess(&typed.read(), &last), subject.analysis(&[last]));
        let mut trial = Trial::new(Span::up_to(last)?);
        Some(Box::new(move |effort| {
            let guess = guess.as_mut().map_err(|refusal| refusal.clone())?;
            trial
                .advance(effort, &mut |pile, effort| guess.is_wrong(&mut analysis, pile, effort))?;
            let is_lost = |pile| {
                Ok::<_, nim_core::written::Halt>((
                    pile,
                    analysis.outlook(&[pile], effort)? == Outlook::Losing,
                ))
            };
            let is_right_without_zeros = trial.found().all(|pile| pile.numbers().contains(&0));
            Ok(Verdict {
                wrong: trial.found().next().map(is_lost).transpose()?,
                is_right_without_zeros,
                unanswered: trial.unanswered,
            })
        }))
    });
    let refusal = memo(move || match (&*work.read(), asked.get()) {
        (Work::Refused(refusal), _) => written::problem(&refusal.problem),
        (Work::Unasked, Some(_)) => {
            t!("That is too many heaps to check; the most is {most}.", most = MAX_SURVEYED)
        }
        _ => String::new(),
    });
    let verdict = move || {
        let (Verdict { wrong, is_right_without_zeros, unanswered }, (subject, last)) =
            (work.read().done()?.clone(), asked.get()?);
        let name = |pile| written::heaps(&subject.rules, &[pile]);
        let said = sentences(&[
            match wrong {
                None => t!("It holds: checked on every heap up to {last}.", last = name(last)),
                Some((pile, true)) => {
                    t!("It is wrong on {heap}, which is lost.", heap = name(pile))
                }
                Some((pile, false)) => {
                    t!("It is wrong on {heap}, which can be won.", heap = name(pile))
                }
            },
            if wrong.is_some() && is_right_without_zeros {
                t!("It is right on every heap that has no 0.")
            } else {
                String::new()
            },
            if unanswered > 0 {
                t!("Heaps left out, as they have no answer: {unanswered}.", unanswered)
            } else {
                String::new()
            },
        ]);
        let key = wrong.map_or("holds".into(), |(pile, _)| subject.rules.write(&[pile]));
        Some(view! { <p class="hint" data-guess=key>{said}</p> })
    };
    let example = move || {
        let subject = bench.subject()?;
        let example = format!("{} % 4 = 0", subject.rules.names_of(&subject.piles[0]).first()?);
        Some(t!(
            "Guess which heaps are lost, such as {example}.",
            example = written::notation(&example)
        ))
    };
    view! {
        {line_field(t!("Lost when"), typed, Callback::new(|()| {}))}
        <p class="note">{redrawn(move || example().unwrap_or_default())}</p>
        <Alert text=refusal />
        <div aria-live="polite">{redrawn(move || maybe(verdict()))}</div>
        {when(move || *work.read() == Work::Going, move || waiting(bench))}
    }
    .into_any()
}
