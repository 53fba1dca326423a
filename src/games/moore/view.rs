//! Moore's Nim: the usual heaps, with each take held in hand until the turn ends.

use leptos::prelude::*;
use nim_core::Move;
use nim_core::games::moore::{Moore, Takes};

use crate::boards::View;
use crate::boards::heaps::{self, Extras};
use crate::components::Button;
use crate::erased::{memo, redrawn};
use crate::games::moore as words;
use crate::lazy::lazy_value;
use crate::platform::{focus, page};
use crate::state::Stage;
use crate::words::t;

lazy_value! {
    part views;
    pub const VIEW: Lazy<&'static View> = &View {
        board,
        picker: Some(|stage| heaps::picker(gathering(stage))),
        table: Some(super::remainders::table),
        drawing: None,
    };
}

fn takes(mv: &Move) -> Option<Takes> {
    mv.read().ok()
}

/// What is in hand and one more take, which replaces any earlier one from its heap.
pub fn with_held(stage: Stage, mv: Option<&Move>) -> Option<Takes> {
    match (stage.held.read().as_ref().and_then(takes), mv.and_then(takes)) {
        (Some(held), Some(more)) => Some(held.and(&more)),
        (held, more) => held.or(more),
    }
}

/// The stage as the heaps see it. A take ends the turn only when no other heap could follow.
fn gathering(stage: Stage) -> Stage {
    stage.sending_to(Callback::new(move |take: Move| {
        let Some(all) = untrack(|| with_held(stage, Some(&take))) else { return };
        let most = {
            let game = stage.game.read_untracked();
            let reach = game.position().downcast().map_or(1, Moore::reach);
            game.position().targets().len().min(reach as usize)
        };
        if all.each().len() >= most {
            return stage.submit(Move::of(&all));
        }
        stage.held.set(Some(Move::of(&all)));
        page::after_render(|| {
            focus::quietly("#end-turn");
        });
    }))
}

/// Both buttons are about to be disabled, so focus goes back to the heaps.
fn leave_buttons() {
    focus::quietly(".board");
}

fn board(stage: Stage) -> AnyView {
    let is_idle = memo(move || stage.held.read().is_none() || !stage.is_open());
    let end_turn = move || {
        if let Some(all) = untrack(|| with_held(stage, None)) {
            leave_buttons();
            stage.submit(Move::of(&all));
        }
    };
    let put_back = move || {
        stage.held.set(None);
        leave_buttons();
        stage.let_go();
    };
    let so_far = move || with_held(stage, None).as_ref().map(words::so_far).unwrap_or_default();
    let hand = view! {
        <div class="hand">
            <p class="unseen" aria-live="polite">{redrawn(so_far)}</p>
            <Button label=t!("Put back") disabled=is_idle on_press=put_back />
            <Button id="end-turn" label=t!("End turn") class="primary once" disabled=is_idle on_press=end_turn />
        </div>
    };
    let (class, below) = (Some("with-hand"), Some(hand.into_any()));
    heaps::board(gathering(stage), Extras { class, below, ..Extras::default() })
}
