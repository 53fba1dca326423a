//! The set in hand: its group, its tasks and its link.

use leptos::prelude::*;
use nim_class::{Outline, Task, TaskSet};
use nim_core::order::Arrange;

use crate::components::{
    Alert, Button, CopyField, FieldForm, Guarded, Sheet, close_sheet, link_sheet, select,
};
use crate::course;
use crate::erased::{list, maybe, memo, redrawn, when};
use crate::platform::{address, focus, intl};
use crate::screens::exercise::instruction;
use crate::state::{Book, Desk};
use crate::words::class::{self as words, refusals};
use crate::words::t;

fn chooser(desk: Desk) -> AnyView {
    let groups = memo(move || {
        let mut groups: Vec<_> =
            desk.sets.read().groups().iter().map(|it| (words::title(it), it.clone())).collect();
        groups.arrange_by(|one, other| intl::collate(&one.0, &other.0));
        groups
    });
    redrawn(move || {
        let groups = groups.get();
        let chosen =
            groups.iter().position(|(_, it)| Some(it) == desk.in_hand.read_untracked().as_ref());
        // Sets of one title are numbered, oldest first.
        let numbered = groups.chunk_by(|one, other| one.0 == other.0).flat_map(|same| {
            (1_u32..).zip(same).map(|(number, (title, _))| {
                if same.len() > 1 { format!("{title} ({number})") } else { title.clone() }
            })
        });
        let titles: Vec<_> = numbered.collect();
        let choose = Callback::new(move |index: usize| {
            desk.take_up(&groups[index].1);
            focus::soon(".set-card select");
        });
        maybe(
            (titles.len() > 1)
                .then(|| select(t!("Your sets"), titles, chosen.unwrap_or(0), choose)),
        )
    })
}

fn delete_button(desk: Desk) -> AnyView {
    let delete = move || {
        desk.delete();
        focus::start_at("main h2");
    };
    let question =
        || t!("Delete this set and all its hand-ins from this device? Other groups keep theirs.");
    view! { <Guarded label=t!("Delete") question on_confirm=delete /> }.into_any()
}

/// For a set that this version cannot open.
pub fn unopened(desk: Desk, cause: String) -> AnyView {
    view! { <section class="panel set-card">{chooser(desk)}<p class="alert" role="alert">{cause}</p>{delete_button(desk)}</section> }.into_any()
}

pub fn card(desk: Desk, book: Book) -> AnyView {
    let set = book.set();
    let (outline, text) = (set.outline(), set.outline().link());
    let link = format!("{}/set/{text}", address::base());
    let (sharing, giving, shared) = (RwSignal::new(false), RwSignal::new(false), link.clone());
    let make = move |draft| {
        desk.keep_draft(draft);
        address::go("/class/new");
    };
    let own = move || book.set().outline().clone();
    let task =
        |task: &Task| view! { <li><span>{words::task(task)}{instruction(task.note())}</span></li> };
    view! {
        <section class="panel set-card">
            {chooser(desk)}
            <h3 tabindex="-1" dir="auto">{words::title(outline)}</h3>
            <ol class="tasks">{list(set.tasks().iter().map(task))}</ol>
            <CopyField label=t!("Link for pupils") copy_label=t!("Copy link") text=link />
            <div class="actions">
                <Button label=t!("Share") on_press=move || sharing.set(true) />
                <a class="button" href=format!("#/paper/{text}")>{t!("Worksheet")}</a>
                <a class="button" href=format!("#/set/{text}")>{t!("Try it")}</a>
                <Button label=t!("Edit") on_press=move || make(Some(own())) />
                <Button label=t!("Edit a copy") on_press=move || make(Some(Outline { given_stamp: None, ..own() })) />
                <Button label=t!("Give to another group") on_press=move || giving.set(true) />
                <Button label=t!("New set") on_press=|| address::go("/class/new") />
                {delete_button(desk)}
            </div>
            {when(move || sharing.get(), move || link_sheet(shared.clone(), sharing))}
            {when(move || giving.get(), move || giving_sheet(desk, own(), giving))}
        </section>
    }
    .into_any()
}

fn giving_sheet(desk: Desk, outline: Outline, is_open: RwSignal<bool>) -> AnyView {
    let (typed, trouble) = (RwSignal::new(String::new()), RwSignal::new(String::new()));
    let give = move || match TaskSet::open(
        &Outline { group_name: typed.get_untracked(), ..outline.clone() },
        course::exercises,
    ) {
        Ok(set) if set.outline().group_name.is_empty() => {
            trouble.set(t!("Type the group’s name first."))
        }
        Ok(set) => {
            close_sheet();
            desk.give(&set);
            focus::start_at(".set-card h3");
        }
        Err(error) => trouble.set(refusals::set(&error)),
    };
    view! {
        <Sheet title=t!("Give to another group") class="guard" on_close=move || is_open.set(false)>
            <p>{t!("Each group has its own link, its own table and its own live class.")}</p>
            <FieldForm label=t!("Group") action=t!("Make the link") class="primary" typed on_submit=give />
            <Alert text=memo(move || trouble.get()) />
        </Sheet>
    }
    .into_any()
}
