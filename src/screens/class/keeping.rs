//! A browser may erase what it stores, so results belong in a file too.

use leptos::prelude::*;
use nim_class::Outline;

use crate::components::{Alert, Button};
use crate::erased::{attr, list, memo, redrawn, when};
use crate::platform::files;
use crate::state::Desk;
use crate::words::{class as words, saving, t, tn};

const FILE: &str = "nim-classes.txt";
const MOST_LISTED: usize = 4;

/// `false` if the browser refused.
fn export(desk: Desk) -> bool {
    let text = desk.export();
    files::download(FILE, &text).is_ok() && desk.import(&text).is_ok()
}

/// Says so while storage refuses something.
pub fn unsaved(desk: Desk) -> AnyView {
    when(
        move || desk.is_unsaved(),
        move || {
            view! {
                <div class="alert with-way">
                    <p role="alert">{t!("Your latest sets and results are not saved, as this browser’s storage is full or switched off. They are saved as soon as there is room. Until then, keep them in a file.")}</p>
                    <Button label=t!("Save the file now") class="primary" on_press=move || _ = export(desk) />
                </div>
            }
        },
    )
}

pub fn panel(desk: Desk) -> AnyView {
    let (unfiled, has_failed) = (memo(move || desk.unfiled()), RwSignal::new(false));
    let item = |(set, count): &(Outline, usize)| {
        let title = words::title(set);
        let said = match *count {
            0 => title,
            count => tn!("{title}: {count} hand-in", "{title}: {count} hand-ins", count, title),
        };
        view! { <li>{said}</li> }
    };
    let standing = move || {
        let unfiled = unfiled.read();
        if unfiled.is_empty() {
            return view! { <p>{t!("Everything is in your last file.")}</p> }.into_any();
        }
        let count = unfiled.len().saturating_sub(MOST_LISTED);
        let more = (count > 0)
            .then(|| view! { <li>{tn!("{count} more set", "{count} more sets", count)}</li> });
        view! { <p>{t!("Not yet in a file:")}</p><ul>{list(unfiled.iter().rev().take(MOST_LISTED).map(item))}{list(more)}</ul> }.into_any()
    };
    let is_next = memo(move || unfiled.read().iter().any(|(_, count)| *count > 0));
    let class = move || is_next.get().then(|| "primary".to_owned());
    view! {
        <section class="panel keeping">
            <h3>{t!("Save a file")}</h3>
            <div>{redrawn(standing)}</div>
            <div class="actions">
                <button type="button" {..attr("class", class)} on:click=move |_| has_failed.set(!export(desk))>{t!("Export")}</button>
            </div>
            <Alert text=memo(move || saving::download(has_failed.get())) />
            <p class="note">{t!("A browser may erase what it stores: Safari does after seven days without a visit. The file holds all your sets, groups and results, and “Open a file” reads it on any computer.")}</p>
        </section>
    }
    .into_any()
}
