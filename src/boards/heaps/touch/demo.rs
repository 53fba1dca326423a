//! Shows a first visitor the sweep, once and without words. The styles do the acting.

use leptos::prelude::*;
use nim_core::Target;
use nim_core::save::Preference;
use nim_core::session::Event;
use web_sys::Element;

use crate::boards::heaps::layout::MOST_LOOSE;
use crate::erased::effect;
use crate::platform::{address, clock, page};
use crate::state::{Session, Stage, target_id};

const MARK: &str = "data-demo";
/// As many matches as the styles light, and as long as they take.
const SWEPT: u32 = 2;
const LASTS_MS: u32 = 3200;

pub fn show_once(stage: Stage) {
    // In a lesson it would pass for a hint.
    let is_due = |session: &Session| {
        session.game == stage.game && !session.state.read().preferences.sweep_shown
    };
    let Some(session) = Session::current().filter(is_due).filter(|_| !page::is_framed()) else {
        return;
    };
    let Some(heap) = heap_to_sweep(stage) else { return };
    let _ = heap.set_attribute(MARK, "");
    let end = move || drop(heap.remove_attribute(MARK));
    StoredValue::new_local(clock::after(LASTS_MS, end.clone()));

    // Merely opening a link stores nothing, so there it is remembered with the first move.
    let mut is_stored = false;
    let (came_by_link, start) = (!address::fragment().is_empty(), stage.game.get());
    effect(move || {
        let game = stage.game.get();
        if game != start || stage.aim.read().target.is_some() || stage.scene.read().bundled {
            end();
        }
        let has_moved = game.setup() == start.setup() && !game.history().is_empty();
        if !is_stored && (has_moved || !came_by_link) {
            is_stored = true;
            untrack(|| session.send(Event::Prefer(Preference::SweepShown)));
        }
    });
}

/// The longest loose row, in a game of Nim that waits for its first move.
fn heap_to_sweep(stage: Stage) -> Option<Element> {
    let game = stage.game.read();
    let is_fresh =
        stage.is_open() && game.history().is_empty() && stage.aim.read().target.is_none();
    let heaps = game.position().heaps()?;
    let loose = heaps.iter().filter(|heap| (SWEPT..=MOST_LOOSE).contains(&heap.size));
    let heap = loose.max_by_key(|heap| heap.size)?;
    page::find(&format!("#{}", target_id(Target::One(heap.id))))
        .filter(|_| is_fresh && game.position().sizes_are_values() && !stage.scene.read().bundled)
}
