use leptos::prelude::*;
use nim_core::{Player, Seat, Seats};

use crate::erased::{Memo, attr, memo};
use crate::platform::IN_BROWSER;
use crate::state::Stage;
use crate::words::t;

fn side_key(seats: Seats, side: Player) -> &'static str {
    match (seats.of(side), seats.of(side.other())) {
        (Seat::Computer(_), _) => "computer",
        (Seat::Here, Seat::Computer(_) | Seat::Remote) => "you",
        (Seat::Remote, Seat::Here) => "friend",
        _ if side == Player::One => "player-1",
        _ => "player-2",
    }
}

/// The box round any board, with the attributes that outside scripts read.
#[component]
pub fn Frame(
    stage: Stage,
    /// Must include `board`.
    class: Memo<String>,
    /// The board's width and height in its own units, which styles get as `--span` and `--lines`.
    size: Memo<(u32, u32)>,
    children: Children,
) -> impl IntoView {
    let game = stage.game;
    let key = move |side| side_key(stage.sides.read().seats, side);
    let attributes = memo(move || {
        let game = game.read();
        let start = game.position().start();
        let turn = Some(stage.turn().map_or("none", key).to_owned());
        [start.heaps, start.board, turn, stage.winner().map(|side| key(side).into())]
    });
    // The first HTML has none of them: they promise a board that takes input.
    let data = move |index: usize| move || attributes.read()[index].clone().filter(|_| IN_BROWSER);
    view! {
        <div
            {..attr("class", move || class.get())}
            role="group"
            tabindex="-1"
            aria-label=t!("Board")
            aria-keyshortcuts=super::reading::KEY
            style:--span=move || size.get().0.to_string()
            style:--lines=move || size.get().1.to_string()
            {..attr("data-heaps", data(0))}
            {..attr("data-board", data(1))}
            {..attr("data-turn", data(2))}
            {..attr("data-winner", data(3))}
            {..attr("data-position", move || stage.scene.read().link.clone())}
        >
            {children()}
        </div>
    }
}
