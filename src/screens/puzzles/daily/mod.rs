//! The daily puzzle: the same heaps for everyone, to be won against Hard.

mod calendar;
mod puzzle;

use calendar::Calendar;
use leptos::prelude::*;
use nim_core::teach::{Date, Phase};
use puzzle::Puzzle;

use crate::erased::{memo, redrawn, when};
use crate::platform::{address, clock};
use crate::screens::DeadEnd;
use crate::state::Learner;
use crate::words::{daily, t};

/// One day's puzzle, or else today's. When the day changes, one that is under way stays.
#[component]
pub fn DailyScreen(learner: Learner, day: Option<Date>) -> impl IntoView {
    let shown = StoredValue::new(day.unwrap_or(learner.today.get_untracked()));
    let date = memo(move || {
        let (today, attempt) =
            (learner.today.get(), learner.progress.read_untracked().try_at(shown.get_value()));
        match attempt.answers().is_empty() || attempt.phase() == Phase::Solved {
            _ if day.is_some() || today == shown.get_value() => {}
            true => shown.set_value(today),
            false => address::replace(format!("/daily/{}", shown.get_value())),
        }
        shown.get_value()
    });
    // A friend further east may already be on tomorrow's.
    let is_out = memo(move || date.get() <= learner.today.get().next());
    redrawn(move || {
        let date = date.get();
        if !is_out.get() {
            let cause = t!("The puzzle for {date} is not out yet.", date = daily::long_date(date));
            return view! { <DeadEnd cause /> }.into_any();
        }
        untrack(|| {
            let is_overtaken = move || day.is_none() && learner.today.get() > date;
            let offer = || view! { <a class="offer" href="#/daily">{t!("A new puzzle is out. This one still counts.")}</a> };
            let aside = view! { {when(is_overtaken, offer)}<Standing learner /><Calendar learner shown=date /> }.into_any();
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
