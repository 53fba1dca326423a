//! Takes in any text with codes in it, or a file of classes.

use leptos::html::Textarea;
use leptos::prelude::*;
use nim_class::{Intake, MAX_PILE_BYTES, Receipt};
use nim_core::Readiness;
use nim_core::save::SaveError;
use web_sys::{Event, HtmlInputElement};

use crate::components::{Button, working};
use crate::course;
use crate::erased::{effect, list, redrawn, when};
use crate::platform::{files, focus};
use crate::state::{Desk, in_slices};
use crate::words::class::refusals;
use crate::words::{saving, sentences, t, tn};

/// A file of classes may be as large as storage.
const MAX_FILE_BYTES: usize = 3 * MAX_PILE_BYTES;

#[derive(Clone, Default)]
struct Report {
    summary: String,
    troubles: Vec<String>,
}

impl Report {
    fn refusing(cause: String) -> Self {
        Self { troubles: vec![cause], ..Self::default() }
    }

    fn too_large() -> Self {
        Self::refusing(t!("That is more than 4 MiB of text. Add it in smaller parts."))
    }

    fn of(receipt: &Receipt, is_unsaved: bool) -> Self {
        let said = |count: usize, text: String| if count > 0 { text } else { String::new() };
        let Receipt { taken, repeats, .. } = *receipt;
        let added = match is_unsaved {
            true => tn!(
                "{taken} hand-in is in the table, but not saved.",
                "{taken} hand-ins are in the table, but not saved.",
                taken
            ),
            false => tn!("{taken} hand-in added.", "{taken} hand-ins added.", taken),
        };
        let known = tn!("{repeats} was here already.", "{repeats} were here already.", repeats);
        Self {
            summary: sentences(&[said(taken, added), said(repeats, known)]),
            troubles: refusals::complaints(receipt),
        }
    }
}

/// A pile that is being replayed.
struct Pile {
    intake: Intake,
    /// Whether the group that it is for is to be taken up.
    follows: bool,
    /// The text of the field, if it came from there.
    typed: Option<String>,
}

/// A file of classes is taken at once. Codes have to be replayed.
fn read(desk: Desk, text: &str) -> Result<Intake, Report> {
    let cause = match desk.import(text) {
        Ok(count) => {
            let summary = tn!(
                "The file’s {count} set is here now.",
                "The file’s {count} sets are here now.",
                count
            );
            return Err(Report { summary, ..Report::default() });
        }
        Err(SaveError::NotASave) if text.len() > MAX_PILE_BYTES => return Err(Report::too_large()),
        Err(SaveError::NotASave) => match Intake::new(text, course::exercises) {
            Some(intake) => return Ok(intake),
            None => t!("There is no hand-in here. Each begins with {mark}.", mark = "NIM-W"),
        },
        Err(error) => sentences(&[t!("That file was not imported."), saving::bad_file(error)]),
    };
    Err(Report::refusing(cause))
}

/// `code` came in the address, and is taken at once.
pub fn form(desk: Desk, code: &str) -> AnyView {
    let (report, field) = (RwSignal::new(Report::default()), NodeRef::<Textarea>::new());
    let (piles, arrivals) = (StoredValue::new(Vec::<Pile>::new()), RwSignal::new(0_u32));
    let take = move |text: &str, follows, is_typed: bool| match read(desk, text) {
        Ok(intake) => {
            piles.write_value().push(Pile {
                intake,
                follows,
                typed: is_typed.then(|| text.into()),
            });
            report.set(Report::default());
            *arrivals.write() += 1;
        }
        Err(outcome) => report.set(outcome),
    };
    let readiness = in_slices(move |effort| {
        arrivals.track();
        Readiness::of_all(piles.write_value().iter_mut().map(|pile| pile.intake.advance(effort)))
    });
    effect(move || {
        arrivals.track();
        let done = if readiness.read().is_ready() {
            std::mem::take(&mut *piles.write_value())
        } else {
            Vec::new()
        };
        for Pile { intake, follows, typed } in done {
            let outcome = untrack(|| Report::of(&desk.file(intake, follows), desk.is_unsaved()));
            // After a complaint the text stays, as the complaint gives its line.
            let is_spent = |field: &web_sys::HtmlTextAreaElement| {
                outcome.troubles.is_empty() && typed == Some(field.value())
            };
            field.get_untracked().filter(is_spent).inspect(|field| field.set_value(""));
            report.set(outcome);
            focus::reveal(".hand-ins .outcome");
        }
    });
    if !code.is_empty() {
        take(code, true, false);
    }
    let add = move || _ = field.get_untracked().map(|field| take(&field.value(), false, true));
    let open = move |event: Event| {
        let input: HtmlInputElement = event_target(&event);
        let chosen = input
            .files()
            .map(|files| Vec::from_iter((0..).map_while(|at| files.get(at))))
            .unwrap_or_default();
        if chosen.iter().map(|file| file.size() as usize).sum::<usize>() > MAX_FILE_BYTES {
            report.set(Report::too_large());
        } else if !chosen.is_empty() {
            files::read(chosen, move |text| {
                _ = (!report.is_disposed()).then(|| take(&text.unwrap_or_default(), false, false))
            });
        }
        input.set_value("");
    };
    let troubles = move || list(report.get().troubles.into_iter().map(|it| view! { <p>{it}</p> }));
    view! {
        <section class="panel hand-ins">
            <h3>{t!("Collect the work")}</h3>
            <p class="note">{t!("Paste any text with codes in it, such as a pile of mails. Nim replays the moves, so no score is taken on trust. A code cannot prove who played, or with what help.")}</p>
            <textarea rows="3" spellcheck="false" aria-label=t!("Hand-ins") node_ref=field></textarea>
            <div class="actions">
                <Button label=t!("Add") class="primary" on_press=add />
                <label class="button file">{t!("Open a file")}<input type="file" multiple=true on:change=open /></label>
            </div>
            <div class="outcome">
                {when(move || !readiness.read().is_ready(), move || working(readiness))}
                <p role="status">{redrawn(move || report.get().summary)}</p>
                {when(move || !report.read().troubles.is_empty(), move || view! { <div class="alert" role="alert">{redrawn(troubles)}</div> })}
            </div>
        </section>
    }
    .into_any()
}
