//! Joining by a typed code, and the way back to kept matches.

use leptos::prelude::*;
use nim_live::Code;

use super::field::FieldForm;
use super::fragment_of;
use crate::components::{Alert, Button};
use crate::erased::{list, maybe, memo, redrawn};
use crate::platform::{address, focus};
use crate::screens::Heading;
use crate::state::matches;
use crate::words::{live as words, t};

pub fn join_screen(typed: &str, trouble: String) -> AnyView {
    let (typed, trouble) = (RwSignal::new(typed.to_owned()), RwSignal::new(trouble));
    let join = move || match typed.read_untracked().parse() {
        Ok(code) => address::go(&fragment_of(code)),
        Err(error) => trouble.set(words::bad_code(error)),
    };
    view! {
        <main class="page join">
            <Heading title=t!("Join a game") />
            <p class="lead">{t!("Type the code from your friend’s screen. To start a game of your own, choose Share, then Invite a friend.")}</p>
            <FieldForm label=t!("Code") action=t!("Join") typed on_submit=join />
            <Alert text=memo(move || trouble.get()) />
            {kept_matches()}
        </main>
    }
    .into_any()
}

fn kept_matches() -> AnyView {
    let forgotten = RwSignal::new(0_u32);
    let row = move |code: Code| {
        let summary = words::summary(matches::load(code)?.ok()?.standing()?);
        let name = t!("Forget {game}", game = summary);
        let forget = move || {
            matches::forget(code);
            forgotten.update(|count| *count += 1);
            focus::quietly("main h2");
        };
        Some(view! {
            <li>
                <a class="offer" href=format!("#{}", fragment_of(code))>{summary}</a>
                <Button label=t!("Forget") name class="quiet" on_press=forget />
            </li>
        })
    };
    redrawn(move || {
        forgotten.track();
        let rows: Vec<_> = matches::codes().into_iter().filter_map(row).collect();
        maybe((!rows.is_empty()).then(|| {
            view! {
                <section>
                    <h3>{t!("Your live games")}</h3>
                    <ul class="kept">{list(rows)}</ul>
                    <p class="note">{t!("If you forget a game, you lose your seat in it.")}</p>
                </section>
            }
        }))
    })
}
