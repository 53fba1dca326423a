//! The Settings sheet.

mod device;
mod editor;
mod heaps;

use device::{DeviceSettings, Names};
use editor::Editor;
use heaps::{HeapsField, Presets};
use leptos::prelude::*;
use nim_core::{Opponent, Player, Rule, Setup, Start};
use web_sys::KeyboardEvent;

use crate::components::{Button, Choices, Sheet, Steppers, close_sheet};
use crate::erased::{memo, redrawn, when};
use crate::lazy::lazy_view;
use crate::platform::page;
use crate::state::Session;
use crate::words::{errors, play, t};

const RULES: [Rule; 2] = [Rule::Normal, Rule::Misere];
const SIDES: [Player; 2] = [Player::One, Player::Two];

lazy_view! {
    part play;
    pub fn settings_sheet(session: Session, open: RwSignal<bool>) -> AnyView {
        view! { <SettingsSheet session open /> }.into_any()
    }
}

#[component]
fn SettingsSheet(session: Session, open: RwSignal<bool>) -> impl IntoView {
    let editor = Editor::new(session);
    let finish = move || {
        if editor.apply_typed() {
            close_sheet();
        }
    };
    // It is not a form, as a sandboxed frame may forbid those.
    let finish_on_enter = move |event: KeyboardEvent| {
        if event.key() == "Enter" && !event.is_composing() && page::is_within(&event, "input") {
            event.prevent_default();
            if !event.repeat() {
                finish();
            }
        }
    };
    let with_friend = memo(move || editor.setup().opponent == Opponent::Friend);
    let rule_note = move || {
        let misere = Start { rule: Rule::Misere, ..editor.setup().start.start() };
        match session.registry().open(&misere) {
            Ok(_) => t!("In misère (say mee-ZAIR), the last move loses."),
            Err(error) => errors::cause(&error),
        }
    };
    let sizes = memo(move || editor.sizes());
    let step = Callback::new(move |sizes: Vec<u32>| editor.set_heaps(&sizes, editor.start().rule));
    view! {
        <Sheet title=t!("Settings") class="settings" on_close=move || open.set(false)>
            <div class="editor" on:keydown=finish_on_enter>
                <Choices
                    legend=t!("Opponent")
                    options=Opponent::ALL.map(|opponent| play::opponent(opponent).text()).to_vec()
                    chosen=Signal::derive(move || editor.setup().opponent.index())
                    on_choose=move |index: usize| editor.apply(Setup { opponent: Opponent::ALL[index], ..editor.setup() })
                />
                {redrawn(move || view! {
                    <Choices
                        legend=t!("Who starts")
                        options=if with_friend.get() { vec![t!("Player 1"), t!("Player 2")] } else { vec![t!("You"), t!("Computer")] }
                        chosen=Signal::derive(move || editor.setup().first as usize)
                        on_choose=move |index: usize| editor.apply(Setup { first: SIDES[index], ..editor.setup() })
                    />
                })}
                <Choices
                    legend=t!("Rule")
                    options=vec![t!("Normal"), t!("Misère")]
                    chosen=Signal::derive(move || editor.setup().start.rule() as usize)
                    on_choose=move |index: usize| { editor.open(&Start { rule: RULES[index], ..editor.start() }); }
                />
                <p class="note">{redrawn(rule_note)}</p>
                <HeapsField editor />
                <Presets editor />
                {when(move || editor.start().heaps.is_some(), move || view! { <Steppers sizes on_change=step /> })}
                {when(move || with_friend.get(), move || view! { <Names session /> })}
                <DeviceSettings session />
                <div class="sheet-foot">
                    <Button label=t!("Done") class="primary" on_press=finish />
                </div>
            </div>
        </Sheet>
    }
}
