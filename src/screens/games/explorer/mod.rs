//! A game's Grundy values: charted, listed, explained size by size, and searched for a period.
//!
//! Every answer is derived from the fields as they stand, so a refused field has none beside it.

mod chart;
mod one_size;
mod outcomes;
mod period;
mod rows;
mod search;
mod tree;

use chart::Chart;
use leptos::prelude::*;
use nim_core::limits::MAX_MATCHES;
use nim_core::notation::NameError;
use nim_core::{HeapGame, Readiness, Registry, Rule, SetupError};
use one_size::{OneSize, read_size};
use outcomes::Subject;
use period::PeriodNote;
use rows::Rows;
use search::Search;

use super::fields::{GameSelect, counts_field};
use crate::components::{Alert, Button, Choices, SharePage, working};
use crate::erased::{Memo, list, maybe, memo, redrawn, when};
use crate::games::{Listing, counts};
use crate::platform::{address, drafts, files};
use crate::screens::{DeadEnd, Heading};
use crate::state::in_slices;
use crate::words::{errors, explorer, saving, t};

const FIRST_GAME: &str = "take:1-3-4";
const FIRST_SIZE: &str = "6";
const RANGES: [u32; 4] = [30, 100, 1000, MAX_MATCHES];
const RULES: [(Rule, &str); 2] = [(Rule::Normal, "normal"), (Rule::Misere, "misere")];

#[component]
pub fn ExplorerScreen(game: String) -> impl IntoView {
    let cause = match Registry::ALL.heap_game(if game.is_empty() { FIRST_GAME } else { &game }) {
        Ok(first) => return view! { <Explorer first /> }.into_any(),
        Err(NameError::Counts(SetupError::Unmixable(kind))) => {
            explorer::no_values(Listing::find(kind.key).title)
        }
        Err(error) => errors::game_name(&error),
    };
    view! { <DeadEnd cause /> }.into_any()
}

#[component]
fn Explorer(first: HeapGame) -> impl IntoView {
    let listing = RwSignal::new(Listing::find(first.kind().key));
    let typed_counts = RwSignal::new(first.parameter().replace('-', " "));
    let read_game = memo(move || counts::heap_game(listing.get(), &typed_counts.read()));
    let game = memo(move || read_game.get().ok());

    let (kept_range, kept_rule) = (drafts::kept("range", ""), drafts::kept("rule", ""));
    let range = memo(move || {
        RANGES.iter().position(|last| last.to_string() == *kept_range.read()).unwrap_or(0)
    });
    let rule =
        memo(move || RULES.iter().position(|(_, name)| *name == *kept_rule.read()).unwrap_or(0));
    let last = memo(move || RANGES[range.get()]);
    let typed_size = drafts::kept("size", FIRST_SIZE);
    let picked = memo(move || read_size(&typed_size.read()).ok());
    let on_pick = Callback::new(move |size: u32| typed_size.set(size.to_string()));

    let asked = memo(move || Some(Subject { game: game.get()?, rule: RULES[rule.get()].0 }));
    let largest = move || last.get().max(picked.get().unwrap_or(0));
    let prepared = in_slices(move |effort| {
        asked.get().map_or(Readiness::Ready, |asked| asked.prepare(largest(), effort))
    });
    let subject = memo(move || asked.get().filter(|_| prepared.read().is_ready()));
    let survey = memo(move || Some(subject.get()?.survey(last.get())));
    let search = Search::follow(game);
    let period = search.period;

    let chart = move || {
        match survey.get() {
        Some(survey) => view! { <Chart survey period=period.get() picked=picked.get() on_pick /> }.into_any(),
        None if prepared.read().is_ready() => view! { <p class="chart blank">{t!("The chart returns when the counts make a game.")}</p> }.into_any(),
        None => view! { <div class="chart blank">{working(prepared)}</div> }.into_any(),
    }
    };
    let marks = move || {
        let (subject, survey) = subject.get().zip(survey.get())?;
        let limit = subject.search_limit().filter(|&most| most < last.get());
        Some(view! { <p>{explorer::marks(&survey.lost_sizes(), subject.rule, limit)}</p> })
    };
    let failure = RwSignal::new(String::new());
    let download = move || {
        if let Some((game, survey)) = game.get().zip(survey.get()) {
            let name = format!("grundy-values-{}.csv", game.to_string().replace(':', "-"));
            let saved = files::download(&name, &explorer::csv(&survey.values));
            failure.set(saving::download(saved.is_err()));
        }
    };
    view! {
        <main class="page two-columns explorer">
            <section>
                <div class="page-head"><Heading title=t!("Explore the values") /><SharePage /></div>
                <p class="lead">{t!("A heap’s Grundy value is the least number that none of its moves can reach. It plays like a Nim heap of that size.")}</p>
                <GameFields listing typed_counts read_game />
                <div class="game-fields">
                    <Choices
                        legend=t!("Sizes up to")
                        options=RANGES.map(explorer::grouped).to_vec()
                        chosen=range
                        on_choose=move |index: usize| kept_range.set(RANGES[index].to_string())
                    />
                    <Choices
                        legend=t!("Rule")
                        options=vec![t!("Normal"), t!("Misère")]
                        chosen=rule
                        on_choose=move |index: usize| kept_rule.set(RULES[index].1.into())
                    />
                </div>
                {redrawn(chart)}
                <PeriodNote game search last />
                {when(move || survey.read().is_some(), move || view! { <Rows survey period picked on_pick /> })}
                {redrawn(move || maybe(marks()))}
                <div class="actions">
                    <Button label=t!("Download CSV") disabled=memo(move || survey.read().is_none()) on_press=download />
                </div>
                <Alert text=memo(move || failure.get()) />
            </section>
            <OneSize subject typed=typed_size />
        </main>
    }
}

/// The game, and its counts if it has any. The address keeps the last game that made sense.
#[component]
fn GameFields(
    listing: RwSignal<&'static Listing>,
    typed_counts: RwSignal<String>,
    read_game: Memo<Result<HeapGame, NameError>>,
) -> impl IntoView {
    let on_type = Callback::new(move |typed| {
        typed_counts.set(typed);
        if let Ok(game) = read_game.get() {
            address::replace(format!("/explore/{game}"));
        }
    });
    let on_choose = Callback::new(move |game: &'static Listing| {
        listing.set(game);
        on_type.run(game.first_counts().into());
    });
    let refusal =
        move || read_game.get().err().map(|error| errors::game_name(&error)).unwrap_or_default();
    let move_rule = move || {
        read_game
            .get()
            .map(|game| listing.get().words.move_rule(game.parameter()))
            .unwrap_or_default()
    };
    let to_try = move || listing.get().counts.map_or(&[][..], |counts| counts.to_try);
    let codes = move || {
        let code = |code: &'static str| view! { <button type="button" class="quiet" on:click=move |_| on_type.run(code.into())>{code}</button> };
        view! { <div class="codes" role="group" aria-label=t!("Codes to try")><span class="note">{t!("Codes to try")}</span>{list(to_try().iter().copied().map(code))}</div> }
    };
    view! {
        <div class="game-fields">
            <GameSelect name=t!("Game") chosen=listing.get_untracked().kind.key on_choose />
            {redrawn(move || maybe(counts_field(listing.get(), typed_counts, on_type)))}
        </div>
        <p class="note">{redrawn(move_rule)}</p>
        <Alert text=memo(refusal) />
        {when(move || !to_try().is_empty(), codes)}
    }
}
