//! What one player asks of the other: a take-back, a rematch, or an end.

use leptos::prelude::*;
use nim_core::{Link, Player};
use nim_live::game::{Act, Offer, Standing};

use crate::components::{Button, Sheet, close_sheet};
use crate::erased::{Memo, memo, redrawn, when};
use crate::platform::{address, focus, page};
use crate::state::{Playing, Stage, address_of};
use crate::words::{live as words, t, tn};

/// A button that goes away once it is pressed, and so hands focus to the board.
fn answer(playing: Playing, label: String, class: &'static str, act: Act) -> AnyView {
    let press = move || {
        playing.act(act.clone());
        focus::quietly(".board");
    };
    view! { <Button label class on_press=press /> }.into_any()
}

/// The friend's request to take back. It covers the players, so that the board stays put.
pub fn request(playing: Playing, standing: Memo<Standing>, me: Player) -> AnyView {
    let question = move || {
        let (standing, asker) = (standing.read(), me.other());
        tn!(
            "{player} asks to take back {count} move.",
            "{player} asks to take back {count} moves.",
            count = standing.moves_undone_for(asker),
            player = words::name(&standing, asker)
        )
    };
    let step = move || standing.read().step_to_name(me);
    when(
        move || playing.allows(&Act::Allow(step())),
        move || {
            view! {
                <div class="request">
                    <p>{question()}</p>
                    {answer(playing, t!("Allow"), "primary", Act::Allow(step()))}
                    {answer(playing, t!("Play on"), "", Act::Refuse(step()))}
                </div>
            }
        },
    )
}

/// The buttons that only a player has.
pub fn player_buttons(playing: Playing, standing: Memo<Standing>, _: Player) -> AnyView {
    let is_asking = RwSignal::new(false);
    let (request, withdrawal) =
        (move || Act::TakeBack(standing.read().step), move || Act::Withdraw(standing.read().step));
    let ask = move || {
        playing.act(untrack(request));
        focus::quietly(".board");
    };
    let resign = move || {
        close_sheet();
        playing.act(Act::Resign);
    };
    let has_asked = memo(move || playing.allows(&withdrawal()));
    view! {
        {when(move || has_asked.get(), move || answer(playing, t!("Withdraw the request"), "", withdrawal()))}
        {when(move || !has_asked.get(), move || view! { <Button label=t!("Take back") disabled=memo(move || !playing.allows(&request())) on_press=ask /> })}
        <Button label=t!("Resign") disabled=memo(move || !playing.allows(&Act::Resign)) on_press=move || is_asking.set(true) />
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

/// The game as a link, with this person's side and both names.
pub fn link_of(playing: Playing, standing: Memo<Standing>) -> Link {
    let standing = standing.read();
    let mut link = standing
        .link
        .clone()
        .between(&[Player::One, Player::Two].map(|it| standing.side(it).name.clone()));
    link.side = playing.my_side.get();
    link
}

/// The end of a game: why, the rematch, and the review.
pub fn result(playing: Playing, standing: Memo<Standing>, stage: Stage) -> AnyView {
    page::after_render(|| {
        if page::find(".board :focus, button:disabled:focus, body:not(:focus-within)").is_some() {
            focus::quietly(".result p");
        }
    });
    let offers = move || {
        playing.my_side.get().map(|me| words::rematch(&standing.read(), me)).unwrap_or_default()
    };
    let is_offered = move || {
        playing
            .my_side
            .get()
            .is_some_and(|me| standing.read().side(me.other()).rematch == Offer::Open)
    };
    let review = move || {
        let mut link = link_of(playing, standing);
        link.help = true;
        format!("/review/{}", address_of(&link))
    };
    view! {
        <div class="result">
            <p tabindex="-1">{redrawn(move || words::ending(&standing.read(), &stage.sides.read()))}</p>
            <p class="rematch" aria-live="polite">{redrawn(offers)}</p>
            <div class="actions">
                {when(move || playing.allows(&Act::Again), move || redrawn(move || {
                    answer(playing, if is_offered() { t!("Accept") } else { t!("Rematch") }, "primary", Act::Again)
                }))}
                {when(is_offered, move || answer(playing, t!("No, thanks"), "", Act::Enough))}
                {when(move || !standing.read().link.game.history().is_empty(), move || view! {
                    <Button label=t!("Review") on_press=move || address::go(&untrack(review)) />
                })}
            </div>
        </div>
    }
    .into_any()
}
