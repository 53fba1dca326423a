//! Heaps whose misère play is searched. Their values would mislead, so the table lists the wins.

use leptos::prelude::*;
use nim_core::Position;
use nim_core::notation::join;

use super::{View, heaps};
use crate::components::outlook_key;
use crate::erased::{list, maybe, redrawn};
use crate::games;
use crate::lazy::lazy_value;
use crate::state::Stage;
use crate::words::t;

lazy_value! {
    part views;
    pub const VIEW: Lazy<&'static View> = &View { table: Some(table), ..heaps::MATCHES };
}

const WINS_LISTED: usize = 6;

/// One row for each different set of heaps that a winning move leaves.
fn rows(position: &Position) -> AnyView {
    let (mut seen, mut rows) = (Vec::new(), Vec::new());
    for mv in position.winning_moves() {
        let Ok(next) = position.after(&mv) else { continue };
        let mut sizes = next.sizes();
        sizes.retain(|&size| size > 0);
        let left =
            next.heaps().map_or_else(|| games::of(&next).summary(&next), |_| join(&sizes, "-"));
        sizes.sort_unstable();
        let outcome = (position.target_of(&mv), sizes, next.start().board);
        if !seen.contains(&outcome) {
            seen.push(outcome);
            let order = games::of(position).order(position, &mv);
            rows.push(view! { <tr><th scope="row">{order}</th><td>{left}</td></tr> }.into_any());
        }
    }
    let note = |text: String| view! { <tr><td colspan="2">{text}</td></tr> }.into_any();
    if rows.is_empty() {
        rows.push(note(t!("No move wins.")));
    } else if rows.len() > WINS_LISTED {
        rows.truncate(WINS_LISTED);
        rows.push(note(t!("Other moves win too.")));
    }
    list(rows)
}

pub fn table(stage: Stage) -> AnyView {
    // Until the search is done, asking for the wins would hold up the page.
    let rows = move || stage.assessment.read().as_ref().map(|_| rows(stage.game.read().position()));
    view! {
        <table class="pairs wins" data-outlook=move || outlook_key(stage)>
            <caption>{t!("Winning moves")}</caption>
            <thead><tr><th scope="col">{t!(context = "a column of moves", "Move")}</th><th scope="col">{t!(context = "what a move leaves", "Leaves")}</th></tr></thead>
            <tbody>{redrawn(move || maybe(rows()))}</tbody>
        </table>
    }
    .into_any()
}
