//! The two heaps as a queen heading for the corner. The heaps offer the same moves by keyboard.

use std::fmt::Write;

use leptos::prelude::*;
use nim_core::Move;
use nim_core::games::wythoff;
use wasm_bindgen::JsCast;
use web_sys::{Element, MouseEvent};

use super::view::{pair, pair_after};
use crate::erased::{memo, when};
use crate::state::Stage;
use crate::words::t;

const MOST_SQUARES: u32 = 31;

type Square = (u32, u32);

/// Each legal move, and the square that it leads to.
fn destinations(stage: Stage) -> Vec<(Square, Move)> {
    let game = stage.game.read();
    let moves = game.position().moves().take_while(|_| stage.is_open());
    moves.filter_map(|mv| Some((pair_after(game.position(), &mv)?, mv))).collect()
}

/// The squares that pass a test, as one SVG path with the corner at the bottom left.
fn squares(side: u32, class: &str, wanted: &dyn Fn(Square) -> bool) -> String {
    let mut path = format!("<path class='{class}' d='");
    for square in
        (0..side * side).map(|index| (index % side, index / side)).filter(|&square| wanted(square))
    {
        let _ = write!(path, "M{} {}h1v1h-1z", square.0, side - 1 - square.1);
    }
    path + "'/>"
}

fn picture(stage: Stage, side: u32, reach: &[(Square, Move)]) -> Option<String> {
    let game = stage.game.read();
    let (position, reveals) = (game.position(), stage.scene.read().bundled);
    let queen = pair(position).filter(|_| side <= MOST_SQUARES)?;
    let aimed = stage.shown_move().and_then(|mv| pair_after(position, &mv));
    let layers = [
        squares(side, "dark", &|(column, row)| (column + row) % 2 == 0),
        squares(side, "reach", &|square| reach.iter().any(|(to, _)| *to == square)),
        squares(side, "losing", &|(a, b)| reveals && wythoff::is_losing(a, b, position.rule())),
        squares(side, "aimed", &|square| Some(square) == aimed),
    ];
    Some(format!(
        "<svg viewBox='0 0 {side} {side}'>{}<circle class='corner' cx='.5' cy='{}.5' r='.3'/>\
         <path class='queen' d='M{} {}m.2 .85-.12-.6.25.25.17-.38.17.38.25-.25-.12.6z'/></svg>",
        layers.concat(),
        side - 1,
        queen.0,
        side - 1 - queen.1,
    ))
}

pub fn grid(stage: Stage) -> AnyView {
    let side = move || pair(&stage.game.read().setup().start).map_or(0, |(a, b)| a.max(b)) + 1;
    let fits = move || side() <= MOST_SQUARES;
    let reach = memo(move || if fits() { destinations(stage) } else { Vec::new() });
    // The move whose square's middle is nearest to the pointer, within so many half squares.
    let move_near = move |event: &MouseEvent, within: i32| {
        let frame: Element = event.current_target()?.unchecked_into();
        let (side, pixels) = (side().cast_signed(), frame.client_width());
        let (x, y) = (event.offset_x(), pixels - event.offset_y());
        let off =
            |at: i32, square: u32| (2 * at * side - (2 * square.cast_signed() + 1) * pixels).abs();
        let distance = |(column, row): Square| off(x, column).max(off(y, row));
        let reach = reach.read();
        let (square, mv) = reach.iter().min_by_key(|(square, _)| distance(*square))?;
        (distance(*square) <= within * pixels).then(|| mv.clone())
    };
    // A finger has no hover and is wider than a square, so its first tap only aims, and a near miss counts.
    let press = move |event: MouseEvent| match move_near(&event, 2) {
        Some(mv) if stage.aim.read().preview.as_ref() == Some(&mv) => stage.submit(mv),
        mv => stage.point_at(mv),
    };
    let hover = move |event: web_sys::PointerEvent| {
        if event.pointer_type() == "mouse" {
            // A second button cancels.
            let is_pointing = event.type_() == "pointermove" && event.buttons() <= 1;
            stage.point_at(move_near(&event, 1).filter(|_| is_pointing));
        }
    };
    when(fits, move || {
        view! {
            <div
                class="queen-grid"
                role="img"
                aria-label=t!("The same game as a queen on a grid")
                inner_html=move || picture(stage, side(), &reach.read()).unwrap_or_default()
                on:pointermove=hover
                on:pointerleave=hover
                on:click=press
            ></div>
            <p class="note">{t!("The queen goes left for A, and down for B. Tap once to aim, again to move.")}</p>
        }
    })
}
