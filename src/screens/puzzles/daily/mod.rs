//! The daily puzzles: the same three boards for everyone, to be won against Hard.

mod calendar;
mod puzzle;

use calendar::Calendar;
use leptos::prelude::*;
use nim_core::puzzles::{Puzzle, Tier};
use nim_core::teach::{Attempt, Date, Phase};

use crate::components::classes;
use crate::erased::{list, memo, redrawn, when};
use crate::platform::{address, clock};
use crate::screens::DeadEnd;
use crate::state::Learner;
use crate::words::{daily, t};

/// The fragment of a puzzle of that day, or else of today.
pub fn address(day: Option<Date>, tier: Tier) -> String {
    let parts = day
        .map(|day| day.to_string())
        .into_iter()
        .chain((tier != Tier::Nim).then(|| tier.key().into()));
    parts.fold("/daily".into(), |path, part| format!("{path}/{part}"))
}

/// One day's puzzle, or else today's. When the day changes, one that is under way stays.
#[component]
pub fn DailyScreen(learner: Learner, day: Option<Date>, tier: Tier) -> impl IntoView {
    let shown = StoredValue::new(day.unwrap_or(learner.today.get_untracked()));
    let date = memo(move || {
        let (today, answers) = (
            learner.today.get(),
            learner
                .progress
                .read_untracked()
                .puzzles
                .answers(Puzzle::Daily(shown.get_value(), tier))
                .to_vec(),
        );
        let attempt = Attempt::replayed(tier.exercise(shown.get_value()), answers);
        match attempt.answers().is_empty() || attempt.phase() == Phase::Solved {
            _ if day.is_some() || today == shown.get_value() => {}
            true => shown.set_value(today),
            false => address::replace(address(Some(shown.get_value()), tier)),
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
            let aside = view! { {when(is_overtaken, offer)}{tiers(learner, date, tier)}<Standing learner /><Calendar learner shown=date tier /> }.into_any();
            puzzle::view(learner, date, tier, aside)
        })
    })
}

fn tiers(learner: Learner, date: Date, shown: Tier) -> AnyView {
    let link = move |tier: Tier| {
        let (is_solved, state) =
            learner.puzzles(|it| (it.day(date, tier).solved, daily::state(it, date, tier)));
        view! {
            <a class=classes(&[("solved", is_solved)]) href=format!("#{}", address(Some(date), tier)) aria-current=(tier == shown).then_some("page")>
                <strong>{daily::tier(tier)}</strong>" "<small>{state}</small>
            </a>
        }
    };
    view! { <div class="tiers">{redrawn(move || list(Tier::ALL.map(link)))}</div> }.into_any()
}

#[component]
fn Standing(learner: Learner) -> impl IntoView {
    let minutes = clock::minutes_left_today();
    let streak = move || learner.puzzles(|it| it.streak(learner.today.get()));
    view! {
        <p class="standing">
            <strong>{redrawn(move || daily::streak(streak()))}</strong>" "
            <span class="note">{redrawn(move || daily::time_to_next(minutes.get()))}</span>
        </p>
    }
}
