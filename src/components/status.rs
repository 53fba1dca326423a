use leptos::prelude::*;
use nim_core::{Game, Player, Seat};

use super::classes;
use crate::erased::{Memo, attr, redrawn};
use crate::games;
use crate::lazy::lazy_value;
use crate::state::{Stage, sound_moves};
use crate::words::{Sides, play, t};

lazy_value! {
    part play;
    const ENDING: Lazy<fn(&Game, &Sides) -> String> = play::ending;
}

/// The last move and whose turn it is, announced together and once; then the rule in force,
/// which gives way to the result.
#[component]
pub fn Status(
    stage: Stage,
    /// Said in place of whose turn it is, unless it is empty.
    #[prop(optional)]
    headline: Option<Memo<String>>,
) -> impl IntoView {
    let Stage { game, sides, .. } = stage;
    let turn = move || {
        if let Some(headline) = headline.map(|headline| headline.get()).filter(|it| !it.is_empty())
        {
            return headline;
        }
        let is_paused = stage.scene.read().frozen && game.read().turn().is_some();
        if is_paused { t!("The game is paused.") } else { play::turn(&game.read(), &sides.read()) }
    };
    let class = move || {
        let (game, seats) = (game.read(), sides.read().seats);
        let are_people = !seats.0.iter().any(|seat| matches!(seat, Seat::Computer(_)));
        let side = stage.winner().or(game.turn()).filter(|_| are_people);
        classes(&[
            ("status", true),
            ("over", stage.winner().is_some()),
            ("side-1", side == Some(Player::One)),
            ("side-2", side == Some(Player::Two)),
        ])
    };
    let rule = move || {
        let game = game.read();
        let ending = game.winner().and_then(|_| ENDING.get());
        ending.map_or_else(|| play::rule(game.position()), |say| say(&game, &sides.read()))
    };
    let title = move || games::title_before_rule(game.read().position()).unwrap_or_default();
    sound_moves(stage);
    view! {
        <div {..attr("class", class)}>
            <p role="status">
                <span class="last">{redrawn(move || play::last_move(&game.read(), &sides.read()))}</span>
                <span class="unseen">" "{redrawn(move || play::unseen_change(&game.read()))}</span>
                " "
                <strong>{redrawn(turn)}</strong>
            </p>
            <p class="rule"><b>{redrawn(title)}</b>{redrawn(rule)}</p>
        </div>
    }
}
