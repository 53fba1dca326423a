//! The solver: any position, who wins it, and every winning move. It saves and scores nothing.

mod answer;
mod beside;
mod large;
mod query;
mod surveys;

use answer::Answer;
use leptos::prelude::*;
use nim_core::{Game, Link, Opponent, Player, Setup};
use query::Query;

use super::{DeadEnd, Heading};
use crate::boards::{Board, Picker, Table};
use crate::components::{Button, SharePage};
use crate::editor;
use crate::erased::{Memo, effect, memo, when};
use crate::lazy::lazy_view;
use crate::platform::clock;
use crate::route::Route;
use crate::state::{Scene, Stage, address_of};
use crate::words::{Sides, t};

const MOST_BESIDE: usize = nim_core::limits::MAX_HEAPS;

lazy_view! {
    part solve;
    pub fn screens(fragment: RwSignal<String>) -> AnyView {
        super::routed(fragment, |route| {
            let Route::Solver(link) = route else { return None };
            Some(open(&link))
        })
    }
}

/// Games side by side are joined by `~`.
fn open(links: &str) -> AnyView {
    let mut links = links.rsplit('~');
    let opened = Query::open(links.next().unwrap_or_default()).and_then(|query| {
        let beside = links.take(MOST_BESIDE).map(|link| Ok(query::read(link)?.position().clone()));
        query.beside.set(beside.collect::<Result<Vec<_>, String>>()?.into_iter().rev().collect());
        Ok(query)
    });
    opened.map_or_else(
        |cause| view! { <DeadEnd cause /> }.into_any(),
        |query| view! { <Solver query /> }.into_any(),
    )
}

/// The position as a game of its own, with the visitor to move.
fn to_play(game: &Game) -> Option<String> {
    let start = game.position().afresh().filter(|start| !start.is_over())?;
    // Where each side has its own pieces, the second side's would be the computer's.
    let first = start.start().first;
    let opponent = if first == Player::One { Opponent::default() } else { Opponent::Friend };
    let fresh = Game::new(Setup { start, opponent, first });
    Some(format!("#{}", address_of(&Link::from(fresh))))
}

/// The game for the board. A newly typed one is drawn after its answer, which need not wait for it.
fn drawn_later(game: Memo<Game>) -> Memo<Game> {
    let drawn = RwSignal::new(game.get_untracked());
    let mut pending = None;
    effect(move || {
        pending.take();
        let next = game.get();
        if next.setup() == drawn.read_untracked().setup() {
            drawn.set(next);
        } else {
            pending = Some(clock::after(0, move || drop(drawn.try_set(next))));
        }
    });
    memo(move || drawn.get())
}

#[component]
fn Solver(query: Query) -> impl IntoView {
    let Query { game, draft, .. } = query;
    let scene = memo(|| Scene { bundled: true, ..Scene::default() });
    let sides = memo(move || {
        let names = [(); 2].map(|()| t!("The player to move"));
        Sides { names, ..Sides::of(&game.read()) }
    });
    let stage = Stage::with_sides(game, sides, scene, Callback::new(move |mv| query.play(mv)));
    let board = stage.showing(drawn_later(game));
    let is_sound = move || draft.problem.read().is_none();
    let oversized = memo(move || draft.oversized());
    let (cause, is_alone) = (draft.refusal(), move || query.beside.read().is_empty());
    let is_large = move || oversized.read().is_some() && is_alone();
    let refusal = memo(move || if is_large() { String::new() } else { cause.get() });
    let can_add =
        move || game.read().position().adds_up() && query.beside.read().len() < MOST_BESIDE;
    effect(move || {
        oversized
            .read()
            .iter()
            .for_each(|start| query.write_address(start.to_string().replace(' ', "-")))
    });
    let play_link = memo(move || to_play(&game.read()));
    view! {
        <main class="stage solver">
            <div class="question">
                <div class="study-head"><Heading title=t!("Solver") /><SharePage />{editor::game_choice(draft)}</div>
                {beside::cards(query)}
                {editor::fields(draft, refusal)}
                {editor::rule_choice(draft)}
                {editor::mover_choice(draft)}
                {editor::by_hand_on_request(draft)}
            </div>
            {when(move || is_sound() && is_alone(), move || view! { <Answer stage /> })}
            {when(move || is_sound() && !is_alone(), move || beside::answer(query))}
            {when(is_large, move || large::view(oversized))}
            <div class="tabletop">
                {when(is_sound, move || view! {
                    <Board stage=board />
                    <Picker stage=board />
                    <div class="toolbar">
                        {when(move || query.can_undo(), move || view! { <Button label=t!("Undo") on_press=move || query.undo() /> })}
                        {when(can_add, move || view! { <Button label=t!("Add another game") on_press=move || query.set_aside() /> })}
                        {when(move || play_link.read().is_some() && is_alone(), move || view! {
                            <a class="button" href=move || play_link.get()>{t!("Play from here")}</a>
                        })}
                    </div>
                })}
            </div>
            <div class="reason">{when(move || is_sound() && is_alone(), move || view! { <Table stage /> })}{surveys::view(query)}</div>
        </main>
    }
}
