//! A game's Grundy values: charted, explained size by size, and downloadable.

use leptos::prelude::*;
use nim_core::limits::MAX_MATCHES;
use nim_core::notation::{VariantError, parse_number};
use nim_core::{Position, Rule, Variant};

use super::chart::Chart;
use super::fragment_of;
use super::mixer::GameSelect;
use crate::components::{Alert, Button, Choices};
use crate::erased::{list, live, maybe, memo};
use crate::platform::{address, files};
use crate::screens::{DeadEnd, Heading};
use crate::state::in_slices;
use crate::words::games::{GAMES, Listing, heap_games};
use crate::words::{advice, explorer, notices, sentence};

const FIRST_GAME: &str = "take:1-3-4";
const RANGES: [(u32, &str); 4] =
    [(30, "30"), (100, "100"), (1000, "1,000"), (MAX_MATCHES, "10,000")];
const OPTIONS_LISTED: usize = 12;

#[component]
pub fn ExplorerScreen(game: String) -> impl IntoView {
    let cause = match if game.is_empty() { FIRST_GAME } else { &game }.parse::<Variant>() {
        Ok(Variant::Wythoff) => {
            "Wythoff’s game is not played heap by heap, so its heaps have no values to chart."
                .into()
        }
        Ok(first) => return view! { <Explorer first /> }.into_any(),
        Err(error) => sentence(&error),
    };
    view! { <DeadEnd cause /> }.into_any()
}

#[component]
fn Explorer(first: Variant) -> impl IntoView {
    let variant = RwSignal::new(first);
    let (range, size) = (RwSignal::new(0), RwSignal::new(6));
    let ready = in_slices(move |effort| {
        variant.read().prepare(RANGES[range.get()].0.max(size.get()), effort)
    });
    let values = move || {
        variant.with(|variant| {
            (0..=RANGES[range.get()].0).map(|size| variant.value(size)).collect::<Vec<_>>()
        })
    };
    let chart = move || {
        if !ready.get() {
            return view! { <p class="chart loading">{advice::WORKING}</p> }.into_any();
        }
        let values = values();
        let lost = explorer::losing_sizes(&values);
        view! {
            <Chart values period=variant.read().period() picked=size.get() on_pick=Callback::new(move |picked| size.set(picked)) />
            <p>{lost}</p>
            <p>{explorer::period(&variant.read(), RANGES[range.get()].0)}</p>
        }
        .into_any()
    };
    let problem = RwSignal::new(String::new());
    let download = move || {
        let name = format!("grundy-values-{}.csv", variant.read().to_string().replace(':', "-"));
        if files::download(&name, &explorer::csv(&values())).is_err() {
            problem.set(notices::CANNOT_DOWNLOAD.into());
        }
    };
    let type_size = move |event| {
        let typed = parse_number(&event_target_value(&event)).map_err(|error| sentence(&error));
        let allowed = typed.and_then(|typed| {
            if typed <= MAX_MATCHES {
                Ok(typed)
            } else {
                Err("That heap is too large; the most is 10,000.".into())
            }
        });
        problem.set(allowed.map(|typed| size.set(typed)).err().unwrap_or_default());
    };
    view! {
        <main class="page two-columns explorer">
            <section>
                <Heading title="Explore the values" />
                <p class="lead">"A heap’s Grundy value is the least number that none of its moves can reach. It plays like a Nim heap of that size."</p>
                <GameFields variant />
                <Choices
                    legend="Sizes up to"
                    options=RANGES.map(|(_, label)| label).to_vec()
                    chosen=range
                    on_choose=move |index: usize| range.set(index)
                />
                {live(chart)}
                <div class="actions"><Button label="Download CSV" disabled=memo(move || !ready.get()) on_press=download /></div>
            </section>
            <section>
                <h3>"One size, worked out"</h3>
                <label class="beside">
                    <span>"Heap size"</span>
                    <input type="number" min="0" max="10000" prop:value=move || size.get().to_string() on:input=type_size />
                </label>
                <Alert text=memo(move || problem.get()) />
                {live(move || maybe(ready.get().then(|| one_size(&variant.read(), size.get()))))}
            </section>
        </main>
    }
}

/// The game, and its counts if it has any. The chart keeps the last game that made sense.
#[component]
fn GameFields(variant: RwSignal<Variant>) -> impl IntoView {
    let name = variant.read_untracked().to_string();
    let (key, counts) = name.split_once(':').unwrap_or((&name, ""));
    let listing = RwSignal::new(heap_games().find(|game| game.key == key).unwrap_or(&GAMES[0]));
    let (counts, problem) = (RwSignal::new(counts.replace('-', " ")), RwSignal::new(String::new()));
    let apply = move |typed: String| {
        let parsed: Result<Variant, VariantError> = listing.get().name_with(&typed).parse();
        counts.set(typed);
        problem.set(parsed.as_ref().err().map(|error| sentence(error)).unwrap_or_default());
        if let Ok(parsed) = parsed {
            address::replace(format!("/explore/{parsed}"));
            variant.set(parsed);
        }
    };
    let on_choose = Callback::new(move |game: &'static Listing| {
        listing.set(game);
        apply(game.first_counts().into());
    });
    let field = move |(label, _): (&'static str, &str)| {
        view! {
            <label class="beside">
                <span>{label}</span>
                <input type="text" autocomplete="off" prop:value=move || counts.get() on:input=move |event| apply(event_target_value(&event)) />
            </label>
        }
    };
    view! {
        <div class="game-fields">
            <GameSelect name="Game".into() chosen=listing.get_untracked().key on_choose />
            {live(move || maybe(listing.get().counts.map(field)))}
        </div>
        <Alert text=memo(move || problem.get()) />
    }
}

fn one_size(variant: &Variant, size: u32) -> AnyView {
    let options = variant.successors(size);
    let row = |option| {
        let (action, left) = explorer::option(option);
        view! { <tr><th scope="row">{action}</th><td>{left}</td><td class="one">{option.value}</td></tr> }
    };
    let caption = match options.len() {
        ..=OPTIONS_LISTED => "Its moves".into(),
        all => format!("The first {OPTIONS_LISTED} of its {all} moves"),
    };
    let splits = options.iter().any(|option| option.parts.1 > 0);
    let start = Position::new(&[size], std::slice::from_ref(variant), Rule::Normal).ok();
    let moves = start.map(|start| {
        view! {
            <div class="table-card">
                <table class="pairs">
                    <caption>{caption}</caption>
                    <thead><tr><th scope="col">"Move"</th><th scope="col">"Leaves"</th><th scope="col">"Value"</th></tr></thead>
                    <tbody>{list(options.iter().take(OPTIONS_LISTED).map(row))}</tbody>
                </table>
                {maybe(splits.then(|| view! { <p class="note">"Two parts are worth the nim-sum of their values."</p> }))}
            </div>
            <a class="button primary" href=format!("#{}", fragment_of(start))>{format!("Play from {size}")}</a>
        }
    });
    view! {
        <p class="feedback" aria-live="polite">{explorer::working(size, &options, variant.value(size))}</p>
        {maybe(moves)}
    }
    .into_any()
}
