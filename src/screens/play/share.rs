use leptos::prelude::*;
use nim_core::limits::{MAX_LINK_BYTES, MAX_QR_CHARS};

use super::Panel;
use crate::components::{Choices, CopyField, Sheet, Switch, qr_picture};
use crate::erased::{maybe, redrawn};
use crate::lazy::lazy_view;
use crate::platform::{address, relay};
use crate::screens::live_match::invite_form;
use crate::state::Session;
use crate::words::{sharing, t};

lazy_view! {
    part share;
    pub fn share_sheet(session: Session, panel: RwSignal<Panel>) -> AnyView {
        view! { <ShareSheet session panel /> }.into_any()
    }
}

/// A link to the game as it stands or to its start, as text and as a QR code.
#[component]
fn ShareSheet(session: Session, panel: RwSignal<Panel>) -> impl IntoView {
    let has_help = session.help.get_untracked();
    let (from_start, withholds_help) =
        (RwSignal::new(panel.get_untracked() == Panel::Challenge), RwSignal::new(!has_help));
    let chosen = move || {
        let mut link = session.link();
        if from_start.get() {
            link.game.seek(0);
        }
        link = link.passed_on();
        link.help = !withholds_help.get();
        link.binary &= link.help;
        link
    };
    let within = move |limit: usize| {
        let base = address::base();
        chosen()
            .fragment_within(limit.saturating_sub(base.len()))
            .map(|(fragment, extent)| (base + &fragment, extent))
    };
    let code = move || {
        let picture = within(MAX_QR_CHARS).and_then(|(text, _)| qr_picture(&text));
        maybe(picture.map(|src| view! { <img src=src alt=t!("QR code of the link") /> }))
    };
    view! {
        <Sheet title=t!("Share") class="share" on_close=move || panel.set(Panel::None)>
            <div class="share-link">
                {maybe(relay::exists().then(|| invite_form(Callback::new(move |()| chosen()))))}
                <Choices
                    legend=t!("Link to")
                    options=vec![t!("This game so far"), t!("Its start, as a challenge")]
                    chosen=Signal::derive(move || usize::from(from_start.get()))
                    on_choose=move |index: usize| from_start.set(index == 1)
                />
                {maybe(has_help.then(|| view! {
                    <Switch label=t!("Leave the help out: no table, hints or review") is_on=withholds_help on_flip=move |on: bool| withholds_help.set(on) />
                }))}
                <CopyField label=t!("Link") copy_label=t!("Copy link") text=Signal::derive(move || within(MAX_LINK_BYTES).map(|(text, _)| text).unwrap_or_default()) />
                <p class="note">{redrawn(move || within(MAX_LINK_BYTES).map(|(_, extent)| sharing::shortened(extent)).unwrap_or_default())}</p>
                <p class="note">{redrawn(move || sharing::shortened_qr(within(MAX_QR_CHARS).map(|(_, extent)| extent)))}</p>
            </div>
            <div class="qr">{redrawn(code)}</div>
        </Sheet>
    }
}
