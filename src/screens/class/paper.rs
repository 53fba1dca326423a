//! A set as a worksheet, and its answer key.

use std::sync::Arc;

use leptos::prelude::*;
use nim_class::TaskSet;

use super::worksheet::{answers, questions};
use crate::components::{Button, once_ready, qr_code};
use crate::erased::list;
use crate::platform::{address, page};
use crate::screens::Heading;
use crate::state::in_slices;
use crate::words::{class as words, t};

pub fn screen(set: Arc<TaskSet>) -> AnyView {
    let link = format!("{}/set/{}", address::base(), set.outline().link());
    let (slow, keyed) = (set.clone(), set.clone());
    let readiness = in_slices(move |effort| slow.prepare(effort));
    // A longer link has smaller squares, so it needs more paper.
    let class = if link.len() > 400 { "paper dense" } else { "paper" };
    view! {
        <main class=class>
            <div class="toolbar">
                <Button label=t!("Print") class="primary" on_press=page::print />
                <a class="button" href="#/class">{t!("Back to your class")}</a>
            </div>
            <section class="worksheet">
                <div class="masthead">
                    <div>
                        <Heading title=words::title(set.outline()) />
                        <p class="name-line">{t!("Name")}</p>
                        <p class="note">{t!("Mark your move on each picture. Scan the code to play these on a screen.")}</p>
                    </div>
                    {qr_code(&link)}
                </div>
                <ol>{list((1..).zip(set.tasks()).map(|(number, task)| questions(number, task)))}</ol>
            </section>
            <section class="key">
                <h3>{t!("Answers: {title}", title = words::title(set.outline()))}</h3>
                {once_ready(readiness, move || view! { <ol>{list((1..).zip(keyed.tasks()).map(|(number, task)| answers(number, task)))}</ol> })}
            </section>
        </main>
    }
    .into_any()
}
