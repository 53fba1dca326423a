//! Takes in any text with codes in it.

use std::sync::Arc;

use leptos::html::Textarea;
use leptos::prelude::*;
use nim_class::{MAX_PILE_BYTES, Markbook, Refusal, TaskSet, Work, find_codes};
use web_sys::{Event, HtmlInputElement};

use super::Desk;
use crate::components::Button;
use crate::course::exercises as course;
use crate::erased::{list, redrawn, when};
use crate::platform::{files, focus};
use crate::state::markbooks::{self, Shelf};
use crate::words::class::{self as words, refusals};
use crate::words::{sentences, t, tn};

#[derive(Default)]
struct Report {
    taken: usize,
    repeats: usize,
    troubles: Vec<String>,
}

impl Report {
    fn refusing(cause: String) -> Self {
        Self { troubles: vec![cause], ..Self::default() }
    }

    fn complain(&mut self, trouble: String) {
        if !self.troubles.contains(&trouble) {
            self.troubles.push(trouble);
        }
    }

    /// `other` is the set's title, if it is not the one in hand.
    fn take(&mut self, book: &mut Markbook, works: Vec<Work>, other: Option<String>) {
        for work in works {
            let name = work.name.clone();
            match (book.take(work), &other) {
                (Err(refusal), _) => self.complain(refusals::work(&name, refusal)),
                (_, Some(title)) => self.complain(t!(
                    "{name}: this code is for another set, “{title}”, and was filed there.",
                    name,
                    title
                )),
                (Ok(true), _) => self.taken += 1,
                (Ok(false), _) => self.repeats += 1,
            }
        }
    }

    fn summary(&self) -> String {
        let said = |count: usize, text: String| if count > 0 { text } else { String::new() };
        let Self { taken, repeats, .. } = *self;
        sentences(&[
            said(taken, tn!("{taken} hand-in added.", "{taken} hand-ins added.", taken)),
            said(
                repeats,
                tn!("{repeats} was here already.", "{repeats} were here already.", repeats),
            ),
        ])
    }
}

fn too_large() -> Report {
    Report::refusing(t!("That is more than 4 MiB of text. Add it in smaller parts."))
}

/// With `follows`, or with no set in hand, the set that most of the codes are for is taken up.
fn file(desk: Desk, text: &str, follows: bool) -> Report {
    if text.len() > MAX_PILE_BYTES {
        return too_large();
    }
    let found = find_codes(text);
    if found.is_empty() {
        return Report::refusing(t!(
            "There is no hand-in here. Each begins with {mark}.",
            mark = "NIM-W1"
        ));
    }
    let (mut report, mut groups) = (Report::default(), Vec::<Vec<Work>>::new());
    for code in found {
        match code.work {
            Ok(work) => match groups.iter_mut().find(|group| group[0].set == work.set) {
                Some(group) => group.push(work),
                None => groups.push(vec![work]),
            },
            Err(damage) => report.complain(refusals::damage(code.line, &damage)),
        }
    }
    groups.sort_by_key(|group| std::cmp::Reverse(group.len()));
    for works in groups {
        let Ok(set) = TaskSet::read(&works[0].set, course) else {
            works.iter().for_each(|it| report.complain(refusals::work(&it.name, Refusal::Foreign)));
            continue;
        };
        if follows || desk.sets.read_untracked().is_empty() {
            desk.take_up(&set);
        }
        if set == *desk.book.set() {
            desk.book.change(|book| report.take(book, works, None));
        } else {
            markbooks::keep_set(&set, false);
            let (title, mut book) = (words::title(&set), Markbook::new(Arc::new(set)));
            Shelf::Teacher.change(&mut book, |book| report.take(book, works, Some(title)));
            desk.refresh();
        }
    }
    report
}

/// `code` came in the address, and is taken at once.
pub fn form(desk: Desk, code: &str) -> AnyView {
    let has_code = !code.is_empty();
    let report = RwSignal::new(if has_code { file(desk, code, true) } else { Report::default() });
    if has_code {
        focus::reveal(".hand-ins .outcome");
    }
    let field = NodeRef::<Textarea>::new();
    let add = move || {
        let Some(field) = field.get_untracked() else { return };
        report.set(file(desk, &field.value(), false));
        // Otherwise the text stays, as the troubles give its lines.
        if report.read_untracked().troubles.is_empty() {
            field.set_value("");
        }
    };
    let open = move |event: Event| {
        let input: HtmlInputElement = event_target(&event);
        match input.files().and_then(|files| files.get(0)) {
            Some(chosen) if chosen.size() as usize > MAX_PILE_BYTES => report.set(too_large()),
            Some(chosen) => files::read(chosen, move |text| {
                if !report.is_disposed() {
                    report.set(file(desk, &text.unwrap_or_default(), false));
                }
            }),
            None => {}
        }
        input.set_value("");
    };
    let troubles =
        move || list(report.read().troubles.clone().into_iter().map(|it| view! { <p>{it}</p> }));
    view! {
        <section class="panel hand-ins">
            <h3>{t!("Collect the work")}</h3>
            <p class="note">{t!("Paste any text with codes in it, such as a pile of mails. Nim replays the moves, so no score is taken on trust. A code cannot prove who played, or with what help.")}</p>
            <textarea rows="3" spellcheck="false" aria-label=t!("Hand-ins") node_ref=field></textarea>
            <div class="actions">
                <Button label=t!("Add") class="primary" on_press=add />
                <label class="button file">{t!("Open a file")}<input type="file" on:change=open /></label>
            </div>
            <div class="outcome">
                <p role="status">{redrawn(move || report.read().summary())}</p>
                {when(move || !report.read().troubles.is_empty(), move || view! { <div class="alert" role="alert">{redrawn(troubles)}</div> })}
            </div>
        </section>
    }
    .into_any()
}
