use leptos::prelude::*;
use nim_core::session::Study;

use crate::components::{Button, Dots, SharePage};
use crate::course::{self, LESSONS, NIM_LESSONS};
use crate::erased::{maybe, redrawn};
use crate::platform::address;
use crate::screens::exercise::{ExerciseView, Prompt, Slate};
use crate::screens::{DeadEnd, Heading};
use crate::state::Learner;
use crate::words::{notices, t};

#[component]
pub fn LessonScreen(learner: Learner, number: u32, step: Option<u32>) -> impl IntoView {
    let Some(lesson) = course::lesson(number) else {
        return view! { <DeadEnd cause=notices::no_such_page(&format!("/learn/{number}")) /> }
            .into_any();
    };
    let total = lesson.steps.len();
    let saved =
        move || learner.progress.read_untracked().lessons.get(&number).copied().unwrap_or_default();
    let index = RwSignal::new(
        (step.map_or(saved().step, |it| it.saturating_sub(1)) as usize).min(total - 1),
    );
    let has_stepped = StoredValue::new(false);
    let go_to = move |step: usize| {
        has_stepped.set_value(true);
        index.set(step);
        address::replace(format!("/learn/{number}/{}", step + 1));
    };
    redrawn(move || {
        let at = index.get();
        let (step, is_last) = (lesson.steps[at], at + 1 == total);
        let has_been_further = saved().done || saved().step as usize > at;
        let head = view! {
            <Heading title=t!("{number}. {title}", number, title = lesson.title) />
            <SharePage />
            <Dots filled=at + 1 total label=t!("Step {step} of {total}", step = at + 1, total) />
            {maybe((at > 0).then(|| view! { <Button label="‹" name=t!("Previous step") class="quiet back" on_press=move || go_to(at - 1) /> }))}
            {maybe((has_been_further && !is_last).then(|| view! { <Button label="›" name=t!("Next step") class="quiet" on_press=move || go_to(at + 1) /> }))}
        }
        .into_any();
        let onward = move || {
            learner.send(Study::StepSolved { lesson: number, step: at as u32, is_last });
            if is_last {
                let (href, label) = after_lesson(number);
                view! { <a class="button primary next once" href=href>{label}</a> }.into_any()
            } else {
                view! { <Button label=t!("Next") class="primary next once" on_press=move || go_to(at + 1) /> }.into_any()
            }
        };
        let (slate, prompt) = (Slate::blank(step.exercise()), Prompt::of_step(&step));
        view! {
            <ExerciseView slate prompt head follows_another=has_stepped.get_value()>{onward()}</ExerciseView>
            <aside class="further"><a href=format!("guide/#{}", lesson.section)>{t!("Read about this in the guide")}</a></aside>
        }
    })
}

fn after_lesson(number: u32) -> (String, String) {
    match number as usize {
        NIM_LESSONS => ("#/learn".into(), t!("On to practice and the final test")),
        last if last == LESSONS.len() => ("#/games".into(), t!("Try the other games")),
        _ => (format!("#/learn/{}", number + 1), t!("Next lesson")),
    }
}
