//! What one player asks of the other: a take-back, a rematch, or an end.

use leptos::prelude::*;
use nim_core::Player;
use nim_live::game::{Act, Offer, Standing};

use crate::components::{Button, Sheet, close_sheet};
use crate::erased::{self, Memo, memo, when};
use crate::platform::{address, focus, page};
use crate::state::{Live, Stage, address_of};
use crate::words::{live as words, t};

/// A button that goes away once it is pressed, and so hands focus to the board.
fn answer(live: Live, label: String, class: &'static str, act: Act) -> AnyView {
    let press = move || {
        live.act(act.clone());
        focus::quietly(".board");
    };
    view! { <Button label class on_press=press /> }.into_any()
}

/// The friend's request to take back. It covers the players, so that the board stays put.
pub fn request(live: Live, standing: Memo<Standing>, me: Player) -> AnyView {
    let question = move || {
        t!("{player} asks to take back a move.", player = words::name(&standing.read(), me.other()))
    };
    when(
        move || live.allows(&Act::Allow),
        move || {
            view! {
                <div class="request">
                    <p>{question()}</p>
                    {answer(live, t!("Allow"), "primary", Act::Allow)}
                    {answer(live, t!("Play on"), "", Act::Refuse)}
                </div>
            }
        },
    )
}

/// The buttons that only a player has.
pub fn player_buttons(live: Live) -> AnyView {
    let is_asking = RwSignal::new(false);
    let ask = move || {
        live.act(untrack(|| live.take_back()));
        focus::quietly(".board");
    };
    let resign = move || {
        close_sheet();
        live.act(Act::Resign);
    };
    view! {
        <Button label=t!("Take back") disabled=memo(move || !live.allows(&live.take_back())) on_press=ask />
        <Button label=t!("Resign") disabled=memo(move || !live.allows(&Act::Resign)) on_press=move || is_asking.set(true) />
        {when(move || is_asking.get(), move || view! {
            <Sheet title=t!("Give up this game?") class="resign" on_close=move || is_asking.set(false)>
                <div class="toolbar">
                    <Button label=t!("Yes, resign") class="danger" on_press=resign />
                    <Button label=t!("Keep playing") on_press=close_sheet />
                </div>
            </Sheet>
        })}
    }
    .into_any()
}

/// The end of a game: why, the rematch, and the review.
pub fn result(live: Live, standing: Memo<Standing>, stage: Stage) -> AnyView {
    page::after_render(|| {
        if page::find(".board :focus, button:disabled:focus, body:not(:focus-within)").is_some() {
            focus::quietly(".result p");
        }
    });
    let offers = move || {
        live.my_side.get().map(|me| words::rematch(&standing.read(), me)).unwrap_or_default()
    };
    let is_offered = move || {
        live.my_side.get().is_some_and(|me| standing.read().side(me.other()).rematch == Offer::Open)
    };
    let review = move || {
        let mut link = standing.read().link.clone();
        link.help = true;
        format!("/review/{}", address_of(&link))
    };
    view! {
        <div class="result">
            <p tabindex="-1">{erased::redrawn(move || words::ending(&standing.read(), &stage.sides.read()))}</p>
            <p class="rematch" aria-live="polite">{erased::redrawn(offers)}</p>
            <div class="actions">
                {when(move || live.allows(&Act::Again), move || erased::redrawn(move || {
                    answer(live, if is_offered() { t!("Accept") } else { t!("Rematch") }, "primary", Act::Again)
                }))}
                {when(is_offered, move || answer(live, t!("No, thanks"), "", Act::Enough))}
                {when(move || !standing.read().link.game.history().is_empty(), move || view! {
                    <Button label=t!("Review") on_press=move || address::go(&untrack(review)) />
                })}
            </div>
        </div>
    }
    .into_any()
}
