//! Making an invitation, and passing it on.

use leptos::prelude::*;
use nim_core::{Link, Player, Registry};
use nim_live::Code;
use nim_live::game::Match;

use super::fragment_of;
use crate::components::{Alert, Button, Choices, CopyField, qr_picture};
use crate::erased::{list, maybe, memo};
use crate::lazy::lazy_view;
use crate::platform::{address, relay};
use crate::state::matches;
use crate::words::t;

lazy_view! {
    part live;
    /// The part of the Share sheet that starts a live match from the game that `link` gives.
    pub fn invite_form(link: Callback<(), Link>) -> AnyView {
        view! { <InviteForm link /> }.into_any()
    }
}

#[component]
fn InviteForm(link: Callback<(), Link>) -> impl IntoView {
    let (side, helps) = (RwSignal::new(0_usize), RwSignal::new(false));
    let (trouble, is_sent) = (RwSignal::new(String::new()), RwSignal::new(false));
    let invite = move || {
        // Opening a room takes long enough for a second press to queue up.
        if is_sent.get_untracked() {
            return;
        }
        let mut link = link.run(());
        link.help &= helps.get_untracked();
        link.binary &= link.help;
        let side = [Player::One, Player::Two][side.get_untracked()];
        match Match::host(&link, side, Registry::ALL, relay::random()) {
            Ok(mut copy) => {
                is_sent.set(true);
                matches::save(&mut copy);
                address::go(&fragment_of(copy.room().code()));
            }
            Err(_) => trouble.set(t!(
                "This game is too long to play live. Invite a friend to its start instead."
            )),
        }
    };
    let offers_help = memo(move || link.run(()).help);
    view! {
        <div class="invite">
            <Button label=t!("Invite a friend") class="primary" on_press=invite />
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
            <Alert text=memo(move || trouble.get()) />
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

/// A room's QR code, typed code and link.
pub fn invitation(code: Code) -> AnyView {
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
