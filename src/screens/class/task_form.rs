//! The fields that describe one task.

use leptos::prelude::*;
use nim_class::{MAX_PROBLEMS, Practice, Task};
use nim_core::teach::{Drill, Skill};
use nim_core::{Position, Registry, Rule, Start};

use super::select;
use crate::components::{Button, Choices};
use crate::course::{LESSONS, exercises as course};
use crate::erased::{maybe, memo, redrawn};
use crate::games::{self};
use crate::platform::entropy;
use crate::words::class::refusals;
use crate::words::{errors, feedback, play, t};

/// Is given a task, or the reason that the fields make none.
type Add = Callback<Result<Task, String>>;

pub fn text_field(label: String, text: RwSignal<String>) -> AnyView {
    view! {
        <label class="field">
            <span>{label}</span>
            <input type="text" dir="auto" autocomplete="off" spellcheck="false" prop:value=move || text.get() on:input=move |event| text.set(event_target_value(&event)) />
        </label>
    }
    .into_any()
}

fn choose(
    label: String,
    options: impl Iterator<Item = String>,
    chosen: RwSignal<usize>,
) -> AnyView {
    select(
        label,
        options.collect(),
        chosen.get_untracked(),
        Callback::new(move |it| chosen.set(it)),
    )
}

fn switch(label: String, is_on: RwSignal<bool>) -> AnyView {
    view! {
        <label class="switch">
            <input type="checkbox" prop:checked=move || is_on.get() on:change=move |event| is_on.set(event_target_checked(&event)) />
            {label}
        </label>
    }
    .into_any()
}

fn adder(add: Add, task: impl Fn() -> Result<Task, String> + Send + Sync + 'static) -> AnyView {
    view! { <Button label=t!("Put it in the set") on_press=move || add.run(untrack(&task)) /> }
        .into_any()
}

pub fn task_form(add: Add) -> AnyView {
    let kind = RwSignal::new(0);
    let group = memo(move || kind.get().max(1));
    let fields = move || match group.get() {
        1 => untrack(|| game_fields(add, kind)),
        2 => untrack(|| lesson_fields(add)),
        _ => untrack(|| practice_fields(add)),
    };
    view! {
        <div class="task-form">
            <Choices
                legend=t!("A task")
                options=vec![t!("Beat Hard"), t!("For two"), t!("Lesson"), t!("Practice")]
                chosen=kind
                on_choose=move |index: usize| kind.set(index)
            />
            {redrawn(fields)}
        </div>
    }
    .into_any()
}

fn game_fields(add: Add, kind: RwSignal<usize>) -> AnyView {
    let nim = games::all().position(|game| game.kind == Position::default().kind());
    let (game, binary) = (RwSignal::new(nim.unwrap_or(0)), RwSignal::new(false));
    let own_fields = move || {
        let listing = games::all().nth(game.get())?;
        let usual = Registry::ALL.open(&Start { game: listing.kind.example(), ..Start::default() });
        let usual = usual.ok()?.start().spaced();
        let (label, pieces) =
            (play::pieces_label(&usual), RwSignal::new(usual.pieces().to_owned()));
        let counts = RwSignal::new(listing.kind.parameter.unwrap_or_default().to_owned());
        let misere = RwSignal::new(false);
        let task = move || {
            if let Some((_, link)) = pieces.read().split_once('#') {
                return Task::read(link, course).map_err(|error| refusals::task(&error));
            }
            let game = match listing.counts {
                // A comma would start the next heap's game.
                Some(_) => format!("{}:{}", listing.kind.key, counts.read().replace(',', "，")),
                None => listing.kind.example(),
            };
            let rule = if misere.get() { Rule::Misere } else { Rule::Normal };
            let start = Start { game, rule, limit: None, ..usual.clone() };
            let start = Registry::ALL.open(&start.with_pieces(&pieces.read()));
            let start = start.map_err(|error| errors::cause(&error))?;
            Ok(Task::game(start, kind.get() == 1, binary.get()))
        };
        Some(untrack(|| {
            view! {
                {text_field(label, pieces)}
                {maybe(listing.counts.map(|field| text_field(field.label.text(), counts)))}
                <p class="note">{t!("A link to any game can be pasted there too.")}</p>
                {maybe(listing.kind.misere.then(|| switch(t!("Last move loses"), misere)))}
                {switch(t!("Show the binary"), binary)}
                {adder(add, task)}
            }
        }))
    };
    let titles = games::all().map(|game| game.title.text());
    view! { {choose(t!("Game"), titles, game)}{redrawn(move || maybe(own_fields()))} }.into_any()
}

fn lesson_fields(add: Add) -> AnyView {
    let index = RwSignal::new(0);
    let titles = (1_u32..)
        .zip(&LESSONS)
        .map(|(number, it)| t!("{number}. {title}", number, title = it.title));
    let task = move || Task::lesson(index.get() as u32 + 1, course).ok_or_else(String::new);
    view! { {choose(t!("Lesson"), titles, index)}{adder(add, task)} }.into_any()
}

fn practice_fields(add: Add) -> AnyView {
    let [skill, count, level] = [3, 4, 2].map(RwSignal::new);
    let up_to = |most: u32| (1..=most).map(|number| number.to_string());
    let task = move || {
        Ok(Task::practice(Practice {
            skill: Skill::ALL[skill.get()],
            count: count.get() as u32 + 1,
            level: level.get() as u32 + 1,
            seed: entropy::rng().u32(1..=Practice::SEEDS),
        }))
    };
    let skills = Skill::ALL.into_iter().map(|skill| feedback::skill(skill).0.text());
    view! {
        {choose(t!("Skill"), skills, skill)}
        {choose(t!("Problems"), up_to(MAX_PROBLEMS), count)}
        {choose(t!("Level"), up_to(Drill::LEVELS), level)}
        {adder(add, task)}
    }
    .into_any()
}
