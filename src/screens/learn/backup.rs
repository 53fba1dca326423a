use leptos::prelude::*;
use nim_core::save::SaveError;
use nim_core::session::Study;
use web_sys::{Event, HtmlInputElement};

use crate::components::{Alert, Button};
use crate::erased::{memo, redrawn};
use crate::platform::{files, focus, page};
use crate::state::Learner;
use crate::words::saving::{self, BACKUP_FILE, Transfer};
use crate::words::t;

/// A century of daily puzzles fits.
const LARGEST_FILE: f64 = 1024.0 * 1024.0;

/// Where progress is kept, and what can be done with it there.
#[component]
pub fn BackupPanel(learner: Learner) -> impl IntoView {
    let panel = if page::is_framed() {
        view! {
            <p class="lead">{t!("In this frame it is not saved. The full game keeps it.")}</p>
            <div class="actions"><a class="button" target="_blank" href="#/learn">{t!("Open the full game")}</a></div>
        }
        .into_any()
    } else {
        view! { <Transfers learner /> }.into_any()
    };
    view! { <h3>{t!("Your progress")}</h3>{panel} }
}

/// Imports the file that has just been chosen, and reports how that went.
pub fn on_file(
    event: &Event,
    largest: f64,
    import: impl Fn(&str) -> Result<(), SaveError> + 'static,
    report: impl Fn(Transfer) + 'static,
) {
    let input = event_target::<HtmlInputElement>(event);
    match input.files().and_then(|chosen| chosen.get(0)) {
        Some(file) if file.size() > largest => report(Transfer::TooLarge),
        Some(file) => files::read(vec![file], move |text| {
            report(text.map_or(Transfer::Unreadable, |text| {
                import(&text).map_or_else(Transfer::Refused, |()| Transfer::Imported)
            }));
        }),
        None => {}
    }
    input.set_value("");
}

/// Export, import and reset.
#[component]
fn Transfers(learner: Learner) -> impl IntoView {
    let (outcome, confirming) = (RwSignal::new(None), RwSignal::new(false));
    let report = move |transfer: Transfer| {
        outcome.try_set(Some(transfer));
        focus::reveal(".transfer");
    };
    let said = move |failed| {
        let outcome = outcome.get().filter(|outcome| outcome.has_failed() == failed);
        outcome.map(saving::transfer).unwrap_or_default()
    };
    let export = move || {
        let saved = files::download(BACKUP_FILE, &learner.export());
        report(if saved.is_ok() { Transfer::Exported } else { Transfer::NotExported });
    };
    let import =
        move |event: Event| on_file(&event, LARGEST_FILE, move |text| learner.import(text), report);
    let ask = move |asking| {
        confirming.set(asking);
        focus::soon("#reset");
    };
    let reset = move || {
        learner.send(Study::Reset);
        ask(false);
        report(Transfer::Erased);
    };
    let resetting = move || {
        if confirming.get() {
            view! {
                <Button id="reset" label=t!("Keep my progress") class="once" on_press=move || ask(false) />
                <Button label=t!("Erase progress and score") class="danger once" on_press=reset />
            }
            .into_any()
        } else {
            view! { <Button id="reset" label=t!("Reset…") on_press=move || ask(true) /> }.into_any()
        }
    };
    view! {
        <p class="lead">{t!("It is kept in this browser only. To move it, export it here and import it there.")}</p>
        <p class="note">
            {t!("Nim asks the browser to keep it, but Safari may still erase it after seven days without a visit. An exported copy is safe.")}
        </p>
        <div class="transfer">
            <div class="actions">
                <Button label=t!("Export") on_press=export />
                <label class="button file">{t!("Import")}<input type="file" on:change=import /></label>
                {redrawn(resetting)}
            </div>
            <p class="note" aria-live="polite">{redrawn(move || said(false))}</p>
            <Alert text=memo(move || said(true)) />
        </div>
        <a class="button quiet" href="#/move">{t!("Move to a new address")}</a>
    }
}
