//! The teacher's controls for a live class.

use leptos::prelude::*;
use nim_class::live::Teaching;
use nim_live::{Code, Purpose};

use super::{referee, spotlight};
use crate::components::{Alert, Button, Guarded, Switch};
use crate::erased::{list, memo, redrawn, when};
use crate::platform::focus;
use crate::screens::live_match::{invitation, retry_button};
use crate::state::network::Locksmith;
use crate::state::{Book, Desk};
use crate::words::{all_of, live, sentences, t, tn};

pub fn start(desk: Desk, book: Book) -> AnyView {
    let locksmith = Locksmith::new();
    let begin = move || {
        locksmith.host(Purpose::Class, move |room| {
            desk.go_live(book.set().outline(), room);
            focus::soon(".live-board h3");
        });
    };
    view! {
        <section class="panel">
        <h3>{t!("Live class")}</h3>
        <p class="note">{t!("Pupils join by name, and you see each move as it is made.")}</p>
        <div class="actions"><Button label=t!("Go live") class="once" on_press=begin /></div>
        {when(move || locksmith.is_busy.get(), || view! { <progress aria-label=t!("Connecting…")></progress> })}
        <Alert text=memo(move || locksmith.has_failed.get().then(live::no_worker).unwrap_or_default()) />
        </section>
    }
    .into_any()
}

pub fn controls(desk: Desk, book: Book, code: Code) -> AnyView {
    let class = memo(move || desk.class.get().unwrap_or((code, Teaching::default())).1);
    let connection = Desk::connection(code);
    let call = move || {
        let task = desk.projection.get_untracked().task;
        desk.lead(|class| class.call(task));
    };
    let status = move || match (connection.get().is_online(), desk.present.read().len()) {
        (true, count) => tn!("{count} pupil is connected.", "{count} pupils are connected.", count),
        _ => t!("Connecting…"),
    };
    let doing = move || match class.read().notice() {
        notice if notice.round > 0 => t!("They are in the tournament."),
        notice if notice.call > 0 => {
            t!("You moved them to task {number}.", number = notice.task + 1)
        }
        _ => String::new(),
    };
    let trouble = memo(move || {
        live::trouble(connection.get())
            .map(|cause| sentences(&[cause, t!("Pupils can go on working.")]))
            .unwrap_or_default()
    });
    let question = move || {
        let present = if connection.get().is_online() { desk.present.get() } else { Vec::new() };
        let is_away = |pupil: &u32| {
            !present.contains(pupil) && class.read().pupils().any(|own| own == *pupil)
        };
        let away: Vec<_> = book
            .rows
            .read()
            .iter()
            .filter(|row| row.pupils.iter().any(is_away))
            .map(|row| row.label())
            .collect();
        let behind = (!away.is_empty()).then(|| {
            t!("Not connected, so you may not have their latest work: {names}. Their devices will ask them to hand it in.", names = all_of(&away))
        });
        sentences(&[
            t!("The class is cleared from the relay. The results stay on this device."),
            behind.unwrap_or_default(),
        ])
    };
    let end = move || {
        desk.lead(Teaching::end);
        focus::soon(".keeping button");
    };
    view! {
        <section class="panel live-board">
            <div class="page-head"><h3 tabindex="-1">{t!("Live class")}</h3><Guarded label=t!("End the class") question on_confirm=end /></div>
            {invitation(code)}
            <p role="status">{redrawn(status)}" "{redrawn(doing)}</p>
            <Alert text=trouble />
            {retry_button(connection)}
            {outside(desk, code)}
            <div class="with-button">{spotlight::task_choice(desk, book)}<Button label=t!("Move everybody there") on_press=call /></div>
            <div class="switches">
                <Switch label=t!("Pause everybody") is_on=memo(move || class.read().notice().is_paused) on_flip=move |on: bool| desk.lead(|it| it.pause(on)) />
                <Switch label=t!("Closed to newcomers") is_on=memo(move || class.read().is_closed) on_flip=move |on: bool| desk.lead(|it| it.is_closed = on) />
                {spotlight::switches(desk)}
            </div>
            {referee::controls(desk, book, connection)}
        </section>
    }
    .into_any()
}

/// Those who were removed or came too late, and are still knocking.
fn outside(desk: Desk, code: Code) -> AnyView {
    let outside = memo(move || Desk::turned_away(code));
    let button = move |(pupil, name): (u32, String)| {
        let let_in = move || {
            desk.let_back(pupil, None);
            focus::quietly(".live-board h3");
        };
        view! { <Button label=t!("Let {name} in", name) on_press=let_in /> }
    };
    when(
        move || !outside.read().is_empty(),
        move || view! { <div class="actions">{redrawn(move || list(outside.get().into_iter().map(button)))}</div> },
    )
}
