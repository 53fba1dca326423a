//! All that the visitor has won, on one page.

use leptos::prelude::*;
use nim_core::puzzles::LEVELS;
use nim_core::{Game, Opponent};

use super::beaten::Path;
use super::{back_to_puzzles, journey};
use crate::erased::{list, redrawn};
use crate::screens::Heading;
use crate::state::Learner;
use crate::words::{Sides, records, t};

pub fn screen(learner: Learner) -> AnyView {
    let tallies = move || {
        let (today, puzzles) = (learner.today.get(), &learner.progress.read().puzzles);
        let tallies = [
            (
                "#/journey",
                format!("{}/{}", journey::stars(puzzles, 1..=LEVELS), 3 * LEVELS),
                t!("Stars on the journey"),
            ),
            ("#/sprint", puzzles.best_sprint().to_string(), t!("Best sprint")),
            ("#/daily", puzzles.streak(today).to_string(), t!("Days in a row")),
            ("#/daily", puzzles.longest_streak().to_string(), t!("Longest streak")),
            ("#/daily", puzzles.solved_days().count().to_string(), t!("Daily puzzles solved")),
            ("#/mystery", puzzles.solved_cases().to_string(), t!("Mysteries cracked")),
        ];
        list(tallies.map(|(href, count, name)| view! { <li><a href=href><b dir="ltr">{count}</b>" "<small>{name}</small></a></li> }))
    };
    let score = Learner::score();
    let scores = move || {
        list(Opponent::ALL.map(|against| view! { <li>{records::score(&score.read(), against, &Sides::of(&Game::default()))}</li> }))
    };
    view! {
        <main class="page narrow record">
            <div class="study-head">{back_to_puzzles()}<Heading title=t!("Your record") /></div>
            <ul class="tiles">{redrawn(tallies)}</ul>
            <Path beaten=Learner::beaten() />
            <section>
                <h3>{t!("Games won")}</h3>
                <ul class="scores">{redrawn(scores)}</ul>
                <p class="note">{records::scoring_rule()}</p>
            </section>
            <p class="note"><a href="#/learn">{t!("Export, under Learn, saves all of this in a file.")}</a></p>
        </main>
    }
    .into_any()
}
