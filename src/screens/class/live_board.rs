//! The teacher's controls for a live class.

use std::sync::Arc;

use leptos::prelude::*;
use nim_class::TaskSet;
use nim_live::Connection;

use super::{Desk, Guarded, select};
use crate::components::{Alert, Button};
use crate::erased::{effect, memo, redrawn, when};
use crate::platform::focus;
use crate::screens::live_match::invitation;
use crate::state::Teaching;
use crate::words::{class as words, t, tn};

pub fn live_board(desk: Desk, set: Arc<TaskSet>) -> AnyView {
    let stored = Trigger::new();
    let begin = move || {
        Teaching::begin(desk.book);
        stored.notify();
        focus::soon(".live-board h3");
    };
    let body = move || {
        stored.track();
        let class = untrack(|| Teaching::resume(desk.book, desk.present));
        desk.class.set_value(class);
        untrack(|| {
            match class {
            Some(class) => controls(desk, class, set.clone(), stored),
            None => view! {
                <p class="note">{t!("Pupils join by name, and you see each move as it is made.")}</p>
                <div class="actions"><Button label=t!("Go live") class="once" on_press=begin /></div>
            }
            .into_any(),
        }
        })
    };
    view! { <section class="panel live-board"><h3 tabindex="-1">{t!("Live class")}</h3>{redrawn(body)}</section> }.into_any()
}

fn controls(desk: Desk, class: Teaching, set: Arc<TaskSet>, stored: Trigger) -> AnyView {
    effect(move || {
        if class.notice.read().is_ended {
            stored.notify();
            focus::soon(".live-board h3");
        }
    });
    let task = RwSignal::new(class.notice.read_untracked().task);
    let tasks = set.tasks().iter().enumerate().map(|(at, it)| words::numbered(at, it)).collect();
    let cannot_pair = memo(move || {
        let is_game =
            set.tasks().get(task.get()).is_some_and(|it| it.first().question.is_played_out());
        !is_game || desk.present.read().len() < 2
    });
    let call = move || class.act(&|teacher, client| teacher.call(task.get_untracked(), client));
    let pair = move || class.act(&|teacher, client| teacher.pair_off(task.get_untracked(), client));
    let pause = move |event| {
        class.act(&|teacher, client| teacher.pause(event_target_checked(&event), client));
    };
    let connection = memo(move || class.connection.get());
    let status = move || match (connection.get(), desk.present.read().len()) {
        (Connection::Online, count) => {
            tn!("{count} pupil is connected.", "{count} pupils are connected.", count)
        }
        _ => t!("Connecting…"),
    };
    let doing = move || match &*class.notice.read() {
        notice if notice.round > 0 => {
            t!("They are playing task {number} in pairs.", number = notice.task + 1)
        }
        notice if notice.call > 0 => {
            t!("You moved them to task {number}.", number = notice.task + 1)
        }
        _ => String::new(),
    };
    let trouble = memo(move || match connection.get() {
        Connection::Unreachable => {
            t!("Nim cannot reach the relay, and will keep trying. Pupils can go on working.")
        }
        _ => String::new(),
    });
    view! {
        {invitation(class.code)}
        <p role="status">{redrawn(status)}" "{redrawn(doing)}</p>
        <Alert text=trouble />
        {select(t!("Task"), tasks, task.get_untracked(), Callback::new(move |index| task.set(index)))}
        <div class="actions">
            <Button label=t!("Move everybody there") on_press=call />
            <Button label=t!("Pair them off") disabled=cannot_pair on_press=pair />
        </div>
        <label class="switch">
            <input type="checkbox" prop:checked=move || class.notice.read().is_paused on:change=pause />
            {t!("Pause everybody")}
        </label>
        {when(move || connection.get() == Connection::Online, move || view! {
            <div class="actions">
                <Guarded label=t!("End the class") question=t!("The class is cleared from the relay. The results stay on this device.") on_confirm=move || class.end() />
            </div>
        })}
    }
    .into_any()
}
