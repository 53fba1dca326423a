//! The teacher's screen: sets, hand-ins, paper and the live board.

mod choices;
mod guarded;
mod hand_ins;
mod live_board;
mod maker;
mod paper;
mod results;
mod task_form;

use std::sync::Arc;

use guarded::Guarded;
use leptos::prelude::*;
use nim_class::{Task, TaskSet};

use super::{DeadEnd, Heading};
use crate::components::{Button, CopyField, link_sheet};
use crate::course::exercises as course;
use crate::erased::{list, maybe, memo, redrawn, when};
use crate::lazy::lazy_view;
use crate::platform::{address, focus, relay};
use crate::route::Route;
use crate::state::Teaching;
use crate::state::markbooks::{self, Book, Shelf};
use crate::words::class::{self as words, refusals};
use crate::words::t;

lazy_view! {
    part class;
    pub fn screens(fragment: RwSignal<String>) -> AnyView {
        super::routed(fragment, draw)
    }
}

fn draw(route: Route) -> Option<AnyView> {
    let with_set = |text: &str, draw: fn(Arc<TaskSet>) -> AnyView| match TaskSet::read(text, course)
    {
        Ok(set) => draw(Arc::new(set)),
        Err(error) => view! { <DeadEnd cause=refusals::set(&error) /> }.into_any(),
    };
    Some(match route {
        Route::Set(text) => with_set(&text, super::set::screen),
        Route::Paper(text) => with_set(&text, paper::screen),
        Route::Class(text) if text.contains('~') => with_set(&text, |set| {
            markbooks::keep_set(&set, true);
            screen("")
        }),
        Route::Class(code) => screen(&code),
        _ => return None,
    })
}

/// What the parts of the teacher's screen share.
#[derive(Clone, Copy)]
struct Desk {
    /// The one in hand comes first.
    sets: RwSignal<Vec<Arc<TaskSet>>>,
    book: Book,
    /// The set that the maker starts from, while it is open.
    draft: RwSignal<Option<(String, Vec<Task>)>>,
    /// The pupils who are connected to the live class.
    present: RwSignal<Vec<u32>>,
    /// The live class on the set in hand.
    class: StoredValue<Option<Teaching>>,
}

impl Desk {
    fn new() -> Option<Self> {
        let sets = markbooks::sets();
        let stand_in = || TaskSet::read("heaps=1", course).ok().map(Arc::new);
        Some(Self {
            book: Book::open(Shelf::Teacher, sets.first().cloned().or_else(stand_in)?),
            sets: RwSignal::new(sets),
            draft: RwSignal::new(None),
            present: RwSignal::default(),
            class: StoredValue::new(None),
        })
    }

    fn take_up(self, set: &TaskSet) {
        markbooks::keep_set(set, true);
        self.draft.set(None);
        self.refresh();
    }

    fn refresh(self) {
        let sets = markbooks::sets();
        if let Some(set) = sets.first().filter(|set| **set != self.book.set()) {
            self.book.turn_to(set.clone());
        }
        self.sets.set(sets);
    }
}

/// `code` is a hand-in that came in the address.
fn screen(code: &str) -> AnyView {
    let Some(desk) = Desk::new() else { return ().into_any() };
    let hand_ins = hand_ins::form(desk, code);
    address::replace("/class".into());
    let in_hand = memo(move || desk.sets.read().first().cloned());
    let is_making = memo(move || desk.draft.read().is_some() || in_hand.read().is_none());
    let with_set = move |draw: fn(Desk, Arc<TaskSet>) -> AnyView| {
        redrawn(move || maybe(in_hand.get().map(|set| untrack(|| draw(desk, set)))))
    };
    view! {
        <main class="page class">
            <Heading title=t!("Your class") />
            <p class="lead">
                {t!("Set some tasks with one link, and collect the work. Nobody needs an account.")}
                " "<a href="teachers/">{t!("Lesson plans")}</a>
            </p>
            <div class="desk">
                {when(move || is_making.get(), move || maker::maker(desk))}
                {when(move || !is_making.get(), move || with_set(set_card))}
                <div class="collecting">
                    {maybe(relay::exists().then(|| with_set(live_board::live_board)))}
                    {hand_ins}
                </div>
            </div>
            {with_set(results::results)}
        </main>
    }
    .into_any()
}

/// Its options are titles, and `on_choose` is given an index.
fn select(
    label: String,
    options: Vec<String>,
    chosen: usize,
    on_choose: Callback<usize>,
) -> AnyView {
    let option = |(index, text): (usize, String)| {
        view! { <option value=index.to_string() prop:selected={index == chosen}>{text}</option> }
    };
    let choose = move |event| drop(event_target_value(&event).parse().map(|it| on_choose.run(it)));
    view! {
        <label class="field">
            <span>{label}</span>
            <select on:change=choose>{list(options.into_iter().enumerate().map(option))}</select>
        </label>
    }
    .into_any()
}

fn set_chooser(desk: Desk) -> AnyView {
    let mut sets = desk.sets.get();
    sets.sort_by(|one, other| one.as_str().cmp(other.as_str()));
    let chosen = sets.iter().position(|set| *set == desk.book.set()).unwrap_or(0);
    let titles: Vec<_> = sets.iter().map(|set| words::title(set)).collect();
    let choose = Callback::new(move |index: usize| {
        desk.take_up(&sets[index]);
        focus::soon(".set-card select");
    });
    maybe((titles.len() > 1).then(|| select(t!("Your sets"), titles, chosen, choose)))
}

fn set_card(desk: Desk, set: Arc<TaskSet>) -> AnyView {
    let link = format!("{}/set/{set}", address::base());
    let (sharing, shared) = (RwSignal::new(false), link.clone());
    let make = move |draft| {
        desk.draft.set(Some(draft));
        focus::soon(".maker input");
    };
    let copy = move || make((desk.book.set().title().into(), desk.book.set().tasks().into()));
    let delete = move || {
        desk.class.get_value().inspect(|class| class.end());
        desk.book.change(|book| book.follow(""));
        markbooks::forget_set(&desk.book.set());
        desk.refresh();
        focus::start_at("main h2");
    };
    let task = |(index, task): (usize, &Task)| {
        view! { <li><span>{words::task(task)}</span>{choices::opener(desk.book, index, task)}</li> }
    };
    view! {
        <section class="panel set-card">
            {redrawn(move || set_chooser(desk))}
            <h3 tabindex="-1" dir="auto">{words::title(&set)}</h3>
            <ol class="tasks">{list(set.tasks().iter().enumerate().map(task))}</ol>
            <CopyField label=t!("Link for pupils") copy_label=t!("Copy link") text=link />
            <div class="actions">
                <Button label=t!("Share") on_press=move || sharing.set(true) />
                <a class="button" href=format!("#/paper/{set}")>{t!("Worksheet")}</a>
                <a class="button" href=format!("#/set/{set}")>{t!("Try it")}</a>
                <Button label=t!("Edit a copy") on_press=copy />
                <Button label=t!("New set") on_press=move || make(Default::default()) />
                <Guarded label=t!("Delete") question=t!("Delete this set and all its hand-ins from this device?") on_confirm=delete />
            </div>
            {when(move || sharing.get(), move || link_sheet(shared.clone(), sharing))}
        </section>
    }
    .into_any()
}
