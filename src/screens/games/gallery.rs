use leptos::prelude::*;
use nim_core::notation::VariantError;
use nim_core::{Position, Rule, Variant};
use web_sys::SubmitEvent;

use super::fragment_of;
use super::mixer::Mixer;
use crate::components::Alert;
use crate::erased::{list, maybe, memo};
use crate::platform::address;
use crate::screens::Heading;
use crate::words::games::{GAMES, Listing};
use crate::words::sentence;

#[component]
pub fn GalleryScreen() -> impl IntoView {
    view! {
        <main class="page">
            <Heading title="Nim in disguise" />
            <p class="lead">
                "Other rules, the same secret. Show the binary in a game to see each heap turn into the Nim heap \
                 that it equals, or "<a href="#/explore">"explore their values"</a>"."
            </p>
            <ul class="cards">
                {list(GAMES.iter().map(|game| view! { <Card game /> }))}
                <li class="card wide"><Mixer /></li>
            </ul>
        </main>
    }
}

fn picture(rows: &[&str]) -> AnyView {
    let sprite = |(place, symbol): (usize, char)| {
        let class = match symbol {
            '|' => "match",
            '!' => "match going",
            '.' => "gap",
            _ => "",
        };
        view! { <i class=class style:--x=(place * 10).to_string()></i> }
    };
    let row = |row: &&str| view! { <span class="matches">{list(row.chars().enumerate().map(sprite))}</span> };
    view! { <div class="picture">{list(rows.iter().map(row))}</div> }.into_any()
}

#[component]
fn Card(game: &'static Listing) -> impl IntoView {
    let (counts, problem) =
        (RwSignal::new(game.first_counts().to_owned()), RwSignal::new(String::new()));
    let start = move || -> Result<Position, VariantError> {
        let variant: Variant = game.name_with(&counts.read()).parse()?;
        Ok(Position::new(&variant.default_heaps(), &[variant], Rule::Normal)?)
    };
    let play = move |event: SubmitEvent| {
        event.prevent_default();
        match start() {
            Ok(start) => address::go(&fragment_of(start)),
            Err(error) => problem.set(sentence(&error)),
        }
    };
    let field = game.counts.map(|(label, first)| {
        view! {
            <label class="beside">
                <span>{label}</span>
                <input type="text" autocomplete="off" value=first on:input=move |event| counts.set(event_target_value(&event)) />
            </label>
        }
    });
    let preset = |&(label, link): &(&'static str, &str)| view! { <a class="button" href=format!("#{link}")>{label}</a> };
    view! {
        <li class="card">
            {picture(game.picture)}
            <h3>{game.title}</h3>
            <p>{game.rules}</p>
            <form novalidate=true on:submit=play>
                {maybe(field)}
                <Alert text=memo(move || problem.get()) />
                <div class="actions">
                    <button type="submit" class="primary" aria-label=format!("Play {}", game.title)>"Play"</button>
                    {list(game.presets.iter().map(preset))}
                </div>
            </form>
        </li>
    }
}
