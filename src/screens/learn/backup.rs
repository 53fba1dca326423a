use leptos::prelude::*;
use nim_core::save::{Backup, Progress, Record, Score};
use web_sys::{Event, HtmlInputElement};

use crate::components::{Alert, Button};
use crate::erased::{live, memo};
use crate::platform::{files, focus, store};
use crate::state::Learner;
use crate::words::notices;

/// A real backup is a few kilobytes at most.
const LARGEST_FILE: f64 = 64.0 * 1024.0;

/// Export, import and reset.
#[component]
pub fn BackupPanel(learner: Learner) -> impl IntoView {
    let (note, problem, confirming) =
        (RwSignal::new(""), RwSignal::new(String::new()), RwSignal::new(false));
    let report = move |outcome: Result<&'static str, String>| {
        note.try_set(outcome.clone().unwrap_or_default());
        problem.try_set(outcome.err().unwrap_or_default());
    };
    let export = move || {
        let backup = Backup { progress: learner.peek(Progress::clone), score: store::load() };
        let saved = files::download("nim-progress.txt", &backup.write());
        report(
            saved
                .map(|()| "Saved as nim-progress.txt. Import it on the other device.")
                .map_err(|_| notices::CANNOT_DOWNLOAD.into()),
        );
    };
    let take_in = move |text: Option<String>| {
        let text = text.ok_or_else(|| notices::bad_import(&"it could not be read"))?;
        let backup = Backup::read(&text).map_err(|error| notices::bad_import(&error))?;
        learner.update(|progress| progress.merge(&backup.progress));
        store::update(|score: &mut Score| score.merge(&backup.score));
        Ok("Imported, and joined with the progress already here.")
    };
    let import = move |event: Event| {
        let input = event_target::<HtmlInputElement>(&event);
        match input.files().and_then(|chosen| chosen.get(0)) {
            Some(file) if file.size() > LARGEST_FILE => {
                report(Err(notices::bad_import(&"it is larger than 64 KiB")))
            }
            Some(file) => files::read(file, move |text| report(take_in(text))),
            None => {}
        }
        input.set_value("");
    };
    let ask = move |asking| {
        confirming.set(asking);
        focus::soon("#reset");
    };
    let reset = move || {
        learner.update(|progress| *progress = Progress::default());
        store::update(|score: &mut Score| *score = Score::default());
        report(Ok("Your progress and score are back at the start."));
        ask(false);
    };
    let resetting = move || {
        if confirming.get() {
            view! {
                <Button id="reset" label="Keep my progress" class="once" on_press=move || ask(false) />
                <Button label="Erase progress and score" class="danger once" on_press=reset />
            }
            .into_any()
        } else {
            view! { <Button id="reset" label="Reset…" on_press=move || ask(true) /> }.into_any()
        }
    };
    view! {
        <h3>"Your progress"</h3>
        <p class="lead">"It is kept in this browser only. To move it, export it here and import it there."</p>
        <div class="actions">
            <Button label="Export" on_press=export />
            <label class="button file">"Import"<input type="file" on:change=import /></label>
            {live(resetting)}
        </div>
        <p class="note" aria-live="polite">{live(move || note.get())}</p>
        <Alert text=memo(move || problem.get()) />
    }
}
