//! The workshop: write a rule, see its pattern, play it and keep it.

mod answer;
mod bench;
mod choices;
mod examples;
mod guess;
mod pattern;
mod range;
mod shelf;

use bench::{Bench, Field};
use leptos::prelude::*;
use nim_core::Rule;
use nim_core::written::Place;

use super::{DeadEnd, Heading};
use crate::components::{Alert, Choices};
use crate::erased::{maybe, memo, redrawn, when};
use crate::lazy::lazy_view;
use crate::route::Route;
use crate::state::Work;
use crate::words::{errors, t, written};

lazy_view! {
    part make;
    pub fn screens(fragment: RwSignal<String>) -> AnyView {
        super::routed(fragment, |route| {
            let Route::Workshop(link) = route else { return None };
            Some(Bench::open(&link).map_or_else(|error| view! { <DeadEnd cause=errors::link(&error) /> }.into_any(), workshop))
        })
    }
}

/// A line of notation. It is no prose for the keyboard to correct.
fn line_field(label: String, text: RwSignal<String>, on_type: Callback<()>) -> AnyView {
    let write = move |event| {
        text.set(event_target_value(&event));
        on_type.run(());
    };
    view! {
        <label class="field">
            <span>{label}</span>
            <input type="text" dir="ltr" autocomplete="off" autocapitalize="off" spellcheck="false" prop:value=move || text.get() on:input=write />
        </label>
    }
    .into_any()
}

/// The line that a refusal is about, with its place marked.
fn pointer(text: &str, Place { line, column }: Place) -> Option<AnyView> {
    let line: Vec<_> = text.lines().nth(line - 1)?.chars().chain([' ']).collect();
    let marked = column.map_or(0..line.len(), |column| column - 1..column);
    let [before, at, after] = [0..marked.start, marked.clone(), marked.end..line.len()]
        .map(|part| String::from_iter(line.get(part).unwrap_or_default()));
    Some(view! { <pre class="culprit" dir="ltr" aria-hidden="true">{before}<mark>{at}</mark>{after}</pre> }.into_any())
}

/// Enough for the text as it wraps on a phone.
fn rows(text: &str) -> usize {
    const PHONE_COLUMNS: usize = 34;
    text.lines().map(|line| line.chars().count() / PHONE_COLUMNS + 1).sum::<usize>().clamp(3, 11)
        + 1
}

fn workshop(bench: Bench) -> AnyView {
    let Bench { rules, start, rule, .. } = bench;
    let answer = answer::ask(bench);
    let refusal = memo(move || match (&*bench.read.read(), &*answer.read()) {
        (Err((field, refusal)), _) => Some((*field, refusal.clone())),
        (_, Work::Refused(refusal)) => Some((Field::Rules, refusal.clone())),
        _ => None,
    });
    let said = move |field| {
        memo(move || {
            refusal
                .get()
                .filter(|it| it.0 == field)
                .map(|it| written::refusal(&it.1))
                .unwrap_or_default()
        })
    };
    let culprit = move || pointer(&rules.read(), refusal.get()?.1.place?);
    let write = move |event| {
        rules.set(event_target_value(&event));
        bench.keep_draft();
    };
    let choose_rule = move |index: usize| {
        rule.set([Rule::Normal, Rule::Misere][index]);
        bench.keep_draft();
    };
    let is_busy = memo(move || *answer.read() == Work::Going);
    let is_sound = move || bench.read.read().is_ok();
    view! {
        <main class="page two-columns workshop">
            <section>
                <div class="page-head"><Heading title=t!("Make a game") /><a class="button quiet" href="rules/">{t!("How to write rules")}</a></div>
                {examples::view(bench)}
                {choices::view(bench)}
                <label class="field">
                    <span>{t!(context = "of a written game", "Rules")}</span>
                    <textarea dir="ltr" rows=move || rows(&rules.read()).to_string() autocomplete="off" autocapitalize="off" spellcheck="false" prop:value=move || rules.get() on:input=write></textarea>
                </label>
                {redrawn(move || maybe(culprit()))}
                <Alert text=said(Field::Rules) />
                {line_field(t!(context = "of a written game", "Start"), start, Callback::new(move |()| bench.keep_draft()))}
                <Alert text=said(Field::Start) />
                <Choices legend=t!("Rule") options=vec![t!("Last move wins"), t!("Last move loses")] chosen=Signal::derive(move || rule.get() as usize) on_choose=choose_rule />
            </section>
            <section>
                {answer::view(bench, answer)}
                {when(is_sound, move || pattern::view(bench, is_busy))}
                {guess::view(bench)}
                {range::view(bench)}
                {shelf::view(bench)}
            </section>
        </main>
    }
    .into_any()
}
