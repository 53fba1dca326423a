//! Friends run one sprint at once.

use leptos::prelude::*;
use nim_core::notation::{digits, tidy_name};
use nim_live::race::{Leg, Race, Runner};
use nim_live::{Code, Purpose, Room};

use super::{back_to_puzzles, sprint};
use crate::components::{Alert, Button, CopyField, FieldForm, qr_code};
use crate::erased::{effect, list, memo, redrawn, when};
use crate::lazy::lazy_view;
use crate::platform::{address, clock, drafts, entropy, focus, relay};
use crate::screens::live_match::{in_room, retry_button};
use crate::screens::{DeadEnd, Heading};
use crate::state::network::Locksmith;
use crate::state::{Learner, Pace, Playing, Racing, Sprinting};
use crate::words::{live, t};

const COUNTDOWN_MS: u32 = 3_000;

lazy_view! {
    part live;
    pub fn screen(learner: Learner, typed: String) -> AnyView {
        match typed.parse::<Code>() {
            _ if !relay::exists() => view! { <DeadEnd cause=live::no_relay() /> }.into_any(),
            Ok(code) => in_room(code, None, move |room| race(learner, room)),
            Err(_) if typed.is_empty() => host(learner),
            Err(error) => view! { <DeadEnd cause=live::bad_code(error) /> }.into_any(),
        }
    }
}

fn host(learner: Learner) -> AnyView {
    let (locksmith, room) = (Locksmith::new(), RwSignal::new(None));
    locksmith.host(Purpose::Game, move |(opened, _)| room.set(Some(opened)));
    let trouble =
        memo(move || locksmith.has_failed.get().then(live::no_worker).unwrap_or_default());
    redrawn(move || {
        match room.get() {
        Some(room) => untrack(|| race(learner, room)),
        None => view! { <main class="page narrow"><Heading title=t!("Race your friends") /><progress aria-label=t!("Connecting…")></progress><Alert text=trouble /></main> }.into_any(),
    }
    })
}

fn race(learner: Learner, room: Room) -> AnyView {
    let (fragment, key) =
        (format!("/sprint/race/{}", room.code()), format!("race.{}", room.code()));
    address::replace(fragment.clone());
    let (sprinting, racing) = (Sprinting::new(learner, Race::seed(&room)), Racing::show(room));
    // The tab remembers who it is, so that a reload adds no runner.
    let kept = drafts::get(&key).and_then(|kept| {
        kept.split_once(' ').and_then(|(number, name)| Some((digits(number)?, name.to_owned())))
    });
    let (me, is_off) = (RwSignal::new(kept), RwSignal::new(false));
    effect(move || {
        let Some((number, name)) = me.get() else { return };
        drafts::set(&key, Some(&format!("{number} {name}")));
        let leg = match sprinting.pace.get() {
            Pace::Over => Leg::Finished,
            Pace::Ready if !is_off.get() => Leg::Ready,
            _ => Leg::Running,
        };
        racing.report(number, Runner { leg, score: sprinting.sprint.read().score(), name });
    });
    let is_starting = memo(move || {
        let has_begun =
            is_off.get() || racing.runners.read().iter().any(|it| it.leg == Leg::Running);
        has_begun && me.read().is_some() && sprinting.pace.get() == Pace::Ready
    });
    let mut countdown = None;
    effect(move || {
        drop(
            countdown.replace(
                is_starting
                    .get()
                    .then(|| clock::after(COUNTDOWN_MS, move || sprinting.begin(Pace::Timed))),
            ),
        )
    });

    let lobby = move || {
        let (typed, trouble) = (RwSignal::new(Playing::usual_name()), RwSignal::new(String::new()));
        let join = move || match tidy_name(&typed.read_untracked()) {
            name if name.is_empty() => trouble.set(t!("Type your name first.")),
            name => me.set(Some((entropy::rng().u32(..1_000_000_000), name))),
        };
        let link = address::base() + &fragment;
        view! {
            <main class="page narrow sprint">
                <div class="study-head">{back_to_puzzles()}<Heading title=t!("Race your friends") /></div>
                <p class="lead">{sprint::rules()}</p>
                {when(move || me.read().is_none(), move || view! {
                    <FieldForm label=t!("Your name") action=t!("Join") class="primary" typed on_submit=join />
                    <Alert text=memo(move || trouble.get()) />
                })}
                {when(move || me.read().is_some() && !is_starting.get(), move || view! { <Button label=t!(context = "a button", "Start") class="primary" on_press=move || is_off.set(true) /> })}
                <div role="status">{when(move || is_starting.get(), || view! { <p class="feedback right">{t!("Get ready: the race is about to start.")}</p> })}</div>
                {runners(racing)}
                {qr_code(&link)}
                <CopyField label=t!("Invitation") copy_label=t!("Copy invitation") text=link.clone() />
            </main>
        }
        .into_any()
    };
    redrawn(move || {
        let pace = sprinting.pace.get();
        focus::start_at("main h2");
        untrack(|| match pace {
            Pace::Ready => lobby(),
            Pace::Over => sprint::ending(learner, sprinting, runners(racing)),
            _ => sprint::running(sprinting, Callback::new(move |()| runners(racing))),
        })
    })
}

fn runners(racing: Racing) -> AnyView {
    let row = |Runner { leg, score, name }| {
        let state = match leg {
            Leg::Ready => t!(context = "a runner", "Ready"),
            Leg::Running => String::new(),
            Leg::Finished => t!(context = "a runner", "Finished"),
        };
        view! { <li><bdi>{name}</bdi>" "<small>{state}</small>" "<b>{score.to_string()}</b></li> }
    };
    view! {
        <ol class="leaders" aria-label=t!("Players")>{redrawn(move || list(racing.runners.get().into_iter().map(row)))}</ol>
        <Alert text=memo(move || live::trouble(racing.connection.get()).unwrap_or_default()) />
        {retry_button(racing.connection)}
    }
    .into_any()
}
