//! Who is playing, whether they are there, and the tally.

use leptos::prelude::*;
use nim_core::Player;
use nim_live::game::{Act, Standing};
use nim_live::{Connection, tidy_name};

use super::field::FieldForm;
use crate::components::classes;
use crate::erased::{self, Memo, effect, list, maybe, memo, when};
use crate::platform::focus;
use crate::state::{Live, matches};
use crate::words::{Msg, live as words, msg, t, tn};

pub fn players(live: Live, standing: Memo<Standing>) -> AnyView {
    let cards = [Player::One, Player::Two].map(|side| player(live, standing, side));
    view! { <ul class="players" aria-label=t!("Players")>{list(cards)}</ul> }.into_any()
}

/// Where a side's player is, and whether that is here.
fn whereabouts(live: Live, side: Player) -> (Msg, bool) {
    let (copy, is_online) = (live.copy.read(), live.connection.get() == Connection::Online);
    match copy.my_side() == Some(side) {
        true if is_online => (msg!(context = "which player this is", "You"), true),
        true => (msg!("Connecting…"), false),
        false if !copy.is_seated(side) => (msg!("Invited"), false),
        false if !is_online => (msg!("Out of reach"), false),
        false if copy.is_present(side) => (msg!(context = "connected", "Here"), true),
        false => (msg!(context = "not connected", "Away"), false),
    }
}

fn player(live: Live, standing: Memo<Standing>, side: Player) -> AnyView {
    let place = memo(move || whereabouts(live, side).0.text());
    let class = move || {
        let standing = standing.read();
        let is_to_move = standing.winner().is_none() && standing.link.game.turn() == Some(side);
        classes(&[("present", whereabouts(live, side).1), ("to-move", is_to_move)])
    };
    let tally = move || {
        let [count, others] = [side, side.other()].map(|side| standing.read().wins(side));
        maybe((count + others > 0).then(|| view! {
            <b role="img" aria-label=tn!("{count} win", "{count} wins", count)>{count.to_string()}</b>
        }))
    };
    view! {
        <li class=class>
            <strong dir="auto" translate="no">{erased::redrawn(move || words::name(&standing.read(), side))}</strong>" "
            <small>{erased::redrawn(move || place.get())}</small>
            {erased::redrawn(tally)}
        </li>
    }
    .into_any()
}

/// Lets a player give a name, and gives the one that this device last used.
pub fn name_form(live: Live, standing: Memo<Standing>, me: Player) -> AnyView {
    let given = memo(move || standing.read().side(me).name.clone());
    effect(move || {
        let usual = tidy_name(&matches::name());
        if given.read_untracked().is_empty() && !usual.is_empty() {
            untrack(|| live.act(Act::Name(usual)));
        }
    });
    let typed = RwSignal::new(String::new());
    effect(move || typed.set(given.get()));
    let save = move || {
        let name = tidy_name(&typed.read_untracked());
        matches::keep_name(name.clone());
        if name != given.get_untracked() {
            live.act(Act::Name(name));
            focus::soon(".board");
        }
    };
    when(
        move || live.allows(&Act::Name(String::new())),
        move || {
            view! {
                <FieldForm label=t!("Your name") action=t!("Save") typed on_submit=save />
            }
        },
    )
}
