//! Who wins the start, and how.

use leptos::prelude::*;
use nim_core::written::{Halt, Pile, RuleError, Step};
use nim_core::{Outlook, Rule};

use super::bench::Bench;
use crate::erased::{Memo, list, maybe, memo, redrawn, when};
use crate::state::{Work, worked};
use crate::words::{advice, sentences, t, tn, written};

#[derive(Clone, PartialEq)]
pub struct Answer {
    outlook: Outlook,
    /// The position after each winning move.
    wins: Vec<Vec<Pile>>,
    value: u32,
    /// Under misère it is found along with the outlook.
    moves_left: Option<u32>,
    is_over: bool,
}

pub fn ask(bench: Bench) -> Memo<Work<Answer>> {
    worked(bench.is_stopped(), move || {
        let subject = bench.subject()?;
        let (mut analysis, piles) = (subject.analysis(&subject.piles), subject.piles);
        let is_misere = subject.rule == Rule::Misere;
        Some(Box::new(move |effort| {
            let (value, outlook) =
                (analysis.value(&piles, effort)?, analysis.outlook(&piles, effort)?);
            let wins = Vec::from_iter(
                analysis
                    .winning_moves(&piles, effort)?
                    .iter()
                    .map(|step: &Step| step.after(&piles)),
            );
            Ok::<_, Halt>(Answer {
                outlook,
                wins,
                value,
                moves_left: is_misere.then(|| analysis.moves_left(&piles, effort)).transpose()?,
                is_over: is_over(analysis.rules(), &piles)?,
            })
        }))
    })
}

fn is_over(rules: &nim_core::written::Rulebook, piles: &[Pile]) -> Result<bool, RuleError> {
    piles.iter().try_fold(true, |so_far, pile| Ok(so_far && !rules.has_move(pile)?))
}

/// What stands in for any answer of the workshop that is still being worked out.
pub fn waiting(bench: Bench) -> AnyView {
    let is_stopped = bench.is_stopped();
    let said = move || if is_stopped.get() { t!("Stopped.") } else { advice::WORKING.text() };
    let flip = move |_| bench.stop(!is_stopped.get_untracked());
    view! {
        <p class="with-way waiting-note">
            <span class="note">{redrawn(said)}</span>
            <button type="button" on:click=flip>{redrawn(move || if is_stopped.get() { t!("Go on") } else { t!("Stop") })}</button>
        </p>
    }
    .into_any()
}

fn verdict(Answer { outlook, wins, is_over, .. }: &Answer) -> [String; 2] {
    let headline = match outlook {
        Outlook::Winning => t!("The player to move wins."),
        Outlook::Losing => t!("The player to move loses."),
    };
    let lead = match (is_over, wins.len()) {
        (true, _) => t!("No move is left."),
        (_, 0) => t!("No move wins."),
        (_, nim_core::limits::MAX_WINS_LISTED..) => t!("These moves win, among others:"),
        (_, count) => tn!("{count} move wins:", "{count} moves win:", count),
    };
    [headline, lead]
}

pub fn view(bench: Bench, work: Memo<Work<Answer>>) -> AnyView {
    let answer = memo(move || work.read().done().cloned());
    // It does not add up over heaps, so it may take far longer than the rest, or be out of reach.
    let length = worked(bench.is_stopped(), move || {
        let (known, subject) = (answer.read().as_ref()?.moves_left, bench.subject()?);
        let mut analysis = subject.analysis(&subject.piles);
        Some(Box::new(move |effort| {
            known.map_or_else(|| analysis.moves_left(&subject.piles, effort), Ok)
        }))
    });
    let figures = move || {
        let value = answer.read().as_ref()?.value;
        let value = match bench.rule.get() {
            Rule::Normal => t!("Value: {value}.", value),
            Rule::Misere => t!("Value if the last move won: {value}.", value),
        };
        let length = match length.get() {
            Work::Done(count) => t!("Moves left with best play: {count}.", count),
            Work::Refused(_) => t!("There are too many positions to count the moves left."),
            _ => String::new(),
        };
        Some(sentences(&[value, length]))
    };
    let wins = move || {
        let (rules, answer) = (bench.subject()?.rules, answer.get()?);
        let item = |after: Vec<Pile>| {
            let (leads_to, left) = (rules.write(&after), written::heaps(&rules, &after));
            view! { <button type="button" class="once" data-leads-to=leads_to on:click=move |_| bench.move_to(&after)>{t!("Leave {left}", left)}</button> }
        };
        Some(list(answer.wins.into_iter().map(item)))
    };
    let said = move |index: usize| {
        redrawn(move || {
            answer.read().as_ref().map(|it| verdict(it)[index].clone()).unwrap_or_default()
        })
    };
    let outlook = move || {
        answer
            .read()
            .as_ref()
            .map(|it| if it.outlook == Outlook::Winning { "winning" } else { "losing" })
    };
    // A slow game can be begun before it is solved, but not one that is refused or over.
    let link = memo(move || match &*work.read() {
        Work::Refused(_) | Work::Done(Answer { is_over: true, .. }) => None,
        _ => bench.subject().map(|subject| format!("#{}", subject.link())),
    });
    view! {
        <div
            class="answer"
            hidden=move || answer.read().is_none()
            data-outlook=outlook
            data-nim-sum=move || answer.read().as_ref().map(|it| it.value.to_string())
            data-moves-left=move || length.read().done().map(u32::to_string)
        >
            <p role="status"><strong>{said(0)}</strong>" "{said(1)}</p>
            <div class="actions wins">{redrawn(move || maybe(wins()))}</div>
            <p class="note">{redrawn(move || figures().unwrap_or_default())}</p>
        </div>
        {when(move || *work.read() == Work::Going || *length.read() == Work::Going, move || waiting(bench))}
        {when(move || link.read().is_some(), move || view! { <a class="button primary" href=move || link.get()>{t!(context = "starts a game", "Play")}</a> })}
    }
    .into_any()
}
