//! A set in a live class: the same tasks, with the teacher leading.

use leptos::prelude::*;
use nim_class::MAX_PUPILS;
use nim_class::live::{Card, Order, Pupil};
use nim_live::{Code, Connection};

use super::{HAND_IN, bout, workroom};
use crate::components::Button;
use crate::erased::{effect, maybe, memo, redrawn, when};
use crate::lazy::lazy_view;
use crate::platform::focus;
use crate::screens::live_match::{in_room, joining, retry_button};
use crate::screens::{Heading, with_set};
use crate::state::{Attending, Place, Sitting};
use crate::words::class::refusals;
use crate::words::{live, sentences, t};

lazy_view! {
    part set;
    pub fn join_class(code: Code) -> AnyView {
        in_room(code, Attending::kept_room(code), move |room| screen(code, Attending::show(room)))
    }
}

fn screen(code: Code, class: Attending) -> AnyView {
    let (set, place) = (memo(move || class.record.read().set().to_owned()), Place::default());
    let trouble = memo(move || match class.connection.get() {
        _ if class.read(Pupil::is_newer) => refusals::newer(),
        _ if class.record.read().is_ended() => t!("The live class is over."),
        Connection::Settled => t!("No class has that code. Check it with your teacher."),
        connection => live::trouble(connection).unwrap_or_default(),
    });
    effect(move || class.sit(place.pupil.get()));
    on_cleanup(move || class.sit(None));
    redrawn(move || {
        let set = set.get();
        untrack(|| match set.as_str() {
            "" => joining(code, trouble),
            text => with_set(text, |set| lesson(class, Sitting::new(set, place))),
        })
    })
}

#[derive(Clone, Copy, PartialEq)]
enum Doing {
    Working,
    Paused,
    Competing(u32),
}

fn lesson(class: Attending, sitting: Sitting) -> AnyView {
    let Place { pupil, task } = sitting.place;
    let notice = memo(move || class.record.read().notice().cloned().unwrap_or_default());
    let order = memo(move || class.order(pupil.get()?));
    let owed = memo(move || class.record.read().owed(&sitting.book.marks.read()));
    let is_ended = memo(move || notice.read().is_ended);
    let is_heard = move || class.connection.get().is_online() && class.read(Pupil::has_heard);
    let is_led =
        memo(move || is_heard() && !is_ended.get() && order.get().is_some_and(Order::admits));

    let call = memo(move || {
        let (pupil, notice) = (pupil.get()?, notice.read());
        let call = (notice.call > 0).then_some((notice.call, notice.task));
        Some((pupil, if notice.is_ended { (0, HAND_IN) } else { call? }))
    });
    effect(move || {
        if let Some((_, (_, to))) =
            call.get().filter(|_| is_ended.get() || order.get_untracked().is_none_or(Order::admits))
        {
            task.set(to);
        }
    });
    let card = memo(move || {
        class.card(pupil.get()?).filter(|_| notice.read().round > 0 && !is_ended.get())
    });
    // The round that they have left, to hand in.
    let stepped_out = RwSignal::new(None);
    let competes = move |card: &Card| card.pairing.is_some() || card.place.is_some();
    let is_out = memo(move || {
        card.read().as_ref().is_some_and(|card| Some(card.round) == stepped_out.get())
    });

    let is_handing_in = memo(move || task.get() >= sitting.book.set().tasks().len());
    let doing = memo(move || {
        let is_competing = card.read().as_ref().is_some_and(competes)
            && !is_out.get()
            && order.get().is_none_or(Order::admits);
        match pupil.get() {
            _ if is_led.get()
                && notice.read().is_paused
                && (is_competing || !is_handing_in.get()) =>
            {
                Doing::Paused
            }
            Some(pupil) if is_competing => Doing::Competing(pupil),
            _ => Doing::Working,
        }
    });
    let banner = memo(move || {
        let is_owed = pupil.get().map_or(!owed.read().is_empty(), |it| owed.read().contains(&it));
        banner(class, order.get(), is_owed)
    });
    let leave = Callback::new(move |()| {
        stepped_out.set(card.read_untracked().as_ref().map(|card| card.round));
        task.set(HAND_IN);
    });
    let body = move || {
        let doing = doing.get();
        untrack(|| match doing {
            Doing::Working => workroom(sitting, Some(owed)),
            Doing::Paused => {
                focus::start_at("main h2");
                view! { <main class="page narrow waiting-room"><Heading title=t!("Paused. Look at your teacher.") /><Button label=t!("Hand in") class="quiet" on_press=leave /></main> }.into_any()
            }
            Doing::Competing(pupil) => maybe(card.get().map(|first| {
                bout::screen(class, pupil, memo(move || card.get().unwrap_or(first.clone())), leave)
            })),
        })
    };
    let is_late = move || card.read().as_ref().is_some_and(|card| !competes(card));
    view! {
        {when(move || banner.read().is_some(), move || view! {
            <div class="alert with-way"><p role="alert">{redrawn(move || banner.get().unwrap_or_default())}</p>{retry_button(class.connection)}</div>
        })}
        {when(is_late, || view! { <p class="hint" role="status">{t!("A tournament is on. You will be paired in its next round.")}</p> })}
        {when(move || is_out.get(), move || view! { <aside><Button label=t!("Back to the tournament") on_press=move || stepped_out.set(None) /></aside> })}
        {redrawn(body)}
    }
    .into_any()
}

fn banner(class: Attending, order: Option<Order>, is_owed: bool) -> Option<String> {
    let hand_in = || t!("Your teacher has not got all your work, so hand in your code.");
    Some(match (order, class.connection.get()) {
        _ if class.record.read().is_ended() => sentences(&[
            t!("The live class is over."),
            if is_owed { hand_in() } else { String::new() },
        ]),
        _ if class.read(Pupil::is_newer) => refusals::newer(),
        (Some(Order::Removed), _) => t!("Your teacher has removed you from the class."),
        (Some(Order::Full), _) => t!("The class is full. Its limit is {most}.", most = MAX_PUPILS),
        (Some(Order::Closed), _) => {
            t!("The class is closed to newcomers. Ask your teacher to let you in.")
        }
        (_, Connection::Unreachable) => {
            t!("You are offline. Keep working: your teacher will see it when you are back.")
        }
        (_, Connection::Settled) if !class.read(Pupil::has_heard) => {
            t!("The class is not running now. You can go on working, and hand in your code.")
        }
        (_, connection) => sentences(&[
            live::trouble(connection)?,
            t!("You can go on working, and hand in your code."),
        ]),
    })
}
