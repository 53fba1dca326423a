//! The fields that describe one task.

use leptos::prelude::*;
use nim_class::{MAX_PROBLEMS, Practice, Source, Task};
use nim_core::notation::parse_number;
use nim_core::puzzles::LEVELS;
use nim_core::teach::{Drill, Question, Skill};
use nim_core::{Opponent, Position};

use crate::components::{Button, Choices, Switch, select, text_field};
use crate::course::{LESSONS, exercises as course};
use crate::editor::{self, Draft};
use crate::erased::{effect, memo, redrawn};
use crate::platform::entropy;
use crate::words::class::{self as words, refusals};
use crate::words::{Msg, errors, feedback, msg, puzzles, t};

const USUAL_INQUIRY: &str = "investigate=1-15&heaps=15&game=upto:2";

#[derive(Clone, Copy)]
struct Add {
    /// Is given a task, or the reason that the fields make none.
    add: Callback<Result<Task, String>>,
    note: RwSignal<String>,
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
    view! { <Switch label is_on on_flip=move |on: bool| is_on.set(on) /> }.into_any()
}

fn adder(
    Add { add, note }: Add,
    task: impl Fn() -> Result<Task, String> + Send + Sync + 'static,
) -> AnyView {
    let put = move || {
        let task = untrack(&task).and_then(|task| {
            task.with_note(&note.read_untracked()).map_err(|error| refusals::task(&error))
        });
        if task.is_ok() {
            note.set(String::new());
        }
        add.run(task);
    };
    view! { {text_field(t!("Your instruction, if any"), note)}<Button label=t!("Put it in the set") on_press=put /> }.into_any()
}

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    BeatHard,
    ForTwo,
    Inquiry,
    Invention,
    Level,
    Lesson,
    Practice,
}

const KINDS: [(Kind, Msg); 7] = [
    (Kind::BeatHard, msg!("Beat Hard")),
    (Kind::ForTwo, msg!("For two")),
    (Kind::Inquiry, msg!("Investigate")),
    (Kind::Invention, msg!("Invent")),
    (Kind::Level, msg!("A level of the journey")),
    (Kind::Lesson, msg!("Lesson")),
    (Kind::Practice, msg!("Practice")),
];

impl Kind {
    fn of(task: &Task) -> Self {
        match task.source() {
            Source::Game { .. } if task.question() == Some(Question::PlayPartner) => Self::ForTwo,
            Source::Game { .. } => Self::BeatHard,
            Source::Inquiry => Self::Inquiry,
            Source::Invention => Self::Invention,
            Source::Level(_) => Self::Level,
            Source::Lesson(_) => Self::Lesson,
            Source::Practice(_) => Self::Practice,
        }
    }
}

/// It starts from a task that is to be corrected, if there is one.
pub fn task_form(add: Callback<Result<Task, String>>, corrected: Option<Task>) -> AnyView {
    let (source, kind) = (
        corrected.as_ref().map(Task::source),
        RwSignal::new(corrected.as_ref().map_or(Kind::BeatHard, Kind::of)),
    );
    let add = Add {
        add,
        note: RwSignal::new(corrected.as_ref().map(|it| it.note().to_owned()).unwrap_or_default()),
    };
    // The two kinds of game share their fields.
    let shown = memo(move || if kind.get() == Kind::ForTwo { Kind::BeatHard } else { kind.get() });
    let fields = move || {
        let shown = shown.get();
        untrack(|| match shown {
            Kind::BeatHard | Kind::ForTwo => game_fields(add, kind, corrected.as_ref()),
            Kind::Inquiry => inquiry_fields(add, corrected.as_ref()),
            Kind::Invention => adder(add, || Ok(Task::invention())),
            Kind::Level => level_fields(add, source),
            Kind::Lesson => lesson_fields(add, source),
            Kind::Practice => practice_fields(add, source),
        })
    };
    view! {
        <div class="task-form">
            <Choices legend=t!("A task") options=KINDS.map(|it| it.1.text()).into() chosen=Signal::derive(move || kind.get() as usize) on_choose=move |index: usize| kind.set(KINDS[index].0) />
            {redrawn(fields)}
        </div>
    }
    .into_any()
}

fn board_fields(draft: Draft) -> AnyView {
    view! {
        {editor::game_choice(draft)}
        {editor::fields(draft, draft.refusal())}
        <p class="note">{t!("A link to any game can be pasted there too.")}</p>
        {editor::rule_choice(draft)}
        {editor::mover_choice(draft)}
        {editor::by_hand_on_request(draft)}
    }
    .into_any()
}

fn board_of(draft: Draft) -> Result<Position, String> {
    // A refusal stands under its field already.
    draft.position().map_err(|_| String::new())
}

fn game_fields(add: Add, kind: RwSignal<Kind>, corrected: Option<&Task>) -> AnyView {
    let binary =
        RwSignal::new(corrected.is_some_and(|it| it.source() == Source::Game { binary: true }));
    let draft =
        Draft::new(&corrected.and_then(Task::board).cloned().unwrap_or_default(), |_, _| {});
    effect(move || {
        if let Some(link) = &*draft.pasted.read() {
            binary.set(link.binary);
            kind.set(if link.game.setup().opponent == Opponent::Friend {
                Kind::ForTwo
            } else {
                Kind::BeatHard
            });
        }
    });
    let task = move || Ok(Task::game(board_of(draft)?, kind.get() == Kind::ForTwo, binary.get()));
    view! { {board_fields(draft)}{switch(t!("Show the binary"), binary)}{adder(add, task)} }
        .into_any()
}

fn inquiry_fields(add: Add, corrected: Option<&Task>) -> AnyView {
    let usual = Task::read(USUAL_INQUIRY, course).ok();
    let first = corrected.filter(|task| task.inquiry().is_some()).or(usual.as_ref());
    let draft = Draft::new(&first.and_then(Task::board).cloned().unwrap_or_default(), |_, _| {});
    let ends = first.and_then(Task::inquiry).map(|it| it.sizes().into_inner()).unwrap_or_default();
    let [from, to] = [ends.0, ends.1].map(|size| RwSignal::new(size.to_string()));
    let task = move || {
        let size = |typed: RwSignal<String>| {
            parse_number(&typed.read()).map_err(|error| errors::number(&error))
        };
        Task::investigation(&board_of(draft)?, size(from)?..=size(to)?)
            .map_err(|error| refusals::task(&error))
    };
    view! {
        {board_fields(draft)}
        <div class="fields">{text_field(t!("First start"), from)}{text_field(t!("Last start"), to)}</div>
        <p class="note">{t!("The last number of the board runs through these starts.")}</p>
        {adder(add, task)}
    }
    .into_any()
}

fn level_fields(add: Add, corrected: Option<Source>) -> AnyView {
    let index = RwSignal::new(if let Some(Source::Level(number)) = corrected {
        number as usize - 1
    } else {
        0
    });
    let titles = (1..=LEVELS)
        .map(|number| t!("{number}. {title}", number, title = puzzles::chapter_of(number).title));
    let task = move || Task::level(index.get() as u32 + 1).ok_or_else(String::new);
    let said = move || task().map(|task| words::task(&task)).unwrap_or_default();
    view! { {choose(t!("A level of the journey"), titles, index)}<p class="note">{redrawn(said)}</p>{adder(add, task)} }.into_any()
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
