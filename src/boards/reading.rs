//! The whole position in words, at one key, for someone who listens.

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::KeyboardEvent;

use crate::games;
use crate::lazy::lazy_value;
use crate::platform::{clock, keyboard, page};
use crate::state::Stage;
use crate::words::{advice, play, sentences, t};

pub const KEY: &str = "?";
/// By then a screen reader has taken the words, which would soon be out of date.
const KEPT_MS: u32 = 5_000;

lazy_value! {
    part play;
    const READ_OUT: Lazy<fn(Stage, &KeyboardEvent)> = read_out;
}

pub fn reader(stage: Stage) -> AnyView {
    page::listen_while_mounted("keydown", move |event| {
        if event.unchecked_ref::<KeyboardEvent>().key() == KEY {
            READ_OUT.when_here(move |read_out| read_out(stage, event.unchecked_ref()));
        }
    });
    view! {
        <p class="unseen">{t!("Press the question mark to hear the whole position.")}</p>
        <p class="unseen" id="heard" aria-live="polite"></p>
    }
    .into_any()
}

fn read_out(stage: Stage, event: &KeyboardEvent) {
    let Some(region) =
        page::find("#heard").filter(|_| keyboard::is_for_board(event) && !stage.aim.is_disposed())
    else {
        return;
    };
    // A new node is read out even if it says what the last one did.
    let said = document().create_text_node(&untrack(|| in_words(stage)));
    region.replace_children_with_node_1(&said);
    clock::after(KEPT_MS, move || said.remove()).forget();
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
