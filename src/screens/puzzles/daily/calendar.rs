use leptos::prelude::*;
use nim_core::puzzles::Tier;
use nim_core::teach::Date;

use crate::components::{Button, classes};
use crate::erased::{list, memo, redrawn};
use crate::state::Learner;
use crate::words::{daily, t};

/// A month of puzzles, each of which can be played once its day has come.
#[component]
pub fn Calendar(learner: Learner, shown: Date, tier: Tier) -> impl IntoView {
    let month = RwSignal::new(shown.months_on(0));
    let is_latest = memo(move || month.get() >= learner.today.get().months_on(0));
    let turn = move |months| month.update(|month| *month = month.months_on(months));
    let day = move |date: Date| {
        if date > learner.today.get() {
            return view! { <span aria-hidden="true">{date.day}</span> }.into_any();
        }
        let result = learner
            .puzzles(|it| Tier::ALL.map(|tier| it.day(date, tier)).into_iter().max())
            .unwrap_or_default();
        let class = classes(&[("solved", result.solved), ("tried", result.misses > 0)]);
        let current = (date == shown).then_some("date");
        view! { <a class=class href=format!("#{}", super::address(Some(date), tier)) aria-label=daily::day_name(date, result) aria-current=current>{date.day}</a> }
            .into_any()
    };
    let days = move || {
        let first = month.get();
        let blanks = (0..first.weekday()).map(|_| view! { <span></span> }.into_any());
        list(
            blanks
                .chain((1..=first.month_length()).map(|number| day(Date { day: number, ..first }))),
        )
    };
    view! {
        <section class="calendar" aria-label=t!("Past puzzles")>
            <div class="month">
                <Button label="‹" class="quiet" name=t!("Previous month") on_press=move || turn(-1) />
                <strong aria-live="polite">{redrawn(move || daily::month_name(month.get()))}</strong>
                <Button label="›" class="quiet" name=t!("Next month") disabled=is_latest on_press=move || turn(1) />
            </div>
            <div class="days">
                {list(daily::weekdays().map(|name| view! { <small aria-hidden="true">{name}</small> }))}
                {redrawn(days)}
            </div>
        </section>
    }
}
