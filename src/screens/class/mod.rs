//! The teacher's screens: the desk, the maker of sets, and paper.

mod choices;
mod group;
mod hand_ins;
mod keeping;
mod live_board;
mod maker;
mod paper;
mod results;
mod row;
mod task_form;

use std::sync::Arc;

use leptos::prelude::*;
use nim_class::{Keeper, TaskSet, find_codes};

use super::{Heading, outside_frames, with_set};
use crate::course;
use crate::erased::{maybe, memo, redrawn, when};
use crate::lazy::lazy_view;
use crate::platform::{address, relay};
use crate::route::Route;
use crate::state::{Book, Desk};
use crate::words::class::{self as words, refusals};
use crate::words::t;

lazy_view! {
    part class;
    pub fn screens(fragment: RwSignal<String>) -> AnyView {
        super::routed(fragment, draw)
    }
}

fn draw(route: Route) -> Option<AnyView> {
    Some(match route {
        Route::Paper(text) => with_set(&text, |set| paper::screen(Arc::new(set))),
        Route::Maker(link) => outside_frames(|| maker::screen(Desk::new(), &link)),
        Route::Class(code) if code.trim_matches(|c: char| !c.is_alphanumeric()).is_empty() => {
            outside_frames(|| screen(Desk::new(), ""))
        }
        Route::Class(code) if !find_codes(&code).is_empty() => {
            outside_frames(|| screen(Desk::new(), &code))
        }
        Route::Class(text) => with_set(&text, |set| {
            outside_frames(|| {
                let desk = Desk::new();
                desk.take_up(set.outline());
                screen(desk, "")
            })
        }),
        _ => return None,
    })
}

/// `code` is a hand-in that came in the address.
fn screen(desk: Desk, code: &str) -> AnyView {
    address::replace("/class".into());
    let has_sets = memo(move || desk.in_hand.read().is_some());
    let book = memo(move || {
        desk.in_hand.get().map(|it| TaskSet::open(&it, course::exercises).map(Arc::new))
    });
    let group = move || {
        let opened = book.get()?;
        Some(untrack(|| match opened {
            Ok(set) => {
                let book = Book::open(Keeper::Teacher, set);
                let live = relay::exists().then(|| live_board::live_board(desk, book));
                view! { {group::card(desk, book)}{maybe(live)}{results::results(desk, book)} }
                    .into_any()
            }
            Err(error) => group::unopened(desk, refusals::set(&error)),
        }))
    };
    let draft = move || {
        let title = words::title(desk.sets.read().draft.as_ref().filter(|_| has_sets.get())?);
        Some(
            view! { <a class="offer" href="#/class/new">{t!("Go on making “{title}”", title)}</a> },
        )
    };
    view! {
        <main class="page class">
            <Heading title=t!("Your class") />
            <p class="lead">
                {t!("Set some tasks with one link, and collect the work. Nobody needs an account.")}
                " "<a href="teachers/">{t!("Lesson plans")}</a>
            </p>
            {keeping::unsaved(desk)}
            {redrawn(move || maybe(draft()))}
            <div class="desk">
                {when(move || !has_sets.get(), move || maker::maker(desk, ""))}
                {redrawn(move || maybe(group()))}
                <div class="collecting">
                    {hand_ins::form(desk, code)}
                    {when(move || has_sets.get(), move || keeping::panel(desk))}
                </div>
            </div>
        </main>
    }
    .into_any()
}
