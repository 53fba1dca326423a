use leptos::prelude::*;
use nim_core::{Effort, Readiness};

use crate::erased::{Memo, memo};
use crate::platform::{IN_BROWSER, clock};

/// A few milliseconds' worth.
const SLICE: u32 = 400_000;

/// Advances slow work a slice at a time, letting input in between, for as long as somebody reads
/// how far it has come.
pub fn in_slices(
    advance: impl Fn(&mut Effort) -> Readiness + Send + Sync + 'static,
) -> Memo<Readiness> {
    let next_turn = RwSignal::new(true);
    memo(move || {
        next_turn.track();
        let readiness =
            advance(&mut if IN_BROWSER { Effort::of(SLICE) } else { Effort::endless() });
        if let Readiness::Working(_) = readiness {
            clock::after(0, move || _ = next_turn.try_set(true)).forget();
        }
        readiness
    })
}
