use leptos::prelude::*;
use nim_core::Link;
use nim_core::session::Study;
use nim_core::teach::{Answer, Date, Phase};

use crate::components::{Button, CopyField, SharePage, Sparks};
use crate::erased::{memo, redrawn, when};
use crate::platform::address;
use crate::screens::Heading;
use crate::screens::exercise::{ExerciseView, Prompt, Slate};
use crate::state::Learner;
use crate::words::{daily, t};

#[component]
pub fn Puzzle(learner: Learner, date: Date, aside: AnyView) -> impl IntoView {
    let attempt = memo(move || learner.progress.read().try_at(date));
    let send =
        move |answer| learner.send(Study::Daily(date, Box::new(attempt.get_untracked()), answer));
    let slate = Slate::new(attempt, Callback::new(send));
    let again = move || send(Answer::Afresh);
    let result = memo(move || learner.progress.read().day(date));
    let share = move || {
        let text =
            move || daily::shared(result.get(), &format!("{}/daily/{date}", address::base()));
        view! {
            <p>{redrawn(move || daily::solved(result.get()))}</p>
            <CopyField label=t!("Your result") copy_label=t!("Copy your result") text=Signal::derive(text) />
        }
    };
    let ending = move || {
        match slate.phase.get() {
        Phase::Solved => view! {
            <Sparks />
            {share()}
            <Button label=t!("Play again") class="quiet" on_press=again />
        }
        .into_any(),
        _ => view! {
            <p>{t!("Hard got the better of you. This start can be won, so have another go.")}</p>
            <div class="actions">
                <Button label=t!("Try again") class="primary next once" on_press=again />
                <a class="button" href=format!("#/review/{}", Link::from(attempt.read().game().clone()))>{t!("Review")}</a>
            </div>
        }
        .into_any(),
    }
    };
    let was_solved = move || result.get().solved && !slate.is_solved();
    let aside = view! { {when(was_solved, move || view! { <div class="result won">{share()}</div> })}{aside} };
    let head = view! { <Heading title=t!("Daily puzzle") /><SharePage /><span class="note">{daily::long_date(date)}</span> };
    let ask =
        t!("Everyone gets the same heaps. Beat Hard from here: only one first move can do it.");
    view! {
        <ExerciseView slate prompt=Prompt { ask, ..Prompt::default() } head=head.into_any() class="daily" aside=aside.into_any()>
            {ending()}
        </ExerciseView>
    }
}
