//! The only code that touches timers, storage, the address, the clipboard or entropy.

pub(crate) mod address;
pub(crate) mod clock;
pub(crate) mod drafts;
pub(crate) mod entropy;
pub(crate) mod files;
pub(crate) mod focus;
pub(crate) mod intl;
pub(crate) mod keyboard;
pub mod language;
pub mod page;
pub mod presses;
pub(crate) mod relay;
pub(crate) mod sharing;
pub(crate) mod sound;
pub(crate) mod store;
pub(crate) mod worker;

/// False while the first screen is rendered to text at build time, where there is no browser.
pub(crate) const IN_BROWSER: bool = cfg!(target_arch = "wasm32");
