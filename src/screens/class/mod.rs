//! The teacher's screens: the desk, the maker of sets, the projector, and paper.

mod chart;
mod choices;
mod desk;
mod group;
mod hand_ins;
mod inventions;
mod keeping;
mod live_board;
mod maker;
mod pairings;
mod paper;
mod projector;
mod referee;
mod results;
mod roster;
mod row;
mod spotlight;
mod standings;
mod task_form;
mod worksheet;

use std::sync::Arc;

use leptos::prelude::*;
use nim_class::{Keeper, TaskSet, find_codes};

use super::{outside_frames, with_set};
use crate::course;
use crate::erased::{maybe, redrawn};
use crate::lazy::lazy_view;
use crate::route::Route;
use crate::state::{Book, Desk};
use crate::words::class::{refusals, titled};

lazy_view! {
    part class;
    pub fn screens(fragment: RwSignal<String>) -> AnyView {
        super::routed(fragment, draw)
    }
}

fn draw(route: Route) -> Option<AnyView> {
    Some(match route {
        Route::Paper(text) => with_set(&text, |set| paper::screen(Arc::new(set))),
        Route::Projector => outside_frames(|| projector::screen(Desk::projected())),
        Route::Maker(link) => outside_frames(|| maker::screen(Desk::new(), &link)),
        Route::Class(code) if code.trim_matches(|c: char| !c.is_alphanumeric()).is_empty() => {
            outside_frames(|| desk::screen(Desk::new(), ""))
        }
        Route::Class(code) if !find_codes(&code).is_empty() => {
            outside_frames(|| desk::screen(Desk::new(), &code))
        }
        Route::Class(text) => with_set(&text, |set| {
            outside_frames(|| {
                let desk = Desk::new();
                desk.take_up(&titled(set.outline()));
                desk::screen(desk, "")
            })
        }),
        _ => return None,
    })
}

/// Draws the group in hand, afresh whenever its set changes.
fn with_book(desk: Desk, draw: impl Fn(Book) -> AnyView + Send + 'static) -> AnyView {
    redrawn(move || {
        maybe(desk.in_hand.get().map(|outline| {
            untrack(|| match TaskSet::open(&outline, course::exercises) {
                Ok(set) => draw(Book::open(Keeper::Teacher, Arc::new(set))),
                Err(error) => group::unopened(desk, refusals::set(&error)),
            })
        }))
    })
}
