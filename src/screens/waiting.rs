//! Above any screen: a class that is running. Above the game: the live games that are going.

use leptos::prelude::*;
use nim_core::order::Arrange;

use crate::components::Button;
use crate::erased::{list, maybe, memo, redrawn, when};
use crate::lazy::lazy_view;
use crate::route::{Route, Section};
use crate::state::network;
use crate::state::waiting::{self, Class};
use crate::words::{class, live, t};

const MOST_MATCHES: usize = 2;

lazy_view! {
    part invite;
    pub fn waiting(fragment: RwSignal<String>) -> AnyView {
        network::start();
        view! { {when(waiting::has_classes, move || classes(fragment))}{matches(fragment)} }.into_any()
    }
}

lazy_view! {
    part set;
    fn classes(fragment: RwSignal<String>) -> AnyView {
        network::start_classes();
        let (route, classes) = (memo(move || Route::of(&fragment.read())), memo(waiting::classes));
        redrawn(move || {
            let offers = classes.get().into_iter().filter_map(|it| class_offer(it, &route.read()));
            bar(t!("Live class"), offers.collect())
        })
    }
}

fn bar(label: String, items: Vec<AnyView>) -> AnyView {
    let items =
        (!items.is_empty()).then(|| list(items.into_iter().map(|it| view! { <li>{it}</li> })));
    maybe(
        items.map(
            |items| view! { <aside class="going-on" aria-label=label><ul>{items}</ul></aside> },
        ),
    )
}

fn offer(fragment: String, said: String) -> AnyView {
    view! { <a class="offer" href=format!("#{fragment}")>{said}</a> }.into_any()
}

fn class_offer(class: Class, route: &Option<Route>) -> Option<AnyView> {
    let is_shown = |code| matches!(route, Some(Route::Live(typed)) if typed.parse() == Ok(code));
    Some(match class {
        _ if *route == Some(Route::Projector) => return None,
        Class::Taught { is_in_hand: true, .. } if matches!(route, Some(Route::Class(_))) => return None,
        Class::Taught { set, is_paused, .. } => {
            let title = class::title(&set);
            let said = match is_paused {
                true => t!("Your class is paused: {title}", title),
                false => t!("Your class is running: {title}", title),
            };
            offer(format!("/class/{}", set.link()), said)
        }
        Class::Ending => {
            view! { <p class="note">{t!("Your class is ending. Keep Nim open until the pupils have been told.")}</p> }.into_any()
        }
        Class::Attended(code, _) | Class::Owed(code, _) if is_shown(code) => return None,
        Class::Attended(code, set) => {
            offer(format!("/live/{code}"), t!("Your class is running: {title}", title = class::title(&set)))
        }
        Class::Owed(code, set) => {
            let said = t!("Your teacher has not got all your work on {title}. Hand it in.", title = class::title(&set));
            view! {
                {offer(format!("/live/{code}"), said)}
                <Button label=t!("I have") name=t!("I have handed it in") class="quiet" on_press=move || waiting::dismiss(code) />
            }
            .into_any()
        }
    })
}

fn matches(fragment: RwSignal<String>) -> AnyView {
    let matches = memo(move || {
        let is_wanted = Section::of(&fragment.read()) == Section::Game;
        let mut going = if is_wanted { waiting::matches(live::going) } else { Vec::new() };
        // Those in which the visitor is to move come first.
        going.arrange_by_key(|&(is_mine, ..)| !is_mine);
        going
    });
    redrawn(move || {
        let shown = matches.get().into_iter().take(MOST_MATCHES);
        let offers = shown.map(|(_, code, said)| offer(format!("/live/{code}"), said));
        bar(t!("Your live games"), offers.collect())
    })
}
