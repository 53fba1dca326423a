//! The Puzzles tab.

use leptos::prelude::*;
use nim_core::Position;
use nim_core::puzzles::{LEVELS, Mystery, Sprint, Tier, level};

use super::{daily, journey};
use crate::boards;
use crate::erased::{list, maybe, redrawn};
use crate::screens::Heading;
use crate::state::Learner;
use crate::words::{self, puzzles, t};

fn picture(position: Position) -> AnyView {
    redrawn(move || boards::still(&position, None))
}

pub fn level_picture(number: u32) -> AnyView {
    maybe(level(number).map(|it| picture(it.position().clone())))
}

/// A picture that opens a puzzle.
pub fn card(href: String, picture: AnyView, title: String, detail: AnyView) -> AnyView {
    view! { <li><a class="puzzle-card" href=href>{picture}<strong>{title}</strong>" "<small>{detail}</small></a></li> }.into_any()
}

pub fn screen(learner: Learner) -> AnyView {
    let dailies = move || {
        let today = learner.today.get();
        list(Tier::ALL.map(|tier| {
            let state = redrawn(move || learner.puzzles(|it| words::daily::state(it, today, tier)));
            card(
                format!("#{}", daily::address(None, tier)),
                picture(tier.exercise(today).setup.start),
                words::daily::tier(tier),
                state,
            )
        }))
    };
    let others = move || {
        let (today, puzzles) = (learner.today.get(), learner.progress.read().puzzles.clone());
        let (next, stars) = (journey::next_level(&puzzles), journey::stars(&puzzles, 1..=LEVELS));
        let case = puzzles.case(today.monday());
        let mystery = if case.is_solved() {
            t!(context = "a puzzle", "Solved")
        } else {
            puzzles::mystery(&Mystery::of_week(today))
        };
        let sprint = match puzzles.best_sprint() {
            0 => t!("Three minutes, one move each"),
            best => t!("Your best: {best}", best),
        };
        list([
            card(
                "#/journey".into(),
                level_picture(next),
                t!("The journey"),
                puzzles::stars(stars, 3 * LEVELS).into_any(),
            ),
            card(
                "#/mystery".into(),
                view! { <div class="picture riddle" aria-hidden="true">"?"</div> }.into_any(),
                t!("Mystery game"),
                mystery.into_any(),
            ),
            card(
                "#/sprint".into(),
                picture(Sprint::replayed(1, []).position(12)),
                t!("Sprint"),
                sprint.into_any(),
            ),
        ])
    };
    let streak = move || words::daily::streak(learner.puzzles(|it| it.streak(learner.today.get())));
    view! {
        <main class="page puzzles">
            <div class="page-head"><Heading title=t!("Puzzles") /><a class="button" href="#/you">{t!("Your record")}</a></div>
            <div class="page-head"><h3>{t!("Today")}</h3><span class="note">{redrawn(streak)}</span></div>
            <ul class="puzzle-cards">{redrawn(dailies)}</ul>
            <ul class="puzzle-cards pastimes">{redrawn(others)}</ul>
        </main>
    }
    .into_any()
}
