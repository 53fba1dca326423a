//! Taking the free seat, and freeing one.

use leptos::prelude::*;
use nim_live::game::{Match, Standing};

use crate::components::{Button, Guarded};
use crate::erased::{Memo, maybe, memo, redrawn, when};
use crate::platform::focus;
use crate::state::Playing;
use crate::words::{live as words, t};

/// A visitor sees the game first. Only a press takes the seat, so a link's preview never does.
pub fn join_button(playing: Playing, standing: Memo<Standing>) -> AnyView {
    let host =
        memo(move || Some(words::name(&standing.read(), playing.read(Match::free_side)?.other())));
    let join = move || {
        playing.change(Match::join);
        focus::quietly(".board");
    };
    redrawn(move || {
        maybe(host.get().map(|player| view! {
            <div class="result">
                <p>{t!("{player} invites you to this game.", player)}</p>
                <div class="actions"><Button label=t!("Join the game") class="primary" on_press=join /></div>
            </div>
        }))
    })
}

/// For the host, while the other player is not here.
pub fn free_button(playing: Playing) -> AnyView {
    let is_away = |copy: &Match| {
        let guest = copy.my_side().filter(|_| copy.is_host()).map(|side| side.other());
        guest.is_some_and(|side| copy.is_seated(side) && !copy.is_present(side))
    };
    let question = || {
        t!(
            "Whoever has the other seat loses it. The game stays as it is, and the same invitation lets somebody join again."
        )
    };
    let free = move || {
        playing.change(Match::free_seat);
        focus::soon(".board");
    };
    when(
        move || playing.read(is_away),
        move || {
            view! {
                <Guarded label=t!("Free the seat") short=t!("Free the seat") question on_confirm=free />
            }
        },
    )
}
