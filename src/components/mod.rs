//! Parts that several screens use. They take data in, and know no rules.

mod controls;
mod dots;
mod fields;
mod folded;
mod guarded;
mod pager;
mod pattern;
mod qr;
mod share;
mod sheet;
mod sparks;
mod status;
mod table;
mod working;

pub use controls::{Alert, Button, Choices, CopyField};
pub use dots::Dots;
pub use fields::{FieldForm, Switch, select, text_field};
pub use folded::Folded;
pub use guarded::Guarded;
pub use pager::pager;
pub use pattern::{Cell, GRID_SIDE, Pattern, STRIP_CELLS};
pub use qr::qr_picture;
pub use share::{SharePage, link_sheet, qr_code};
pub use sheet::{Sheet, close_sheet};
pub use sparks::Sparks;
pub use status::Status;
pub use table::{Digits, Entry, TableCard, TableParts, outlook_key};
pub use working::{once_ready, working};

/// A `class` attribute of the names that apply.
pub fn classes(names: &[(&str, bool)]) -> String {
    nim_core::notation::join(
        names.iter().filter(|(_, applies)| *applies).map(|(name, _)| name),
        " ",
    )
}
