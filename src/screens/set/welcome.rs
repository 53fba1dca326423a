//! Who is at the device. That is asked at every visit, as the next person at a tablet may be another.

use std::sync::Arc;

use leptos::prelude::*;
use nim_class::Row;
use nim_core::notation::{MAX_NAME_CHARS, tidy_name};

use crate::components::{Alert, Button, FieldForm, Guarded, working};
use crate::erased::{Memo, effect, list, memo, redrawn, when};
use crate::platform::{focus, intl, page};
use crate::screens::Heading;
use crate::state::Sitting;
use crate::words::class::{self as words, refusals};
use crate::words::{sentences, t, tn};

fn checked(typed: &str) -> Result<String, String> {
    if typed.trim().chars().count() > MAX_NAME_CHARS {
        return Err(t!(
            "That name has too many characters; the most is {most}.",
            most = MAX_NAME_CHARS
        ));
    }
    Some(tidy_name(typed))
        .filter(|name| !name.is_empty())
        .ok_or_else(|| t!("Type your name first."))
}

pub fn screen(sitting: Sitting, owed: Option<Memo<Vec<u32>>>) -> AnyView {
    let (book, set) = (sitting.book, sitting.book.set());
    let (typed, trouble) = (RwSignal::new(String::new()), RwSignal::new(String::new()));
    // A name that has been given, while it is not settled whose it is.
    let given = RwSignal::new(None::<String>);
    let known = memo(move || {
        let is_meant = |row: &Arc<Row>| {
            given.read().as_ref().is_none_or(|it| intl::collate(it, &row.work.name).is_eq())
        };
        Vec::from_iter(book.rows.get().into_iter().filter(is_meant))
    });
    let begin = move || {
        if let Some(name) = given.try_update(Option::take).flatten()
            && let Err(refusal) = sitting.begin(&name)
        {
            trouble.set(refusals::work(&name, refusal));
        }
    };
    effect(move || match given.read().is_some() && book.readiness.read().is_ready() {
        true if known.read().is_empty() => page::after_render(begin),
        true => focus::soon(".namesake"),
        false => {}
    });
    effect(move || {
        typed.track();
        given.maybe_update(|given| given.take().is_some());
    });
    let start = move || {
        let name = checked(&intl::composed(&typed.read_untracked()));
        trouble.set(name.clone().err().unwrap_or_default());
        given.set(name.ok());
    };
    let is_asking = move || given.read().is_some() && !known.read().is_empty();
    let count = set.tasks().len();
    view! {
        <main class="page narrow">
            <Heading title=words::title(set.outline()) />
            <p class="lead">{tn!("There is {count} task. You can stop, and come back on this device.", "There are {count} tasks. You can stop, and come back on this device.", count)}</p>
            <FieldForm label=t!("Your name") action=t!(context = "a button", "Start") class="primary" typed on_submit=start />
            <Alert text=memo(move || trouble.get()) />
            {when(move || !book.readiness.read().is_ready(), move || working(book.readiness))}
            {when(is_asking, || view! { <p class="namesake" tabindex="-1">{t!("Somebody of that name has worked here. Is that you?")}</p> })}
            <ul class="known">{redrawn(move || list(known.get().into_iter().map(|row| pupil(sitting, row, owed))))}</ul>
            {when(is_asking, move || view! { <Button label=t!("No, I am somebody else") on_press=begin /> })}
            {when(move || !book.rows.read().is_empty() && given.read().is_none(), move || erase_button(sitting, None, owed))}
        </main>
    }
    .into_any()
}

fn pupil(sitting: Sitting, row: Arc<Row>, owed: Option<Memo<Vec<u32>>>) -> AnyView {
    let done = t!("{done} of {total} done.", done = row.done(), total = row.marks.len());
    let is_owed = owed.is_some_and(|owed| owed.read().contains(&row.work.pupil));
    let note = sentences(&[
        done,
        if is_owed { t!("Not all of it has reached the teacher.") } else { String::new() },
    ]);
    let label = t!("Carry on as {name}", name = row.label());
    view! { <li><Button label on_press=move || sitting.carry_on(&row) /><small>{note}</small></li> }
        .into_any()
}

/// Erases one pupil's work from this device, or everybody's.
pub fn erase_button(sitting: Sitting, pupil: Option<u32>, owed: Option<Memo<Vec<u32>>>) -> AnyView {
    let label = if pupil.is_some() {
        t!("Erase my work from this device")
    } else {
        t!("Erase all work from this device")
    };
    let question = move || {
        let is_owed = owed
            .is_some_and(|owed| owed.read().iter().any(|&own| pupil.is_none_or(|it| it == own)));
        let warning =
            if is_owed { t!("Not all of it has reached the teacher.") } else { String::new() };
        sentences(&[
            t!(
                "The name and the work on this set are erased here. What has not been handed in is lost."
            ),
            warning,
        ])
    };
    let erase = move || {
        sitting.erase(pupil);
        focus::soon("main h2");
    };
    view! { <Guarded label=label.clone() short=label question on_confirm=erase /> }.into_any()
}
