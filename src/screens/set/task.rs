//! One task of a set.

use leptos::prelude::*;
use nim_class::{Source, Task};
use nim_core::Player;
use nim_core::teach::{Answer, Attempt, Phase, Question};

use super::{head, invention, investigation, next_button};
use crate::components::{Button, Dots};
use crate::course::{self, Shows};
use crate::erased::{memo, redrawn};
use crate::platform::{focus, page};
use crate::screens::exercise::{ExerciseView, Prompt, Slate};
use crate::state::Sitting;
use crate::words::{Sides, class as words, play, t};

pub fn screen(sitting: Sitting, at: usize, task: Task) -> AnyView {
    let (first, total) = (sitting.mark(at).solved(), task.exercises().len());
    let prompt = match task.source() {
        Source::Inquiry => return investigation::screen(sitting, at, task),
        Source::Invention => return invention::screen(sitting, at, task.note()),
        _ if task.question().is_some_and(Question::is_played_out) => {
            return game(
                sitting,
                at,
                &task,
                0,
                Callback::new(move |()| sitting.place.task.set(at + 1)),
                ().into_any(),
            );
        }
        Source::Game { .. } | Source::Level(_) => task
            .exercises()
            .iter()
            .map(|it| Prompt {
                tells_position: false,
                ..Prompt::of_puzzle(&Attempt::new(it.clone()))
            })
            .collect(),
        Source::Lesson(number) => {
            course::lesson(number).iter().flat_map(|it| it.steps).map(Prompt::of_step).collect()
        }
        Source::Practice(practice) => vec![Prompt::of_skill(practice.skill, Shows::Digits); total],
    };
    let index = RwSignal::new(first);
    redrawn(move || {
        let step = index.get();
        untrack(|| {
            let Some(prompt) = prompt.get(step).cloned() else { return done(sitting, at, &task) };
            let prompt = Prompt { note: task.note().into(), ..prompt };
            let onward = move || match untrack(|| sitting.mark(at).solved()) {
                solved if solved == total => sitting.place.task.set(at + 1),
                solved => index.set(solved),
            };
            let dots = view! { <Dots filled=step + 1 total label=t!("Step {step} of {total}", step = step + 1, total) /> };
            let (slate, head) =
                (slate(sitting, at, &task, step), view! { {head(sitting, at)}{dots} }.into_any());
            view! { <ExerciseView slate prompt head follows_another={step > first}>{next_button(onward)}</ExerciseView> }.into_any()
        })
    })
}

fn slate(sitting: Sitting, at: usize, task: &Task, step: usize) -> Slate {
    let fresh = Attempt::new(task.exercises()[step].clone());
    let attempt = memo(move || sitting.mark(at).attempts.get(step).unwrap_or(&fresh).clone());
    let is_one_of_several = task.source() == Source::Inquiry;
    let note = move |answer| {
        let attempt = attempt.get_untracked();
        // A hand-in begins every game by saying who starts, and keeps one game apart from the last.
        let opener = match attempt.question() {
            Question::PlayPartner => Some(Answer::Start(Player::One)),
            _ => is_one_of_several.then_some(Answer::Afresh),
        };
        keep(
            sitting,
            at,
            opener.filter(|_| attempt.answers().is_empty()).into_iter().chain([answer]).collect(),
        );
    };
    Slate::new(attempt, Callback::new(note))
}

pub fn keep(sitting: Sitting, at: usize, answers: Vec<Answer>) {
    if !sitting.note(at, answers) {
        page::notify_once(&t!("Your hand-in is full, and can hold no more moves. Hand it in now."));
    }
}

/// One of a task's games, played to its end.
pub fn game(
    sitting: Sitting,
    at: usize,
    task: &Task,
    step: usize,
    onward: Callback<()>,
    aside: AnyView,
) -> AnyView {
    let (slate, binary) =
        (slate(sitting, at, task, step), task.source() == Source::Game { binary: true });
    let onward = move || onward.run(());
    let retry = move || {
        slate.take_back();
        focus::start_at(".ask");
    };
    let said = move || {
        let game = slate.attempt.read().game().clone();
        let actions = match slate.phase.get() {
            Phase::Choosing => {
                return view! { <p>{t!("Beat the computer at its best. Who should start?")}</p> }
                    .into_any();
            }
            Phase::Lost => view! {
                <Button label=t!("Try again") class="primary next once" on_press=retry />
                <Button label=t!("Next") class="once" on_press=onward />
            }
            .into_any(),
            _ => next_button(onward),
        };
        view! { <p>{play::ending(&game, &Sides::of(&game))}</p><div class="actions">{actions}</div> }.into_any()
    };
    let (shows, class) =
        if binary { (Shows::Verdict, "set-task") } else { (Shows::Heaps, "set-task exam") };
    let prompt = Prompt { shows, note: task.note().into(), ..Prompt::default() };
    view! { <ExerciseView slate prompt class aside head=head(sitting, at)>{said()}</ExerciseView> }
        .into_any()
}

fn done(sitting: Sitting, at: usize, task: &Task) -> AnyView {
    view! {
        <main class="page narrow">
            <div class="study-head">{head(sitting, at)}</div>
            <p>{words::task(task)}</p>
            <p class="feedback right">{words::mark(&sitting.mark(at))}</p>
            <div class="actions">{next_button(move || sitting.place.task.set(at + 1))}</div>
        </main>
    }
    .into_any()
}
