//! Carries all that this browser has stored from one address of the site to another.

use leptos::prelude::*;
use web_sys::Event;

use super::backup::on_file;
use crate::components::{Alert, Button};
use crate::erased::{memo, redrawn, when};
use crate::platform::files;
use crate::screens::Heading;
use crate::state::Learner;
use crate::words::saving::{self};
use crate::words::t;

/// More than a browser lets a site store.
const LARGEST_FILE: f64 = 16.0 * 1024.0 * 1024.0;

pub fn screen(learner: Learner) -> AnyView {
    let (is_saved, outcome) = (RwSignal::new(false), RwSignal::new(None));
    let save = move || {
        is_saved.set(files::download("nim-everything.txt", &learner.export_everything()).is_ok())
    };
    let bring_in = move |event: Event| {
        on_file(
            &event,
            LARGEST_FILE,
            move |text| learner.import_everything(text),
            move |transfer| _ = outcome.try_set(Some(transfer)),
        )
    };
    let leave = || drop(Event::new("nimleave").map(|event| window().dispatch_event(&event)));
    let trouble = memo(move || {
        outcome.get().filter(|it| it.has_failed()).map(saving::transfer).unwrap_or_default()
    });
    let is_done = move || outcome.get().is_some_and(|it| !it.has_failed());
    view! {
        <main class="page narrow">
            <Heading title=t!("Move to a new address") />
            <p class="lead">{t!("A browser keeps your games, progress, classes and live seats for one address only. One file carries them all. Keep it to yourself, as it can act for you.")}</p>
            <h3>{t!("At the old address")}</h3>
            <Button label=t!("Save everything in a file") class="primary" on_press=save />
            {when(move || is_saved.get(), move || view! { <Button label=t!("Go on to the new address") on_press=leave /> })}
            <h3>{t!("At the new address")}</h3>
            <p class="note">{t!("Choose Learn, then “Move to a new address”, and open the file.")}</p>
            <label class="button file">{t!("Open the file")}<input type="file" on:change=bring_in /></label>
            <p aria-live="polite">{redrawn(move || if is_done() { t!("Everything is here.") } else { String::new() })}</p>
            <Alert text=trouble />
        </main>
    }
    .into_any()
}
