//! The map of the levels.

use std::ops::RangeInclusive;

use leptos::prelude::*;
use nim_core::puzzles::{CHAPTER_LEVELS, LEVELS};
use nim_core::save::Puzzles;

use super::overview::{card, level_picture};
use crate::components::Folded;
use crate::erased::{list, redrawn};
use crate::screens::Heading;
use crate::state::Learner;
use crate::words::puzzles::{self as words, CHAPTERS, Chapter};
use crate::words::t;

pub fn stars(puzzles: &Puzzles, levels: RangeInclusive<u32>) -> u32 {
    levels.map(|level| puzzles.stars(level).count()).sum()
}

/// The first unsolved one after the furthest that is solved, or else the first that was skipped.
pub fn next_level(puzzles: &Puzzles) -> u32 {
    let is_solved = |level: &u32| puzzles.stars(*level).count() > 0;
    let furthest = (1..=LEVELS).rfind(is_solved).unwrap_or(0);
    (furthest + 1..=LEVELS).chain(1..=furthest).find(|level| !is_solved(level)).unwrap_or(1)
}

pub fn star_row(learner: Learner, level: u32) -> AnyView {
    redrawn(move || {
        let count = learner.puzzles(|it| it.stars(level).count());
        view! { <span class="stars" role="img" aria-label=words::stars(count, 3)>{"★".repeat(count as usize) + &"☆".repeat(3 - count as usize)}</span> }
    })
}

pub fn map(learner: Learner) -> AnyView {
    let next = learner.puzzles(next_level);
    let chapter = |(index, chapter): (u32, &Chapter)| {
        let levels = index * CHAPTER_LEVELS + 1..=(index + 1) * CHAPTER_LEVELS;
        let earned = learner.puzzles(|it| stars(it, levels.clone()));
        let title = t!(
            "{number}. {title} · ★ {earned}/{total}",
            number = index + 1,
            title = chapter.title,
            earned,
            total = 3 * CHAPTER_LEVELS
        );
        let level = move |level| {
            card(
                format!("#/journey/{level}"),
                level_picture(level),
                words::level(level),
                star_row(learner, level),
            )
        };
        let is_open = levels.contains(&next);
        view! { <Folded title is_open><ul class="puzzle-cards chapter">{list(levels.clone().map(level))}</ul></Folded> }
    };
    view! {
        <main class="page puzzles">
            <div class="page-head">
                <Heading title=t!("The journey") />
                <a class="button primary" href=format!("#/journey/{next}")>{t!("Play level {number}", number = next)}</a>
            </div>
            <div>{list((0..).zip(&CHAPTERS).map(chapter))}</div>
        </main>
    }
    .into_any()
}
