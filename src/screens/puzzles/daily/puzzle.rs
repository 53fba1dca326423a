use leptos::prelude::*;
use nim_core::Link;
use nim_core::puzzles::{Puzzle, Tier};
use nim_core::teach::{Answer, Date, Phase};

use crate::components::{Button, CopyField, SharePage, Sparks};
use crate::erased::{maybe, memo, redrawn, when};
use crate::platform::address;
use crate::screens::Heading;
use crate::screens::exercise::{ExerciseView, Prompt};
use crate::screens::puzzles::kept_slate;
use crate::state::Learner;
use crate::words::{daily, t};

pub fn view(learner: Learner, date: Date, tier: Tier, aside: AnyView) -> AnyView {
    let slate = kept_slate(learner, Puzzle::Daily(date, tier), tier.exercise(date));
    let again = move || slate.answer(Answer::Afresh);
    let result = memo(move || learner.puzzles(|it| it.day(date, tier)));
    let share = move || {
        let text = move || {
            learner
                .puzzles(|it| daily::shared(it, date, &format!("{}/daily/{date}", address::base())))
        };
        view! {
            <p>{redrawn(move || daily::solved(result.get()))}</p>
            <CopyField label=t!("Your result") copy_label=t!("Copy your result") text=Signal::derive(text) />
        }
    };
    let onward = move || {
        let next =
            learner.puzzles(|it| Tier::ALL.into_iter().find(|&tier| !it.day(date, tier).solved))?;
        Some(
            view! { <a class="button" href=format!("#{}", super::address(Some(date), next))>{t!("Next: {puzzle}", puzzle = daily::tier(next))}</a> },
        )
    };
    let ending = move || {
        match slate.phase.get() {
        Phase::Solved => view! {
            <Sparks />
            {share()}
            <div class="actions">{maybe(onward())}<Button label=t!("Play again") class="quiet" on_press=again /></div>
        }
        .into_any(),
        _ => view! {
            <p>{t!("Hard got the better of you. This start can be won, so have another go.")}</p>
            <div class="actions">
                <Button label=t!("Try again") class="primary next once" on_press=again />
                <a class="button" href=format!("#/review/{}", Link::from(slate.attempt.read().game().clone()))>{t!("Review")}</a>
            </div>
        }
        .into_any(),
    }
    };
    let was_solved = move || result.get().solved && !slate.is_solved();
    let aside = view! { {when(was_solved, move || view! { <div class="result won">{share()}</div> })}{aside} };
    let head = view! { <Heading title=t!("Daily puzzle") /><SharePage /><span class="note">{daily::long_date(date)}</span> };
    let ask =
        t!("Everyone gets the same board. Beat Hard from here: only one first move can do it.");
    let prompt = Prompt { ask, tells_position: true, ..Prompt::default() };
    view! { <ExerciseView slate prompt head=head.into_any() class="daily" aside=aside.into_any()>{ending()}</ExerciseView> }.into_any()
}
