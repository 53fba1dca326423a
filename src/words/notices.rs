//! Refusals and failures.

use std::fmt::Display;

use nim_core::notation::{Extent, LinkError, Quoted};
use nim_core::save::SaveError;

use crate::platform::sharing::Delivery;

pub const CANNOT_SAVE: &str = "This browser will not let Nim save, so your score and progress \
    last only until you close this tab. You can still play.";

pub const CANNOT_DOWNLOAD: &str = "This browser would not save the file.";

pub fn set_aside(kind: &str, error: SaveError, key: &str) -> String {
    format!(
        "Nim could not read your saved {kind}: {error}. Nothing was erased: \
         it is set aside in this browser’s storage, as {key}."
    )
}

pub fn bad_link(error: &LinkError) -> String {
    format!("That link cannot be opened: {error}.")
}

pub fn refused_move(cause: &dyn Display) -> String {
    format!("No move was made: {cause}.")
}

pub fn shortened(extent: Extent) -> &'static str {
    match extent {
        Extent::Whole => "",
        Extent::FromHere => {
            "This game is too long for a link, so the link starts from the current position."
        }
        Extent::StartOnly => {
            "This game has too many heaps for a link, so the link holds only its start."
        }
    }
}

pub fn shortened_qr(extent: Option<Extent>) -> &'static str {
    match extent {
        Some(Extent::Whole) => "",
        Some(Extent::FromHere) => {
            "This game is too long for a QR code, so the code starts from the current position."
        }
        Some(Extent::StartOnly) => {
            "This game is too long for a QR code, so the code holds only its start."
        }
        None => "This game is too large for a QR code. Use the link.",
    }
}

pub fn delivery(delivery: Delivery) -> &'static str {
    match delivery {
        Delivery::Sent => "Sent.",
        Delivery::Copied => "Copied. Paste it anywhere.",
        Delivery::Cancelled => "",
        Delivery::Refused => "This browser would not copy it. It is selected, for you to copy.",
    }
}

pub fn no_such_page(fragment: &str) -> String {
    format!("Nim has no page at {}.", Quoted::new(&format!("#{fragment}")))
}

pub fn bad_import(cause: &dyn Display) -> String {
    format!("That file was not imported: {cause}. Your progress is unchanged.")
}
