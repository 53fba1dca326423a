//! What the front page offers next: another level, the daily puzzle, and the rules.

use leptos::prelude::*;
use nim_core::save::Score;
use nim_core::session::Event;
use nim_core::{Opponent, Setup};

use crate::components::{Button, Sheet, close_sheet};
use crate::erased::{attr, list, redrawn, when};
use crate::lazy::{lazy_value, lazy_view};
use crate::state::{Learner, Session};
use crate::words::{daily, play, t};

/// The same start against someone else.
pub fn play_against(session: Session, opponent: Opponent) {
    let setup = session.game.read_untracked().setup().clone();
    if setup.opponent != opponent {
        session.send(Event::Start(Setup { opponent, ..setup }));
    }
}

#[component]
pub fn Levels(session: Session) -> impl IntoView {
    let level = move |opponent: Opponent| {
        let is_chosen = move || (session.game.read().setup().opponent == opponent).to_string();
        view! {
            <button type="button" id=opponent.key() {..attr("aria-pressed", is_chosen)} on:click=move |_| play_against(session, opponent)>
                {play::opponent(opponent).text()}
            </button>
        }
    };
    view! { <div class="levels" role="group" aria-label=t!("Opponent")>{list(Opponent::ALL.map(level))}</div> }
}

lazy_value! {
    part play;
    const STANDING: Lazy<fn() -> AnyView> = standing;
}

fn standing() -> AnyView {
    let learner = Learner::new();
    redrawn(move || {
        let (progress, today) = (learner.progress.read(), learner.today.get());
        match (progress.day(today).solved, progress.streak(today)) {
            (_, 0) => t!("New today"),
            (true, days) => t!("Solved · {streak}", streak = daily::streak(days)),
            (false, days) => t!("New today · {streak}", streak = daily::streak(days)),
        }
    })
}

#[component]
pub fn DailyLine() -> impl IntoView {
    let has_progress = Learner::has_begun();
    let standing = move || match has_progress.then(|| STANDING.get()).flatten() {
        Some(standing) => untrack(standing),
        None => t!("New today").into_any(),
    };
    view! { <a class="summary" href="#/daily"><strong>{t!("Daily puzzle")}</strong>" "<span>{redrawn(standing)}</span></a> }
}

/// Until a first move has ever been made, it stands where the last move will be told.
#[component]
pub fn HowToPlay(session: Session) -> impl IntoView {
    let is_open = RwSignal::new(false);
    let is_new_here = move || {
        let state = session.state.read();
        let game = &state.link.game;
        state.score == Score::default()
            && state.games.going().next().is_none()
            && game.history().is_empty()
            && game.position().sizes_are_values()
    };
    view! {
        {when(is_new_here, move || view! { <Button id="rules" label=t!("How to play") class="how-to-play" on_press=move || is_open.set(true) /> })}
        {when(move || is_open.get(), move || rules(session, is_open))}
    }
}

lazy_view! {
    part play;
    fn rules(session: Session, is_open: RwSignal<bool>) -> AnyView {
        view! { <RulesSheet session is_open /> }.into_any()
    }
}

#[component]
fn RulesSheet(session: Session, is_open: RwSignal<bool>) -> impl IntoView {
    view! {
        <Sheet title=t!("How to play") class="rules" on_close=move || is_open.set(false)>
            <ol>
                <li>{t!("Two players take turns.")}</li>
                <li>{t!("On your turn, choose one heap and take as many of its matches as you like. Tap the heap and then a number, or sweep a finger along the matches.")}</li>
                <li>{play::rule(session.game.read_untracked().position())}</li>
            </ol>
            <div class="actions">
                <Button label=t!(context = "starts a game", "Play") class="primary" on_press=close_sheet />
                {when(move || session.help.get(), || view! { <a class="button" href="guide/">{t!("How to win")}</a> })}
            </div>
        </Sheet>
    }
}
