//! The fields that describe one task.

use leptos::prelude::*;
use nim_class::{MAX_PROBLEMS, Practice, Source, Task};
use nim_core::teach::{Drill, Question, Skill};
use nim_core::{Registry, Rule, Start};

use crate::components::{Button, Choices, Switch, select, text_field};
use crate::course::{LESSONS, exercises as course};
use crate::erased::{maybe, memo, redrawn};
use crate::games::{self};
use crate::platform::entropy;
use crate::words::class::refusals;
use crate::words::{errors, feedback, play, t};

/// Is given a task, or the reason that the fields make none.
type Add = Callback<Result<Task, String>>;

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
    view! { <Switch label is_on on_flip=move |on: bool| is_on.set(on) /> }.into_any()
}

fn adder(add: Add, task: impl Fn() -> Result<Task, String> + Send + Sync + 'static) -> AnyView {
    view! { <Button label=t!("Put it in the set") on_press=move || add.run(untrack(&task)) /> }
        .into_any()
}

/// It starts from a task that is to be corrected, if there is one.
pub fn task_form(add: Add, corrected: Option<Task>) -> AnyView {
    let source = corrected.as_ref().map(Task::source);
    let game = corrected.filter(|task| task.first().question.is_played_out());
    let kind = RwSignal::new(match source {
        Some(Source::Lesson(_)) => 2,
        Some(Source::Practice(_)) => 3,
        _ => game
            .as_ref()
            .map_or(0, |task| usize::from(task.first().question == Question::PlayPartner)),
    });
    let group = memo(move || kind.get().max(1));
    let fields = move || match group.get() {
        1 => untrack(|| game_fields(add, kind, game.as_ref())),
        2 => untrack(|| lesson_fields(add, source)),
        _ => untrack(|| practice_fields(add, source)),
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

fn game_fields(add: Add, kind: RwSignal<usize>, corrected: Option<&Task>) -> AnyView {
    let first = corrected.map(|task| task.first().position().clone()).unwrap_or_default();
    let listed = games::all().position(|game| game.kind == first.kind());
    let (game, binary) = (
        RwSignal::new(listed.unwrap_or(0)),
        RwSignal::new(corrected.is_some_and(|it| it.source() == Source::Game { binary: true })),
    );
    let own_fields = move || {
        let listing = games::all().nth(game.get())?;
        let usual = Registry::ALL.open(&Start { game: listing.kind.example(), ..Start::default() });
        let usual =
            if listing.kind == first.kind() { first.start() } else { usual.ok()?.start() }.spaced();
        let (label, pieces) =
            (play::pieces_label(&usual), RwSignal::new(usual.pieces().to_owned()));
        let counts = RwSignal::new(usual.parameter().to_owned());
        let misere = RwSignal::new(usual.rule == Rule::Misere);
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

fn lesson_fields(add: Add, corrected: Option<Source>) -> AnyView {
    let index = RwSignal::new(if let Some(Source::Lesson(number)) = corrected {
        number as usize - 1
    } else {
        0
    });
    let titles = (1_u32..)
        .zip(&LESSONS)
        .map(|(number, it)| t!("{number}. {title}", number, title = it.title));
    let task = move || Task::lesson(index.get() as u32 + 1, course).ok_or_else(String::new);
    view! { {choose(t!("Lesson"), titles, index)}{adder(add, task)} }.into_any()
}

fn practice_fields(add: Add, corrected: Option<Source>) -> AnyView {
    let [skill, count, level] = match corrected {
        Some(Source::Practice(it)) => {
            [it.skill as usize, it.count as usize - 1, it.level as usize - 1]
        }
        _ => [3, 4, 2],
    }
    .map(RwSignal::new);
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
