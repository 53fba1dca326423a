//! The teacher's controls for a live class.

use leptos::prelude::*;
use nim_class::live::Teaching;
use nim_live::{Code, Purpose};

use crate::components::{Alert, Button, Guarded, Switch, select};
use crate::erased::{list, memo, redrawn, when};
use crate::platform::{entropy, focus};
use crate::screens::live_match::{invitation, retry_button};
use crate::state::network::Locksmith;
use crate::state::{Book, Desk};
use crate::words::{all_of, class as words, live, sentences, t, tn};

pub fn live_board(desk: Desk, book: Book) -> AnyView {
    let code = memo(move || desk.class.read().as_ref().map(|(code, _)| *code));
    let body = move || {
        let code = code.get();
        untrack(|| code.map_or_else(|| start(desk, book), |code| controls(desk, book, code)))
    };
    view! { <section class="panel live-board"><h3 tabindex="-1">{t!("Live class")}</h3>{redrawn(body)}</section> }.into_any()
}

fn start(desk: Desk, book: Book) -> AnyView {
    let locksmith = Locksmith::new();
    let begin = move || {
        locksmith.host(Purpose::Class, move |room| {
            desk.go_live(book.set().outline(), room);
            focus::soon(".live-board h3");
        });
    };
    view! {
        <p class="note">{t!("Pupils join by name, and you see each move as it is made.")}</p>
        <div class="actions"><Button label=t!("Go live") class="once" on_press=begin /></div>
        {when(move || locksmith.is_busy.get(), || view! { <progress aria-label=t!("Connecting…")></progress> })}
        <Alert text=memo(move || locksmith.has_failed.get().then(live::no_worker).unwrap_or_default()) />
    }
    .into_any()
}

fn controls(desk: Desk, book: Book, code: Code) -> AnyView {
    let class = memo(move || desk.class.get().unwrap_or((code, Teaching::default())).1);
    let (set, connection) = (book.set(), Desk::connection(code));
    let task = RwSignal::new(class.read_untracked().notice().task.min(set.tasks().len() - 1));
    let tasks = set.tasks().iter().enumerate().map(|(at, it)| words::numbered(at, it)).collect();
    let cannot_pair = memo(move || {
        !set.tasks()[task.get()].first().question.is_played_out() || desk.present.read().len() < 2
    });
    let call = move || {
        let task = task.get_untracked();
        desk.lead(|class| class.call(task));
    };
    let pair = move || {
        let (task, present) = (task.get_untracked(), desk.present.get_untracked());
        desk.lead(|class| class.pair_off(task, present.clone(), &mut entropy::rng()));
    };
    let status = move || match (connection.get().is_online(), desk.present.read().len()) {
        (true, count) => tn!("{count} pupil is connected.", "{count} pupils are connected.", count),
        _ => t!("Connecting…"),
    };
    let doing = move || match class.read().notice() {
        notice if notice.round > 0 => {
            t!("They are playing task {number} in pairs.", number = notice.task + 1)
        }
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
        {invitation(code)}
        <p role="status">{redrawn(status)}" "{redrawn(doing)}</p>
        <Alert text=trouble />
        {retry_button(connection)}
        {select(t!("Task"), tasks, task.get_untracked(), Callback::new(move |index| task.set(index)))}
        <div class="actions">
            <Button label=t!("Move everybody there") on_press=call />
            <Button label=t!("Pair them off") disabled=cannot_pair on_press=pair />
        </div>
        <Switch label=t!("Pause everybody") is_on=memo(move || class.read().notice().is_paused) on_flip=move |on: bool| desk.lead(|it| it.pause(on)) />
        <Switch label=t!("Closed to newcomers") is_on=memo(move || class.read().is_closed) on_flip=move |on: bool| desk.lead(|it| it.is_closed = on) />
        {outside(desk, code)}
        <div class="actions"><Guarded label=t!("End the class") question on_confirm=end /></div>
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
