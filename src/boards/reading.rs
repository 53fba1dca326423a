//! The whole position in words, at one key, for someone who listens.

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::KeyboardEvent;

use crate::erased::{effect, redrawn};
use crate::games;
use crate::lazy::lazy_value;
use crate::platform::{keyboard, page};
use crate::state::Stage;
use crate::words::{advice, play, sentences, t};

pub const KEY: &str = "?";

lazy_value! {
    part play;
    const IN_WORDS: Lazy<fn(Stage) -> String> = in_words;
}

pub fn reader(stage: Stage) -> AnyView {
    let said = RwSignal::new(String::new());
    page::listen_while_mounted("keydown", move |event| {
        let event: &KeyboardEvent = event.unchecked_ref();
        if event.key() == KEY && keyboard::is_for_board(event) {
            event.stop_immediate_propagation();
            IN_WORDS.when_here(move |in_words| {
                said.try_update(|said| {
                    // A screen reader says only what has changed.
                    let words = untrack(|| in_words(stage));
                    *said = if *said == words { words + "\u{a0}" } else { words };
                });
            });
        }
    });
    effect(move || {
        stage.game.track();
        said.maybe_update(|said| !std::mem::take(said).is_empty());
    });
    view! {
        <p class="unseen">{t!("Press the question mark to hear the whole position.")}</p>
        <p class="unseen" aria-live="polite">{redrawn(move || said.get())}</p>
    }
    .into_any()
}

fn in_words(stage: Stage) -> String {
    let (game, sides) = (stage.game.read(), stage.sides.read());
    let position = game.position();
    let words = games::of(position);
    let reveal = stage.assessment.get().filter(|_| stage.scene.read().bundled);
    sentences(&[
        words.describe(position),
        words.state(position).unwrap_or_default(),
        play::turn(&game, &sides),
        reveal.map(|assessment| advice::revealed(position, &assessment)).unwrap_or_default(),
    ])
}
