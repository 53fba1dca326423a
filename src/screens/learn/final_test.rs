use leptos::prelude::*;
use nim_core::Link;
use nim_core::session::{Study, TestStep};
use nim_core::teach::{Exam, ExamState};

use crate::components::{Button, Dots};
use crate::erased::{maybe, memo, redrawn};
use crate::platform::{clock, entropy, focus};
use crate::screens::Heading;
use crate::screens::exercise::{ExerciseView, Slate};
use crate::state::Learner;
use crate::words::{feedback, t};

/// Five games against Hard. Every move is saved, so a reload is neither a loss nor an undo.
#[component]
pub fn FinalTestScreen(learner: Learner) -> impl IntoView {
    let first = Exam::new(&mut entropy::rng());
    let exam = memo(move || learner.progress.read().exam.as_ref().unwrap_or(&first).clone());
    let send =
        move |step| learner.send(Study::Test(Box::new(exam.get_untracked()), step, clock::today()));
    let attempt = memo(move || exam.read().attempt().clone());
    let slate = Slate::new(attempt, Callback::new(move |answer| send(TestStep::Answer(answer))));
    let advance = move |label: String, class| {
        let deal = move || {
            send(TestStep::Advance(entropy::rng()));
            focus::start_at(".ask");
        };
        view! { <Button label class on_press=deal /> }
    };
    let actions = move || {
        let actions = match exam.read().state() {
            ExamState::Going => return None,
            ExamState::Won => advance(t!("Next game"), "primary next once").into_any(),
            ExamState::Passed => view! {
                <a class="button primary next" href="#/learn/8">{t!("More lessons")}</a>
                <a class="button" href="#/certificate">{t!("Your certificate")}</a>
                {advance(t!("Sit it again"), "once")}
            }
            .into_any(),
            ExamState::Failed => view! {
                {advance(t!("Start again"), "primary next once")}
                <a class="button" href=format!("#/review/{}", Link::from(attempt.read().game().clone()))>{t!("Review the game")}</a>
            }
            .into_any(),
        };
        Some(view! { <div class="actions">{actions}</div> })
    };
    let dots = move || {
        let filled = exam.read().wins();
        view! { <Dots filled total=Exam::GAMES label=t!("{won} of {total} won", won = filled, total = Exam::GAMES) /> }
    };
    let head = view! { <Heading title=t!("The final test") />{redrawn(dots)} }.into_any();
    let terms =
        t!("Win five games in a row against Hard: three normal and two misère, in any order. \
        You choose who starts, so every one can be won. There is no table, hint or undo.");
    view! {
        <ExerciseView slate head class="exam" aside=view! { <p class="note">{terms}</p> }.into_any()>
            <p>{feedback::exam_state(&exam.read())}</p>
            {maybe(actions())}
        </ExerciseView>
    }
}
