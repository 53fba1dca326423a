//! Joining by a typed code, and the way back to kept matches.

use leptos::prelude::*;
use nim_live::{Code, Party};

use super::fragment_of;
use crate::components::{Alert, FieldForm, Guarded};
use crate::erased::{list, memo, redrawn, when};
use crate::lazy::lazy_view;
use crate::platform::{address, focus};
use crate::screens::Heading;
use crate::state::Playing;
use crate::words::{live as words, t};

lazy_view! {
    part invite;
    pub fn join_screen(typed: String, trouble: String) -> AnyView {
        screen(typed, trouble)
    }
}

fn screen(typed: String, trouble: String) -> AnyView {
    let (typed, trouble) = (RwSignal::new(typed), RwSignal::new(trouble));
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
    let kept =
        memo(|| Playing::all(|copy| Some((copy.room().code(), words::summary(copy.standing()?)))));
    let row = |(code, summary): (Code, String)| {
        let forget = move || {
            Playing::forget(code);
            focus::soon("main h2");
        };
        let question = || {
            t!(
                "You give up your seat for good, and resign if the game is going. The other player is told."
            )
        };
        view! {
            <li>
                <a class="offer" href=format!("#{}", fragment_of(code))>{summary.clone()}</a>
                <Guarded label=t!("Forget {game}", game = summary) short=t!("Forget") question on_confirm=forget />
            </li>
        }
    };
    when(
        move || !kept.read().is_empty(),
        move || {
            view! {
                <section>
                    <h3>{t!("Your live games")}</h3>
                    <ul class="kept">{redrawn(move || list(kept.get().into_iter().map(row)))}</ul>
                </section>
            }
        },
    )
}
