use leptos::prelude::*;
use nim_core::save::LessonMark;

use super::Dots;
use super::exercise::ExerciseView;
use crate::components::Button;
use crate::erased::{live, maybe};
use crate::platform::focus;
use crate::screens::{DeadEnd, Heading};
use crate::state::Learner;
use crate::words::course::{self, LESSONS, NIM_LESSONS, Shows};
use crate::words::notices;

#[component]
pub fn LessonScreen(learner: Learner, number: u32) -> impl IntoView {
    let Some(lesson) = course::lesson(number) else {
        return view! { <DeadEnd cause=notices::no_such_page(&format!("/learn/{number}")) /> }
            .into_any();
    };
    let total = lesson.steps.len();
    let saved =
        learner.peek(|progress| progress.lessons.get(&number).map_or(0, |mark| mark.step as usize));
    let index = RwSignal::new(saved.min(total - 1));
    let go_to = move |step: usize| {
        index.set(step);
        focus::start_at(".ask");
    };
    live(move || {
        let at = index.get();
        let (step, is_last) = (lesson.steps[at], at + 1 == total);
        let head = view! {
            <Heading title=format!("{number}. {}", lesson.title) />
            <Dots filled=at + 1 total label=format!("Step {} of {total}", at + 1) />
            {maybe((at > 0).then(|| view! { <Button label="‹" name="Previous step".into() class="quiet" on_press=move || go_to(at - 1) /> }))}
        }
        .into_any();
        let onward = move || {
            learner.update(|progress| {
                let mark = progress.lessons.entry(number).or_default();
                *mark = LessonMark {
                    step: if is_last { 0 } else { at as u32 + 1 },
                    done: mark.done || is_last,
                };
            });
            if is_last {
                let (href, label) = after_lesson(number);
                view! { <a class="button primary next once" href=href>{label}</a> }.into_any()
            } else {
                view! { <Button label="Next" class="primary next once" on_press=move || go_to(at + 1) /> }.into_any()
            }
        };
        view! {
            <ExerciseView
                game=step.game()
                task=step.task
                shows=step.shows
                knows_table={step.shows >= Shows::Digits}
                ask=step.ask
                then=step.then
                options=step.options
                head
            >
                {onward()}
            </ExerciseView>
        }
    })
}

fn after_lesson(number: u32) -> (String, &'static str) {
    match number as usize {
        NIM_LESSONS => ("#/learn".into(), "On to practice and the final test"),
        last if last == LESSONS.len() => ("#/games".into(), "Try the other games"),
        _ => (format!("#/learn/{}", number + 1), "Next lesson"),
    }
}
