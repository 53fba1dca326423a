//! The binary table: a row for each part of the position, the nim-sum, and who is winning.

mod digits;
mod sums;

pub use digits::Digits;
use leptos::prelude::*;
use nim_core::Outlook;

use super::once_ready;
use crate::erased::{Memo, maybe, redrawn, when};
use crate::state::Stage;
use crate::words::{advice, t};

/// How much the table gives away.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum TableParts {
    /// No heap rows, for a nim-sum worked out in the head.
    Headings,
    Digits,
    NimSum,
    #[default]
    Verdict,
}

/// A row that the learner fills in.
#[derive(Clone, Copy)]
pub struct Entry {
    /// A heap's row, or `None` for the nim-sum.
    pub row: Option<usize>,
    /// Draws the control for the column of this worth.
    pub cell: Callback<u32, AnyView>,
    /// Until it is, the nim-sum's size would give the answer away.
    pub is_right: Memo<bool>,
}

/// The card round a table, which is drawn once the position is solved.
#[component]
pub fn TableCard(stage: Stage, parts: TableParts, children: ChildrenFn) -> impl IntoView {
    view! {
        <div class="table-card">
            {once_ready(stage.readiness, move || children())}
            {maybe((parts == TableParts::Verdict).then(|| view! { <Verdict stage /> }))}
        </div>
    }
}

#[component]
fn Verdict(stage: Stage) -> impl IntoView {
    let Stage { game, sides, assessment, .. } = stage;
    let leader = move || {
        let outlook = assessment.read().as_ref()?.outlook;
        Some(advice::leader(&game.read(), &sides.read(), outlook))
    };
    let why = move || Some(advice::why(game.read().position(), assessment.read().as_ref()?));
    let legend = move || advice::theory(game.read().position()).legend(game.read().position());
    // A move may be on show, in a preview or a review, and the verdict is not about that.
    let tense = move || view! { {t!("Before this move:")}" " };
    view! {
        <p class="verdict">
            {when(move || stage.considered_move().is_some() || stage.held.read().is_some(), tense)}
            <strong>{redrawn(move || leader().unwrap_or_default())}</strong>" "
            <span>{redrawn(move || why().unwrap_or_default())}</span>
        </p>
        <p class="note">{redrawn(legend)}</p>
    }
}

/// The `data-outlook` of a table.
pub fn outlook_key(stage: Stage) -> Option<String> {
    let outlook = stage.assessment.read().as_ref()?.outlook;
    Some(if outlook == Outlook::Winning { "winning" } else { "losing" }.into())
}
