//! The choices write the text, so that one learns the other.

use leptos::prelude::*;
use nim_core::save::MadeGame;

use super::bench::Bench;
use crate::components::Folded;
use crate::editor::choices::{Choice, controls};
use crate::state::made;
use crate::words::t;

pub fn view(bench: Bench) -> AnyView {
    let (choice, written) = (RwSignal::new(Choice::default()), StoredValue::new(Choice::default()));
    let write = Callback::new(move |()| {
        let (now, before) = (choice.get_untracked(), written.get_value());
        let Ok(text) = now.text(&t!("My game")) else { return };
        // Whatever else was written stays among the drafts, and a race needs a start below its end.
        if before.game().rules != bench.rules.get_untracked() || before.adds != now.adds {
            bench.take_up(MadeGame { rule: bench.rule.get_untracked(), ..now.game() });
        }
        bench.rules.set(text);
        bench.keep_draft();
        written.set_value(now);
    });
    // Beside the rule of a link they would seem to describe it.
    let is_new_here = untrack(made::all).all().is_empty()
        && bench.rules.get_untracked() == Choice::default().game().rules;
    view! { <Folded title=t!("Build a rule from choices") is_open=is_new_here>{controls(choice, write)}</Folded> }.into_any()
}
