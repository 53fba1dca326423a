//! The table's switch and the hint, beside a game.

use leptos::prelude::*;
use nim_core::Game;

use super::hint;
use crate::boards;
use crate::components::Button;
use crate::erased::{Memo, effect, memo, when};
use crate::platform::{focus, page};
use crate::state::{Scene, Stage};
use crate::words::t;

#[derive(Clone, Copy)]
pub struct Help {
    shows_table: Memo<bool>,
    hint_presses: RwSignal<u32>,
}

impl Help {
    pub fn new(game: Memo<Game>, shows_table: Memo<bool>) -> Self {
        let hint_presses = RwSignal::new(0);
        effect(move || {
            game.track();
            if hint_presses.get_untracked() > 0 {
                hint_presses.set(0);
            }
        });
        Self { shows_table, hint_presses }
    }

    /// Adds to a scene what the table and the hint speak of.
    pub fn light(self, scene: Scene, game: &Game) -> Scene {
        let scene = Scene { bundled: self.shows_table.get(), ..scene };
        hint::light(scene, self.hint_presses.get(), game.position())
    }

    pub fn controls(self, stage: Stage, show_table: impl Fn(bool) + 'static) -> AnyView {
        let Self { shows_table, hint_presses } = self;
        let press_hint = move || {
            hint_presses.update(|presses| *presses = (*presses + 1).min(hint::STEPS));
            focus::reveal(".hint");
        };
        let no_hint = memo(move || !stage.is_open() || stage.assessment.read().is_none());
        effect(move || page::tick("#binary", shows_table.get()));
        view! {
            <label class="switch">
                <input id="binary" type="checkbox" on:change=move |event| show_table(event_target_checked(&event)) />
                {t!("Show the binary")}
            </label>
            <Button id="hint" label=t!("Hint") disabled=no_hint on_press=press_hint />
        }
        .into_any()
    }

    /// The hint and the table, while they are asked for.
    pub fn answers(self, stage: Stage) -> AnyView {
        let Self { shows_table, hint_presses } = self;
        view! {
            <div class="hint-slot" aria-live="polite">{when(move || hint_presses.get() > 0, move || hint::hint_note(stage, hint_presses))}</div>
            {when(move || shows_table.get(), move || boards::table(stage))}
        }
        .into_any()
    }
}
