//! How to play, and for any game but Nim, which has the whole course, how it works.

use leptos::prelude::*;

use crate::erased::{list, maybe, redrawn};
use crate::games::{self, Listing};
use crate::state::Session;
use crate::words::{play, t};

pub fn explanations(session: Session) -> AnyView {
    redrawn(move || {
        let (game, help) = (session.game.read(), session.help.get());
        let start = &game.setup().start;
        let listing = Listing::of(start.kind());
        let steps = match start.sizes_are_values() {
            true => t!(
                "On your turn, choose one heap and take as many of its matches as you like. Tap the heap and then a number, or sweep a finger along the matches."
            ),
            false => games::of(start).invitation(start),
        };
        let paragraph = |text: String| view! { <p>{text}</p> };
        let method = (help && !start.sizes_are_values()).then(|| {
            view! {
                <details class="more">
                    <summary>{t!("How it works")}</summary>
                    {list(listing.how.iter().map(|text| paragraph(text.text())))}
                </details>
            }
        });
        view! {
            <details class="more">
                <summary>{t!("How to play")}</summary>
                {list([t!("Two players take turns."), steps, play::rule(start)].map(paragraph))}
            </details>
            {maybe(method)}
        }
    })
}
