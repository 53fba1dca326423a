//! Who is playing, whether they are there, and the tally.

use leptos::prelude::*;
use nim_core::Player;
use nim_core::notation::tidy_name;
use nim_live::game::{Act, Standing};

use crate::components::{FieldForm, classes};
use crate::erased::{Memo, effect, list, maybe, memo, redrawn, when};
use crate::platform::focus;
use crate::state::Playing;
use crate::words::{Msg, live as words, msg, t, tn};

pub fn players(playing: Playing, standing: Memo<Standing>) -> AnyView {
    let cards = [Player::One, Player::Two].map(|side| player(playing, standing, side));
    view! { <ul class="players" aria-label=t!("Players")>{list(cards)}</ul> }.into_any()
}

/// Where a side's player is, and whether that is here.
fn whereabouts(playing: Playing, side: Player) -> (Msg, bool) {
    let is_online = playing.connection.get().is_online();
    let has_left = playing.read(|copy| copy.standing().is_some_and(|it| it.side(side).has_left));
    match playing.my_side.get() == Some(side) {
        true if is_online => (msg!(context = "which player this is", "You"), true),
        true => (msg!("Connecting…"), false),
        false if has_left => (msg!(context = "has given up their seat", "Left"), false),
        false if !playing.read(|copy| copy.is_seated(side)) => (msg!("Invited"), false),
        false if !is_online => (msg!("Out of reach"), false),
        false if playing.read(|copy| copy.is_present(side)) => {
            (msg!(context = "connected", "Here"), true)
        }
        false => (msg!(context = "not connected", "Away"), false),
    }
}

fn player(playing: Playing, standing: Memo<Standing>, side: Player) -> AnyView {
    let place = memo(move || whereabouts(playing, side).0.text());
    let class = move || {
        let standing = standing.read();
        let is_to_move = standing.winner().is_none() && standing.link.game.turn() == Some(side);
        classes(&[("present", whereabouts(playing, side).1), ("to-move", is_to_move)])
    };
    let tally = move || {
        let [count, others] = [side, side.other()].map(|side| standing.read().wins(side));
        maybe((count + others > 0).then(|| view! {
            <b role="img" aria-label=tn!("{count} win", "{count} wins", count)>{count.to_string()}</b>
        }))
    };
    view! {
        <li class=class>
            <strong dir="auto" translate="no">{redrawn(move || words::name(&standing.read(), side))}</strong>" "
            <small>{redrawn(move || place.get())}</small>
            {redrawn(tally)}
        </li>
    }
    .into_any()
}

/// Lets a player give a name, and gives the one that this device last used.
pub fn name_form(playing: Playing, standing: Memo<Standing>, me: Player) -> AnyView {
    let given = memo(move || standing.read().side(me).name.clone());
    effect(move || {
        let usual = tidy_name(&Playing::usual_name());
        if given.read_untracked().is_empty() && !usual.is_empty() {
            untrack(|| playing.act(Act::Name(usual)));
        }
    });
    let typed = RwSignal::new(String::new());
    effect(move || typed.set(given.get()));
    let save = move || {
        let name = tidy_name(&typed.read_untracked());
        Playing::keep_name(name.clone());
        if name != given.get_untracked() {
            playing.act(Act::Name(name));
            focus::soon(".board");
        }
    };
    when(
        move || playing.allows(&Act::Name(String::new())),
        move || {
            view! {
                <FieldForm label=t!("Your name") action=t!("Save") typed on_submit=save />
            }
        },
    )
}
