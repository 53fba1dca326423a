//! Making an invitation, and passing it on.

use leptos::prelude::*;
use nim_core::{Link, Player};
use nim_live::{Code, Purpose};

use super::fragment_of;
use crate::components::{Alert, Button, Choices, CopyField, qr_picture};
use crate::erased::{list, maybe, memo, when};
use crate::lazy::lazy_view;
use crate::platform::address;
use crate::state::Playing;
use crate::state::network::Locksmith;
use crate::words::{live as words, t};

lazy_view! {
    part invite;
    /// The part of the Share sheet that starts a live match from the game that `link` gives.
    pub fn invite_form(link: Callback<(), Link>) -> AnyView {
        view! { <InviteForm link /> }.into_any()
    }
}

#[component]
fn InviteForm(link: Callback<(), Link>) -> impl IntoView {
    let (side, helps) = (RwSignal::new(0_usize), RwSignal::new(false));
    let (is_too_long, locksmith) = (RwSignal::new(false), Locksmith::new());
    let invite = move || {
        let mut link = link.run(());
        link.help &= helps.get_untracked();
        link.binary &= link.help;
        let side = [Player::One, Player::Two][side.get_untracked()];
        locksmith.host(Purpose::Game, move |room| match Playing::host(room, &link, side) {
            Ok(code) => address::go(&fragment_of(code)),
            Err(_) => is_too_long.set(true),
        });
    };
    let trouble = memo(move || match is_too_long.get() {
        true => t!("This game is too long to play live. Invite a friend to its start instead."),
        false => locksmith.has_failed.get().then(words::no_worker).unwrap_or_default(),
    });
    let offers_help = memo(move || link.run(()).help);
    view! {
        <div class="invite">
            <Button label=t!("Invite a friend") class="primary" on_press=invite />
            {when(move || locksmith.is_busy.get(), || view! { <progress aria-label=t!("Connecting…")></progress> })}
            <details>
                <summary>{t!("Play live, on two devices. Options…")}</summary>
                <Choices
                    legend=t!("You play as")
                    options=[1_u32, 2].map(|number| t!("Player {number}", number)).into()
                    chosen=side
                    on_choose=move |index: usize| side.set(index)
                />
                <label class="switch">
                    <input
                        type="checkbox"
                        disabled=move || !offers_help.get()
                        prop:checked=move || helps.get() && offers_help.get()
                        on:change=move |event| helps.set(event_target_checked(&event))
                    />
                    {t!("Allow hints and the table, for both")}
                </label>
            </details>
            <Alert text=trouble />
        </div>
    }
}

/// A code in groups of four, which copies as one word.
pub fn spelled(code: Code) -> AnyView {
    let code = code.to_string();
    let groups =
        (0..code.len()).step_by(4).map(|at| view! { <span>{code[at..at + 4].to_owned()}</span> });
    view! { <p class="code" dir="ltr" translate="no">{list(groups)}</p> }.into_any()
}

lazy_view! {
    part live;
    /// A room's QR code, typed code and link.
    pub fn invitation(code: Code) -> AnyView {
        ways_in(code)
    }
}

fn ways_in(code: Code) -> AnyView {
    let link = address::base() + &fragment_of(code);
    let picture =
        qr_picture(&link).map(|src| view! { <img src=src alt=t!("QR code of the invitation") /> });
    view! {
        <div class="ways-in">
            <div class="qr">{maybe(picture)}</div>
            <div>
                <p class="note">{t!("Scan this, or choose Join at the foot of the page and type:")}</p>
                {spelled(code)}
            </div>
            <CopyField label=t!("Invitation") copy_label=t!("Copy invitation") text=link />
        </div>
    }
    .into_any()
}
