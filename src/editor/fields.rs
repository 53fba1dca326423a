//! All that decides a position, as fields and choices.

use leptos::prelude::*;
use nim_core::{Player, Registry, Rule, Start};

use super::Draft;
use super::draft::Typed;
use crate::components::{Alert, Button, Choices};
use crate::erased::{Memo, list, maybe, memo, redrawn};
use crate::games::{self, Counts, Listing, NAMED_BY_BOARD};
use crate::words::{Msg, sentences, t};

struct Field {
    label: String,
    read: fn(&Typed) -> String,
    write: fn(Draft, &str),
    is_digits: bool,
}

fn field(draft: Draft, Field { label, read, write, is_digits }: Field) -> AnyView {
    // A field that leaves the page in mid-edit still reports its change.
    let settle = move |_| _ = !draft.problem.is_disposed() && draft.settle();
    view! {
        <label class="field">
            <span>{label}</span>
            <input
                type="text"
                dir="ltr"
                inputmode=if is_digits { "numeric" } else { "text" }
                autocomplete="off"
                autocapitalize="off"
                spellcheck="false"
                enterkeyhint="done"
                aria-describedby="form-of-board"
                prop:value=move || read(&draft.typed.read())
                on:input=move |event| write(draft, &event_target_value(&event))
                on:change=settle
            />
        </label>
    }
    .into_any()
}

fn type_counts(draft: Draft, text: &str, is_typing: bool) {
    draft.edit(is_typing, &|typed| typed.counts = text.into());
}

/// The pieces, the game's counts and any limit; what they mean, and why they make no game.
pub fn fields(draft: Draft, problem: Memo<String>) -> AnyView {
    redrawn(move || {
        let game = draft.listing();
        let example = Registry::ALL
            .open(&Start::of(&game.kind.example()))
            .unwrap_or_default()
            .start()
            .spaced();
        let usual = if example.heaps.is_some() { t!("Heaps") } else { t!("Board") };
        let pieces = Field {
            label: game.field.map_or(usual, Msg::text),
            read: |typed| typed.start.pieces().into(),
            write: Draft::type_pieces,
            is_digits: false,
        };
        let counts = game.counts.map(|Counts { label, is_digits, .. }| Field {
            label: label.text(),
            read: |typed| typed.counts.clone(),
            write: |draft, text| type_counts(draft, text, true),
            is_digits,
        });
        let limit = game.kind.has_limit.then(|| Field {
            label: t!("Most to take now"),
            read: |typed| typed.start.limit.clone().unwrap_or_default(),
            write: |draft, text| draft.set_state(true, &|start| start.limit = Some(text.into())),
            is_digits: true,
        });
        let example = t!("For example: {pieces}", pieces = game.words.spell(example.pieces()));
        let builder = game.counts.and_then(|counts| counts.builder).map(|draw| {
            let text = memo(move || draft.typed.read().counts.clone());
            untrack(|| {
                draw(text, Callback::new(move |text: String| type_counts(draft, &text, false)))
            })
        });
        let fields = [Some(pieces), counts, limit].into_iter().flatten();
        view! {
            <div class="fields">{list(fields.map(|it| field(draft, it)))}</div>
            <Alert text=problem />
            <p class="note" id="form-of-board">{sentences(&[game.form.text(), example])}</p>
            {maybe(builder)}
        }
    })
}

/// Goes to another game's own start.
pub fn game_choice(draft: Draft) -> AnyView {
    let options = move || {
        let own = draft.listing();
        let option = |game: &Listing| view! { <option value=game.kind.key prop:selected={game.kind == own.kind}>{game.title.text()}</option> };
        let unlisted = games::all().all(|game| game.kind != own.kind).then_some(own);
        list(games::all().chain(unlisted).map(option))
    };
    let choose = move |event| {
        let game = Listing::find(&event_target_value(&event));
        draft.take(Registry::ALL.open(&Start::of(&game.kind.example())));
    };
    view! { <select aria-label=t!("Game") on:change=choose>{redrawn(options)}</select> }.into_any()
}

pub fn rule_choice(draft: Draft) -> AnyView {
    let choose = move |index: usize| {
        draft.edit(false, &|typed| typed.start.rule = [Rule::Normal, Rule::Misere][index]);
    };
    redrawn(move || {
        let game = draft.listing();
        let chosen = Signal::derive(move || draft.typed.read().start.rule as usize);
        maybe(game.kind.misere.then(|| view! {
            <Choices legend=t!("Rule") options=game.words.rule_names().into() chosen on_choose=choose />
        }))
    })
}

/// Whose move it is, where each side has pieces of its own.
pub fn mover_choice(draft: Draft) -> AnyView {
    let choose = move |index: usize| {
        draft.set_state(false, &|start| start.first = [Player::One, Player::Two][index]);
    };
    redrawn(move || {
        let chosen = Signal::derive(move || draft.typed.read().start.first as usize);
        maybe(draft.listing().words.mover_names().map(|options| {
            view! {
                <Choices legend=t!("Who moves") options=options.into() chosen on_choose=choose />
            }
        }))
    })
}

/// The game's ready starts, and a random one.
pub fn presets(draft: Draft) -> AnyView {
    let preset = move |&(label, link): &(Msg, &'static str)| {
        let position = Registry::ALL.read_link(link).ok()??.game.position().clone();
        let label = if label == NAMED_BY_BOARD {
            games::of(&position).summary(&position)
        } else {
            label.text()
        };
        let choose = move || {
            let in_force = draft.board.read_untracked().rule();
            let rule = if link.contains("rule=") { position.rule() } else { in_force };
            draft.take(Registry::ALL.open(&Start { rule, ..position.start() }));
        };
        Some(view! { <Button label on_press=choose /> })
    };
    view! {
        <div class="actions presets">
            {redrawn(move || list(draft.listing().presets.iter().filter_map(preset)))}
            <Button label=t!("Random") on_press=move || draft.randomise() />
        </div>
    }
    .into_any()
}
