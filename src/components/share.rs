//! Share, for any screen whose address says all that is on it.

use leptos::prelude::*;

use super::{CopyField, Sheet, qr_picture};
use crate::erased::when;
use crate::platform::address;
use crate::words::t;

/// Past this a code's squares are too small for a tablet's camera.
const MOST_QR_CHARS: usize = 2_000;

/// A link as a QR code, or else a note that it is too long for one.
pub fn qr_code(link: &str) -> AnyView {
    match (link.len() <= MOST_QR_CHARS).then(|| qr_picture(link)).flatten() {
        Some(src) => {
            view! { <div class="qr"><img src=src alt=t!("QR code of the link") /></div> }.into_any()
        }
        None => view! { <p class="note">{t!("This is too long for a QR code.")}</p> }.into_any(),
    }
}

pub fn link_sheet(link: String, open: RwSignal<bool>) -> AnyView {
    let code = qr_code(&link);
    view! {
        <Sheet title=t!("Share") class="share" on_close=move || open.set(false)>
            <div class="share-link"><CopyField label=t!("Link") copy_label=t!("Copy link") text=link /></div>
            {code}
        </Sheet>
    }
    .into_any()
}

/// It stands beside a screen's heading.
#[component]
pub fn SharePage() -> impl IntoView {
    let open = RwSignal::new(false);
    view! {
        <button type="button" class="icon share-page" aria-label=t!("Share") title=t!("Share") on:click=move |_| open.set(true)></button>
        {when(move || open.get(), move || link_sheet(address::base() + &address::fragment(), open))}
    }
}
