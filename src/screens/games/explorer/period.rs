//! What is known of a game's period, and the controls of a longer hunt.

use leptos::prelude::*;
use nim_core::HeapGame;
use nim_core::limits::MAX_HUNTED_VALUES;

use super::search::{Pace, Search};
use crate::components::Alert;
use crate::erased::{Memo, maybe, memo, redrawn, when};
use crate::games::Listing;
use crate::platform::{focus, page};
use crate::words::{explorer, t};

/// For a chart of the sizes up to `last`.
#[component]
pub fn PeriodNote(game: Memo<Option<HeapGame>>, search: Search, last: Memo<u32>) -> impl IntoView {
    let pace = move || search.hunt.get().map(|hunt| hunt.pace);
    let known = move || search.hunt.get().map_or(0, |hunt| hunt.findings.known);
    let verdict = memo(move || match (game.get(), search.period.get(), pace()) {
        (None, ..) | (.., Some(Pace::Failed)) => String::new(),
        (_, Some(period), _) => explorer::proved(period, last.get()),
        (Some(game), None, None) => Listing::of(game.kind()).no_period.text(),
        (.., Some(Pace::Paused)) => explorer::searched(known()),
        (.., Some(Pace::Over)) => explorer::searched_to_the_limit(known()),
        (.., Some(Pace::Unasked(_) | Pace::Further)) => t!("Searching for a period…"),
    });
    let failure = memo(move || match pace() {
        Some(Pace::Failed) => t!(
            "The search for a period could not run. Its files may not have loaded, or this device may be short of memory."
        ),
        _ => String::new(),
    });
    // Most codes are settled by the first slice, and their controls would only flicker.
    let can_go_on = move || match pace() {
        None | Some(Pace::Over) => false,
        Some(Pace::Unasked(_)) => known() > 0,
        _ => true,
    };
    view! {
        <div
            class="period-note"
            data-period=move || search.period.get().map(|period| period.length.to_string())
            data-period-from=move || search.period.get().map(|period| period.start.to_string())
        >
            <p role="status" tabindex="-1" class=move || if search.period.read().is_some() { "feedback right" } else { "feedback" }>
                {redrawn(move || verdict.get())}
            </p>
            <Alert text=failure />
            {when(can_go_on, move || view! { <Controls search /> })}
        </div>
    }
}

#[component]
fn Controls(search: Search) -> impl IntoView {
    let known = move || search.hunt.get().map_or(0, |hunt| hunt.findings.known);
    let is_running = memo(move || search.hunt.get().is_some_and(|hunt| hunt.pace == Pace::Further));
    let toggle =
        move |_| search.set_pace(if is_running.get() { Pace::Paused } else { Pace::Further });
    on_cleanup(|| {
        if page::find(".hunt button:focus").is_some() {
            focus::quietly(".period-note [role=status]");
        }
    });
    view! {
        <div class="hunt">
            <button type="button" on:click=toggle>
                {redrawn(move || if is_running.get() { t!(context = "a search", "Stop") } else { t!("Search further") })}
            </button>
            <div>
                <progress aria-label=t!("Values searched") max=MAX_HUNTED_VALUES.to_string() value=move || known().to_string()></progress>
                <p class="note">{redrawn(move || explorer::progress(known()))}</p>
            </div>
            {redrawn(move || maybe(is_running.get().then(|| view! { <p class="note">{t!("Some games reach the limit in seconds. Others would take days.")}</p> })))}
        </div>
    }
}
