//! Naming a game, and the games and drafts that are kept.

use leptos::prelude::*;
use nim_core::notation::tidy_name;
use nim_core::save::{MadeGame, MadeGames};

use super::bench::Bench;
use crate::components::{Alert, Button, FieldForm, Folded, Guarded};
use crate::erased::{list, memo, redrawn, when};
use crate::platform::focus;
use crate::state::made;
use crate::words::t;

const DRAFT_CHARS: usize = 40;

pub fn view(bench: Bench) -> AnyView {
    let (said, trouble) = (RwSignal::new(String::new()), RwSignal::new(String::new()));
    let save = move || {
        let name = tidy_name(&bench.name.read_untracked());
        let outcome = match name.is_empty() {
            true => Err(t!("Give the game a name first.")),
            false if bench.keep_as(name.clone()) => Ok(t!("“{name}” is among your games.", name)),
            false => Err(t!(
                "You have {most} games, which is the most. Delete one first.",
                most = MadeGames::MOST_NAMED
            )),
        };
        said.set(outcome.clone().unwrap_or_default());
        trouble.set(outcome.err().unwrap_or_default());
    };
    let games = memo(made::all);
    view! {
        <FieldForm label=t!("Name of the game") action=t!("Save") typed=bench.name on_submit=save />
        <p class="note" aria-live="polite">{redrawn(move || said.get())}</p>
        <Alert text=memo(move || trouble.get()) />
        {when(move || !games.read().all().is_empty(), move || view! {
            <Folded title=t!("Your games and drafts")>
                <ul class="shelf">{redrawn(move || list(games.read().all().iter().map(|game| row(bench, game.clone()))))}</ul>
            </Folded>
        })}
    }
    .into_any()
}

fn row(bench: Bench, game: MadeGame) -> AnyView {
    let opening = String::from_iter(
        game.rules
            .trim_start_matches(['#', ' '])
            .lines()
            .next()
            .unwrap_or("")
            .chars()
            .take(DRAFT_CHARS),
    );
    let name =
        if game.name.is_empty() { t!("Draft: {opening}", opening) } else { game.name.clone() };
    let (id, question) = (game.id, t!("Delete “{name}” from this browser?", name));
    let open = move || {
        bench.take_up(game.clone());
        focus::soon(".workshop textarea");
    };
    view! {
        <li>
            <Button label=name.clone() class="quiet" on_press=open />
            <Guarded label=t!("Delete {name}", name) short="×" question=move || question.clone() on_confirm=move || made::remove(id) />
        </li>
    }
    .into_any()
}
