//! The solver's question.

use leptos::prelude::*;
use nim_core::{Rule, Start};

use super::Query;
use crate::components::Choices;
use crate::erased::{Memo, list, maybe, memo, redrawn, when};
use crate::games::{self, Listing};
use crate::words::{play, t};

fn text_field(
    label: Memo<String>,
    text: impl Fn() -> String + Send + 'static,
    on_type: impl Fn(String) + 'static,
) -> impl IntoView {
    view! {
        <label class="field">
            <span>{redrawn(move || label.get())}</span>
            <input
                type="text"
                autocomplete="off"
                autocapitalize="off"
                spellcheck="false"
                prop:value=text
                on:input=move |event| on_type(event_target_value(&event))
            />
        </label>
    }
}

#[component]
pub fn GameFields(query: Query) -> impl IntoView {
    let kind = memo(move || query.game.read().position().kind());
    let options = move || {
        let option = |key: &'static str, title: String| {
            view! { <option value=key prop:selected={key == kind.get().key}>{title}</option> }
        };
        let is_listed = games::all().any(|game| game.kind == kind.get());
        let mixed = (!is_listed).then(|| option(kind.get().key, t!("A mixed board")));
        list(games::all().map(|game| option(game.kind.key, game.title.text())).chain(mixed))
    };
    let choose =
        move |event| query.set_game(Listing::find(&event_target_value(&event)).kind.example());
    view! { <select aria-label=t!("Game") on:change=choose>{redrawn(options)}</select> }
}

/// The heaps or the board, and whatever else this game's start has.
#[component]
pub fn PiecesField(query: Query) -> impl IntoView {
    let typed = query.typed;
    let kind = memo(move || query.game.read().position().kind());
    let pieces = text_field(
        memo(move || play::pieces_label(&typed.read())),
        move || typed.read().pieces().to_owned(),
        move |text| query.set_pieces(&text),
    );
    let parameter = move || {
        let key = kind.get().key;
        let counts = games::all().find(|game| game.kind.key == key).and_then(|game| game.counts);
        maybe(counts.map(|counts| {
            text_field(
                memo(move || counts.label.text()),
                move || typed.read().game.split_once(':').map_or("", |(_, text)| text).to_owned(),
                // A comma would start the next heap's game.
                move |text| {
                    query.ask(Start {
                        game: format!("{key}:{}", text.replace(',', "，")),
                        ..typed.get()
                    })
                },
            )
        }))
    };
    let limit = move || {
        text_field(
            memo(|| t!("Most to take")),
            move || typed.read().limit.clone().unwrap_or_default(),
            move |text| query.ask(Start { limit: Some(text), ..typed.get() }),
        )
    };
    view! {
        <div class="fields">
            {pieces}{redrawn(parameter)}{when(move || typed.read().limit.is_some(), limit)}
        </div>
    }
}

#[component]
pub fn RuleChoice(query: Query) -> impl IntoView {
    const RULES: [Rule; 2] = [Rule::Normal, Rule::Misere];
    let has_matches = memo(move || query.game.read().position().heaps().is_some());
    redrawn(move || {
        let options = match has_matches.get() {
            true => vec![t!("Last match wins"), t!("Last match loses")],
            false => vec![t!("Last move wins"), t!("Last move loses")],
        };
        view! {
            <Choices
                legend=t!("Rule")
                options
                chosen=Signal::derive(move || query.typed.read().rule as usize)
                on_choose=move |index: usize| query.ask(Start { rule: RULES[index], ..query.typed.get() })
            />
        }
    })
}
