use leptos::prelude::*;
use nim_core::Game;

use super::classes;
use crate::erased::live;
use crate::words::play;

/// The last move and whose turn it is, announced together and once; then the rule in force.
#[component]
pub fn Status(game: RwSignal<Game>) -> impl IntoView {
    let class = move || classes(&[("status", true), ("over", game.read().winner().is_some())]);
    view! {
        <div class=class>
            <p role="status">
                <span class="last">{live(move || play::last_move(&game.read()))}</span>
                " "
                <strong>{live(move || play::turn(&game.read()))}</strong>
            </p>
            <p class="rule">{live(move || play::rule(game.read().position()))}</p>
        </div>
    }
}
