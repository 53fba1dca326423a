//! The daily puzzle: the same heaps for everyone, to be won against Hard.

mod calendar;
mod puzzle;

use calendar::Calendar;
use leptos::prelude::*;
use nim_core::teach::Date;
use puzzle::Puzzle;

use crate::erased::{memo, redrawn};
use crate::platform::clock;
use crate::screens::DeadEnd;
use crate::state::Learner;
use crate::words::{daily, t};

/// One day's puzzle, or else today's, which is drawn afresh when the day changes.
#[component]
pub fn DailyScreen(learner: Learner, day: Option<Date>) -> impl IntoView {
    let date = memo(move || day.unwrap_or_else(|| learner.today.get()));
    // A friend further east may already be on tomorrow's.
    let is_out = memo(move || date.get() <= learner.today.get().next());
    redrawn(move || {
        let date = date.get();
        if !is_out.get() {
            let cause = t!("The puzzle for {date} is not out yet.", date = daily::long_date(date));
            return view! { <DeadEnd cause /> }.into_any();
        }
        untrack(|| {
            let aside = view! { <Standing learner /><Calendar learner shown=date /> }.into_any();
            view! { <Puzzle learner date aside /> }.into_any()
        })
    })
}

#[component]
fn Standing(learner: Learner) -> impl IntoView {
    let minutes = clock::minutes_left_today();
    let streak = move || learner.progress.read().streak(learner.today.get());
    view! {
        <p class="standing">
            <strong>{redrawn(move || daily::streak(streak()))}</strong>" "
            <span class="note">{redrawn(move || daily::time_to_next(minutes.get()))}</span>
        </p>
    }
}
