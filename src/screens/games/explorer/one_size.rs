//! The explorer's working for one heap size: its moves, their values, and the least one missing.

use leptos::prelude::*;
use nim_core::limits::MAX_MATCHES;
use nim_core::notation::parse_number;
use nim_core::{HeapGame, Successor};
use web_sys::KeyboardEvent;

use super::outcomes::Subject;
use super::tree::tree;
use crate::components::Alert;
use crate::erased::{Memo, list, maybe, memo, redrawn};
use crate::screens::games::fragment_of;
use crate::words::{errors, explorer, t, tn};

const MOVES_LISTED: usize = 12;

/// A typed size, or why it is none.
pub fn read_size(typed: &str) -> Result<u32, String> {
    match parse_number(typed) {
        Ok(size @ ..=MAX_MATCHES) => Ok(size),
        Ok(_) => Err(t!("That heap is too large; the most is 10,000.")),
        Err(error) => Err(errors::number(&error)),
    }
}

/// The pyramid's moves grow as the square of the size.
fn successors(game: &HeapGame, size: u32) -> Option<Vec<Successor>> {
    const MOST_WORKED: u32 = 200_000;
    (game.option_count(size) <= MOST_WORKED).then(|| game.successors(size))
}

#[component]
pub fn OneSize(subject: Memo<Option<Subject>>, typed: RwSignal<String>) -> impl IntoView {
    let size = move || read_size(&typed.read());
    let step = move |event: KeyboardEvent| {
        let next = match (event.key().as_str(), size()) {
            ("ArrowUp", Ok(size)) => MAX_MATCHES.min(size + 1),
            ("ArrowDown", Ok(size)) => size.saturating_sub(1),
            _ => return,
        };
        event.prevent_default();
        typed.set(next.to_string());
    };
    let asked = memo(move || subject.get().zip(size().ok()));
    let conclusion = move || {
        maybe(asked.get().map(|(Subject { game, .. }, size)| {
            let value = game.value(size);
            let working = match successors(&game, size) {
                Some(successors) => explorer::working(size, &successors, value),
                None => t!(
                    "A heap of {size} is worth {value}. It has too many moves to list.",
                    size,
                    value
                ),
            };
            view! { <p class="feedback">{working}</p> }
        }))
    };
    let details = move || {
        maybe(asked.get().map(|(subject, size)| {
            let play = subject.position(&[size]).ok().map(|start| {
                let href = format!("#{}", fragment_of(start));
                view! { <a class="button primary" href=href>{t!("Play from {size}", size)}</a> }
            });
            (
                maybe(successors(&subject.game, size).and_then(|all| moves(&all))),
                maybe(play),
                tree(subject, size),
            )
        }))
    };
    view! {
        <section>
            <h3>{t!("One size, worked out")}</h3>
            <label class="beside">
                <span>{t!("Heap size")}</span>
                <input
                    type="text"
                    role="spinbutton"
                    inputmode="numeric"
                    autocomplete="off"
                    aria-valuemin="0"
                    aria-valuemax=MAX_MATCHES.to_string()
                    aria-valuenow=move || size().ok().map(|size| size.to_string())
                    prop:value=move || typed.get()
                    on:input=move |event| typed.set(event_target_value(&event))
                    on:keydown=step
                />
            </label>
            <Alert text=memo(move || size().err().unwrap_or_default()) />
            <div aria-live="polite">{redrawn(conclusion)}</div>
            {redrawn(details)}
        </section>
    }
}

fn moves(options: &[Successor]) -> Option<AnyView> {
    let row = |option| {
        let (action, left) = explorer::option(option);
        view! { <tr><th scope="row">{action}</th><td>{left}</td><td class="one">{option.value}</td></tr> }
    };
    let caption = match options.len() {
        0 => return None,
        1..=MOVES_LISTED => t!("Its moves"),
        count => tn!(
            "The first {listed} of its {count} move",
            "The first {listed} of its {count} moves",
            count,
            listed = MOVES_LISTED
        ),
    };
    let splits = options.iter().any(|option| option.parts.1 > 0);
    let table = view! {
        <div class="table-card">
            <table class="pairs">
                <caption>{caption}</caption>
                <thead>
                    <tr>
                        <th scope="col">{t!(context = "a noun", "Move")}</th>
                        <th scope="col">{t!(context = "what a move leaves", "Leaves")}</th>
                        <th scope="col">{t!("Value")}</th>
                    </tr>
                </thead>
                <tbody>{list(options.iter().take(MOVES_LISTED).map(row))}</tbody>
            </table>
            {maybe(splits.then(|| view! { <p class="note">{t!("Two parts are worth the nim-sum of their values.")}</p> }))}
        </div>
    };
    Some(table.into_any())
}
