//! The settings that belong to this device, and not to a game.

use leptos::prelude::*;
use nim_core::Player;
use nim_core::save::{Preference, Preferences, Theme};
use nim_core::session::Event;

use crate::components::{Choices, Switch};
use crate::erased::list;
use crate::state::Session;
use crate::words::t;

/// What two players at this device are called.
#[component]
pub fn Names(session: Session) -> impl IntoView {
    let field = move |side: Player| {
        let number = side as u32 + 1;
        let name = session.state.read_untracked().preferences.names[side as usize].clone();
        let rename = move |event| {
            session.send(Event::Prefer(Preference::Name(side, event_target_value(&event))))
        };
        view! {
            <input
                type="text"
                class=format!("side-{number}")
                aria-label=t!("Name of Player {number}", number)
                placeholder=t!("Name of Player {number}", number)
                maxlength=Preferences::LONGEST_NAME.to_string()
                autocomplete="off"
                prop:value=name
                on:input=rename
            />
        }
    };
    view! { <div class="names">{list([Player::One, Player::Two].map(field))}</div> }
}

#[component]
pub fn DeviceSettings(session: Session) -> impl IntoView {
    let switch = move |label: String,
                       read: fn(&Preferences) -> bool,
                       change: fn(bool) -> Preference| {
        view! { <Switch label is_on=session.prefers(read) on_flip=move |on: bool| session.send(Event::Prefer(change(on))) /> }
    };
    view! {
        <Choices
            legend=t!("Colours")
            options=vec![t!(context = "a theme", "System"), t!(context = "a theme", "Light"), t!(context = "a theme", "Dark")]
            chosen=Signal::derive(move || session.state.read().preferences.theme as usize)
            on_choose=move |index: usize| session.send(Event::Prefer(Preference::Theme(Theme::ALL[index])))
        />
        {switch(t!("Sound and vibration"), |own| own.sound, Preference::Sound)}
        {switch(t!("Keyboard shortcuts anywhere on the page"), |own| own.shortcuts, Preference::Shortcuts)}
    }
}
