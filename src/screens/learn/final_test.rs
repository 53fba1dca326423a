use leptos::prelude::*;
use nim_core::notation::Link;
use nim_core::teach::{Exam, ExamState};
use nim_core::{Move, Player};

use super::Dots;
use crate::components::{Board, Button, Picker, Status};
use crate::erased::{effect, live, memo};
use crate::platform::{entropy, focus};
use crate::screens::Heading;
use crate::state::{Learner, Scene, Stage, let_computer_play};
use crate::words::{feedback, play};

/// Five games against Hard. Every move is saved, so a reload is neither a loss nor an undo.
#[component]
pub fn FinalTestScreen(learner: Learner) -> impl IntoView {
    let resumed = learner
        .peek(|progress| progress.exam.clone())
        .unwrap_or_else(|| Exam::new(&mut entropy::rng()));
    let (game, exam) = (RwSignal::new(resumed.game.clone()), RwSignal::new(resumed));
    let change = move |change: &dyn Fn(&mut Exam)| {
        exam.update(change);
        let now = exam.get_untracked();
        game.set(now.game.clone());
        learner.update(|progress| {
            progress.best_streak = progress.best_streak.max(now.wins() as u32);
            progress.exam = Some(now);
        });
    };
    let state = memo(move || exam.read().state());
    let make = move |mv: Move| change(&|exam| drop(exam.game.play(mv)));
    let scene =
        memo(move || Scene { frozen: state.get() != ExamState::Playing, ..Scene::default() });
    let stage = Stage::new(game, scene, Callback::new(make));
    let_computer_play(stage, make);
    effect(move || {
        if game.read().winner().is_some() {
            focus::soon(".next");
        }
    });

    let start = move |label: &'static str, first| {
        let choose = move || {
            change(&|exam| exam.choose_start(first));
            focus::soon("button.heap");
        };
        view! { <Button label class="once" on_press=choose /> }
    };
    let advance = move |label: &'static str, class| {
        let deal = move || {
            change(&|exam| exam.advance(&mut entropy::rng()));
            focus::start_at(".ask");
        };
        view! { <Button label class on_press=deal /> }
    };
    let controls = move || {
        let actions = match state.get() {
            ExamState::Playing => return view! { <Picker stage /> }.into_any(),
            ExamState::Choosing => view! { {start("Go first", Player::One)}{start("Go second", Player::Two)} }.into_any(),
            ExamState::Won => advance("Next game", "primary next once").into_any(),
            ExamState::Passed => view! {
                <a class="button primary next" href="#/learn/8">"One more lesson"</a>
                {advance("Sit it again", "once")}
            }
            .into_any(),
            ExamState::Failed => view! {
                {advance("Start again", "primary next once")}
                <a class="button" href=format!("#/review/{}", Link::from(game.get_untracked()))>"Review the game"</a>
            }
            .into_any(),
        };
        view! { <div class="result"><p>{feedback::exam_state(&exam.read_untracked())}</p><div class="actions">{actions}</div></div> }.into_any()
    };
    let status = move || {
        match state.get() {
        ExamState::Choosing => view! {
            <div class="status"><p class="ask" tabindex="-1"><strong>{play::rule(game.read().position())}</strong></p></div>
        }
        .into_any(),
        _ => view! { <Status stage /> }.into_any(),
    }
    };
    let dots = move || {
        let filled = exam.read().wins();
        view! { <Dots filled total=Exam::GAMES label=format!("{filled} of {} won", Exam::GAMES) /> }
    };
    view! {
        <main class="stage study exam">
            <div class="tabletop">
                <div class="study-head"><Heading title="The final test" />{live(dots)}</div>
                {live(status)}
                <Board stage />
                {live(controls)}
            </div>
            <p class="sidebar note">
                "Win five games in a row against Hard: three normal and two misère, in any order. \
                 You choose who starts, so every one can be won. There is no table, hint or undo."
            </p>
        </main>
    }
}
