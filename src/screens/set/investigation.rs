//! A pupil looks for a pattern, says it, and tests it. Nothing here tells them the answer.

use leptos::prelude::*;
use nim_class::{MAX_NOTE_CHARS, Task};
use nim_core::teach::Answer;

use super::head;
use super::task::{game, keep};
use crate::components::{Alert, Button};
use crate::erased::{maybe, memo, redrawn};
use crate::platform::focus;
use crate::screens::exercise::{Prompt, Survey};
use crate::state::Sitting;
use crate::words::t;

pub fn screen(sitting: Sitting, at: usize, task: Task) -> AnyView {
    // Which of the larger starts is on the board, if any.
    let (test, total) = (RwSignal::new(None), task.exercises().len());
    let onward = move |is_leaving: bool| match untrack(|| sitting.mark(at).solved()) {
        solved if solved == total || is_leaving && test.get_untracked() == Some(solved) => {
            sitting.place.task.set(at + 1)
        }
        solved => test.set(Some(solved)),
    };
    redrawn(move || {
        let step = test.get();
        focus::start_at("main h2");
        untrack(|| {
            let Some(step) = step else {
                return survey(sitting, at, &task, Callback::new(move |()| onward(false)));
            };
            let aside = view! {
                <p class="note">{t!("Test {step} of {total}. Your rule:", step = step + 1, total)}" "<q dir="auto">{sitting.mark(at).text}</q></p>
                <Button label=t!("Back to the starts") class="quiet" on_press=move || test.set(None) />
            };
            game(sitting, at, &task, step, Callback::new(move |()| onward(true)), aside.into_any())
        })
    })
}

fn survey(sitting: Sitting, at: usize, task: &Task, onward: Callback<()>) -> AnyView {
    let (guesses, trouble) = (memo(move || sitting.mark(at).guesses), RwSignal::new(String::new()));
    let on_guess =
        Callback::new(move |(size, first)| keep(sitting, at, vec![Answer::Guess(size, first)]));
    let write = move |event| {
        trouble.set(String::new());
        keep(sitting, at, vec![Answer::Text(event_target_value(&event))]);
    };
    let test = move || match untrack(|| sitting.mark(at).text.is_empty()) {
        true => trouble.set(t!("Write your rule first.")),
        false => onward.run(()),
    };
    let mark = sitting.mark(at);
    let label = if mark.solved() == mark.total { t!("Next") } else { t!("Test my rule") };
    let prompt = Prompt {
        ask: t!("Play some starts, and mark who wins each. Is there a pattern?"),
        note: task.note().into(),
        ..Prompt::default()
    };
    maybe(task.inquiry().cloned().map(|inquiry| {
        view! {
            <Survey inquiry guesses on_guess prompt head=head(sitting, at)>
                <label class="field">
                    <span>{t!("Your rule, in a sentence")}</span>
                    <textarea dir="auto" rows="2" maxlength=MAX_NOTE_CHARS.to_string() prop:value=mark.text on:input=write></textarea>
                </label>
                <Alert text=memo(move || trouble.get()) />
                <Button label class="primary" on_press=test />
            </Survey>
        }
    }))
}
