//! The way through the course, with what is done marked on it.

use leptos::prelude::*;
use nim_core::save::Progress;
use nim_core::teach::{Drill, Exam, Skill};

use super::backup::BackupPanel;
use crate::components::classes;
use crate::course::{LESSONS, Lesson, NIM_LESSONS};
use crate::erased::{list, redrawn, when};
use crate::screens::Heading;
use crate::state::Learner;
use crate::words::{Msg, feedback, msg, t};

struct Stop {
    href: String,
    badge: String,
    title: Msg,
    detail: String,
    done: bool,
}

fn stops(progress: &Progress) -> Vec<Stop> {
    let lesson = |(number, lesson): (u32, &Lesson)| {
        let mark = progress.lessons.get(&number).copied().unwrap_or_default();
        let detail = match mark.step {
            0 => lesson.summary.text(),
            step => t!(
                "Step {step} of {total}",
                step = step.saturating_add(1).min(lesson.steps.len() as u32),
                total = lesson.steps.len()
            ),
        };
        Stop {
            href: format!("#/learn/{number}"),
            badge: number.to_string(),
            title: lesson.title,
            detail,
            done: mark.done,
        }
    };
    let mut stops: Vec<_> = (1..).zip(&LESSONS).map(lesson).collect();
    let detail = match progress.best_streak {
        _ if progress.has_passed() => t!("Passed."),
        0 => t!("Five wins in a row against Hard."),
        best => t!("Best run so far: {best} of {total}.", best, total = Exam::GAMES),
    };
    let test = Stop {
        href: "#/test".into(),
        badge: "★".into(),
        title: msg!("The final test"),
        detail,
        done: progress.has_passed(),
    };
    stops.insert(NIM_LESSONS, test);
    stops
}

fn path(progress: &Progress) -> AnyView {
    let stops = stops(progress);
    let next = stops.iter().position(|stop| !stop.done);
    let item = |(index, stop): (usize, Stop)| {
        let is_next = Some(index) == next;
        let state = match (stop.done, is_next) {
            (true, _) => t!(context = "a lesson", "Done"),
            (_, true) if *progress == Progress::default() => t!(context = "a lesson", "Start"),
            (_, true) => t!(context = "a lesson", "Next"),
            _ => String::new(),
        };
        view! {
            <li class=classes(&[("done", stop.done), ("up-next", is_next)])>
                <a href=stop.href>
                    <span class="badge" aria-hidden="true">{if stop.done { "✓".into() } else { stop.badge }}</span>
                    <span><strong>{stop.title.text()}</strong>" "<small>{stop.detail}</small></span>" "
                    <span class="state">{state}</span>
                </a>
            </li>
        }
    };
    list(stops.into_iter().enumerate().map(item))
}

fn practice(progress: &Progress) -> AnyView {
    let tile = |href: String, title: Msg, detail: String| {
        view! { <li><a href=href><strong>{title.text()}</strong>" "<small>{detail}</small></a></li> }
    };
    let skills = Skill::ALL.into_iter().zip(&progress.drills).map(|(skill, drill)| {
        tile(
            format!("#/practice/{}", skill.key()),
            feedback::skill(skill).0,
            t!("Level {level} of {levels}", level = drill.level(), levels = Drill::LEVELS),
        )
    });
    list(skills)
}

#[component]
pub fn PathScreen(learner: Learner) -> impl IntoView {
    view! {
        <main class="page two-columns">
            <section>
                <Heading title=t!("Learn to win") />
                <p class="lead">{t!("Hard is not lucky: it knows a method. In about twenty minutes, so will you.")}</p>
                <ol class="path">{redrawn(move || path(&learner.progress.read()))}</ol>
                {when(move || learner.progress.read().has_passed(), || view! { <a class="button" href="#/certificate">{t!("Your certificate")}</a> })}
            </section>
            <section>
                <h3>{t!("Practice")}</h3>
                <p class="lead">{t!("Endless positions that grow harder as you get them right.")}</p>
                <ul class="tiles">{redrawn(move || practice(&learner.progress.read()))}</ul>
                <BackupPanel learner />
            </section>
        </main>
    }
}
