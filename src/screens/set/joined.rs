//! A set in a live class: the same tasks, with the teacher leading.

use std::sync::Arc;

use leptos::prelude::*;
use nim_class::live::Order;
use nim_class::{MAX_PUPILS, Source, Task, TaskSet};
use nim_core::{Game, Link, Player, Registry, Setup};
use nim_live::game::Match;
use nim_live::{Code, Connection};

use super::{Seat, workroom};
use crate::components::Alert;
use crate::course::exercises as course;
use crate::erased::{effect, memo, redrawn};
use crate::lazy::lazy_view;
use crate::platform::{focus, relay};
use crate::screens::{DeadEnd, Heading, live_match};
use crate::state::{Attending, matches};
use crate::words::class::refusals;
use crate::words::t;

lazy_view! {
    part class;
    pub fn join_class(code: Code) -> AnyView {
        screen(Attending::connect(code))
    }
}

fn screen(class: Attending) -> AnyView {
    let set = memo(move || class.pupil.read().notice().map(|notice| notice.set.clone()));
    let trouble = memo(move || match class.connection.get() {
        _ if class.pupil.read().is_newer() => refusals::newer(),
        Connection::Connecting => String::new(),
        Connection::Online => t!("No class has that code. Check it with your teacher."),
        Connection::Unreachable => t!("Nim cannot reach the relay, and will keep trying."),
    });
    redrawn(move || {
        match set.get().map(|text| TaskSet::read(&text, course)) {
        Some(Ok(set)) => untrack(|| lesson(class, Seat::new(Arc::new(set)))),
        Some(Err(error)) => view! { <DeadEnd cause=refusals::set(&error) /> }.into_any(),
        None => view! {
            <main class="page narrow">
                <Heading title=t!("Joining a class") />
                <Alert text=trouble />
                <div class="actions"><a class="button" href="#/live">{t!("Type another code")}</a></div>
            </main>
        }
        .into_any(),
    }
    })
}

#[derive(Clone, Copy, PartialEq)]
enum Scene {
    Working,
    Paused,
    Waiting,
    Playing(Code),
}

fn lesson(class: Attending, seat: Seat) -> AnyView {
    let notice = memo(move || class.pupil.read().notice().cloned().unwrap_or_default());
    let order = memo(move || class.pupil.read().order().filter(|_| seat.pupil.read().is_some()));
    let is_online = memo(move || class.connection.get() == Connection::Online);
    let is_open = memo(move || class.pupil.read().is_open());
    let is_over = memo(move || notice.read().is_ended || (is_online.get() && !is_open.get()));
    let is_led = memo(move || is_open.get() && order.get().is_some_and(Order::admits));

    let mut seated = None;
    effect(move || {
        let Some(row) = seat.row.get() else { return };
        match seated.replace(row.work.pupil) {
            Some(same) if same == row.work.pupil => {
                class.act(|own, client| own.report(row.code().into(), client))
            }
            _ => class.sit(row.work.pupil, row.code().into()),
        }
    });
    let call = memo(move || {
        let notice = notice.read();
        Some((notice.call, notice.task, seat.pupil.get()?)).filter(|_| notice.call > 0)
    });
    effect(move || {
        if let Some((_, task, _)) =
            call.get().filter(|_| order.get_untracked().is_none_or(Order::admits))
        {
            seat.at.set(task);
        }
    });
    effect(move || match (order.get(), notice.get()) {
        (_, notice) if notice.is_ended => {
            class.leave();
            seat.at.set(usize::MAX);
        }
        (Some(Order::Host(round)), notice) if round == notice.round => {
            class.host(round, || open_game(seat.book.set().tasks().get(notice.task)?));
        }
        _ => {}
    });

    let scene = memo(move || match (order.get(), notice.get()) {
        (Some(Order::Join(round, game)), now)
            if round == now.round && !is_over.get() && !now.is_paused =>
        {
            Scene::Playing(game)
        }
        _ if !is_led.get() || !is_online.get() => Scene::Working,
        (_, now) if now.is_paused => Scene::Paused,
        (Some(Order::Host(round) | Order::Wait(round)), now) if round == now.round => {
            Scene::Waiting
        }
        _ => Scene::Working,
    });
    let banner = memo(move || match order.get() {
        Some(Order::Removed) => t!("Your teacher has removed you from the class."),
        Some(Order::Full) => t!("The class is full. Its limit is {most}.", most = MAX_PUPILS),
        _ if is_over.get() => {
            t!("The live class is over. Your work is saved here.")
        }
        _ if class.connection.get() == Connection::Unreachable => {
            t!("You are offline. Keep working: your teacher will see it when you are back.")
        }
        _ => String::new(),
    });
    let wait = |title: String| {
        focus::start_at("main h2");
        view! { <main class="page narrow waiting-room"><Heading title /></main> }.into_any()
    };
    let body = move || match scene.get() {
        Scene::Working => untrack(|| workroom(seat)),
        Scene::Paused => wait(t!("Paused. Look at your teacher.")),
        Scene::Waiting => wait(t!("Finding your partner…")),
        Scene::Playing(game) => {
            let name = seat.row.get_untracked().map(|row| row.work.name.clone());
            untrack(|| live_match::named_game(game, name.unwrap_or_default()))
        }
    };
    view! {
        <Alert text=banner />
        {redrawn(body)}
    }
    .into_any()
}

fn open_game(task: &Task) -> Option<Code> {
    let (Source::Game { binary }, start) = (task.source(), task.first().position()) else {
        return None;
    };
    let mut link = Link::from(Game::new(Setup { start: start.clone(), ..Setup::default() }));
    (link.help, link.binary) = (binary, binary);
    let mut copy = Match::host(&link, Player::One, Registry::ALL, relay::random()).ok()?;
    matches::save(&mut copy);
    Some(copy.room().code())
}
