//! The fields that describe one task.

use leptos::prelude::*;
use nim_class::{MAX_PROBLEMS, Practice, Source, Task};
use nim_core::Opponent;
use nim_core::teach::{Drill, Question, Skill};

use crate::components::{Button, Choices, Switch, select};
use crate::course::{LESSONS, exercises as course};
use crate::editor::{self, Draft};
use crate::erased::{effect, memo, redrawn};
use crate::platform::entropy;
use crate::words::{feedback, t};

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
    let binary =
        RwSignal::new(corrected.is_some_and(|it| it.source() == Source::Game { binary: true }));
    let draft = Draft::new(&first, |_, _| {});
    effect(move || {
        if let Some(link) = &*draft.pasted.read() {
            binary.set(link.binary);
            kind.set(usize::from(link.game.setup().opponent == Opponent::Friend));
        }
    });
    // A refusal stands under its field already.
    let task = move || {
        Ok(Task::game(draft.position().map_err(|_| String::new())?, kind.get() == 1, binary.get()))
    };
    view! {
        {editor::game_choice(draft)}
        {editor::fields(draft, draft.refusal())}
        <p class="note">{t!("A link to any game can be pasted there too.")}</p>
        {editor::rule_choice(draft)}
        {editor::mover_choice(draft)}
        {editor::by_hand_on_request(draft)}
        {switch(t!("Show the binary"), binary)}
        {adder(add, task)}
    }
    .into_any()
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
