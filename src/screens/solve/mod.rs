//! The solver: any position, who wins it, and every winning move. It saves and scores nothing.

mod answer;
mod query;

use answer::Answer;
use leptos::prelude::*;
use nim_core::{Game, Link, Opponent, Player, Registry, Setup};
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
use crate::words::{Sides, errors, t};

lazy_view! {
    part solve;
    pub fn screens(fragment: RwSignal<String>) -> AnyView {
        super::routed(fragment, |route| {
            let Route::Solver(link) = route else { return None };
            Some(open(&link))
        })
    }
}

fn open(link: &str) -> AnyView {
    let cause = match Registry::ALL.read_link(link).map(Option::unwrap_or_default) {
        Ok(link) if link.help => {
            return view! { <Solver query=Query::new(&link.game) /> }.into_any();
        }
        Ok(_) => t!("This game was shared with the help left out, so the solver does not open it."),
        Err(error) => errors::link(&error),
    };
    view! { <DeadEnd cause /> }.into_any()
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
    let play_link = memo(move || to_play(&game.read()));
    view! {
        <main class="stage solver">
            <div class="question">
                <div class="study-head"><Heading title=t!("Solver") /><SharePage />{editor::game_choice(draft)}</div>
                {editor::fields(draft)}
                {editor::rule_choice(draft)}
                {editor::mover_choice(draft)}
                {editor::by_hand_on_request(draft)}
            </div>
            {when(is_sound, move || view! { <Answer stage /> })}
            <div class="tabletop">
                {when(is_sound, move || view! {
                    <Board stage=board />
                    <Picker stage=board />
                    <div class="toolbar">
                        {when(move || query.can_undo(), move || view! { <Button label=t!("Undo") on_press=move || query.undo() /> })}
                        {when(move || play_link.read().is_some(), move || view! {
                            <a class="button" href=move || play_link.get()>{t!("Play from here")}</a>
                        })}
                    </div>
                })}
            </div>
            <div class="reason">{when(is_sound, move || view! { <Table stage /> })}</div>
        </main>
    }
}
