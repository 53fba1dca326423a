//! A [`Picture`] as elements.

use leptos::prelude::*;

use super::input::Hand;
use super::{Area, Picture, Press, Sprite};
use crate::erased::{Memo, list, memo, redrawn, repeat};
use crate::state::target_id;

fn fixed(sprites: Vec<Sprite>) -> AnyView {
    list(sprites.into_iter().map(|it| sprite(Signal::stored(it))))
}

/// One that takes no input.
pub fn still(picture: Picture) -> AnyView {
    let Picture { class, width, height, ground, pieces, marks, .. } = picture;
    view! {
        <div class=format!("pieces {class}") style:--span=width.to_string() style:--lines=height.to_string()>
            <div class="field-of-play"><div>{fixed([ground, pieces, marks].concat())}</div></div>
        </div>
    }
    .into_any()
}

/// It goes in a box that has the picture's class, `--span` and `--lines`.
pub fn field(hand: Hand) -> AnyView {
    let picture = hand.picture;
    let layer = |sprites: Memo<Vec<Sprite>>| redrawn(move || fixed(sprites.get()));
    let piece = move |index: usize| {
        sprite(memo(move || picture.read().pieces.get(index).cloned().unwrap_or_default()).into())
    };
    view! {
        <div
            class="field-of-play"
            node_ref=hand.field
            on:pointerdown=move |event| hand.press(&event)
            on:pointermove=move |event| hand.hover(&event)
            on:pointerup=move |event| hand.release(&event)
            on:pointerleave=move |_| hand.leave()
            on:click=move |_| hand.click()
            on:keydown=move |event| hand.key(&event)
        >
            <div aria-hidden="true">
                {layer(memo(move || picture.read().ground.clone()))}
                {repeat(memo(move || picture.read().pieces.len()), piece)}
                {layer(memo(move || picture.read().marks.clone()))}
            </div>
            {repeat(memo(move || picture.read().spots.len()), move |index| button(hand, index))}
        </div>
    }
    .into_any()
}

fn sprite(sprite: Signal<Sprite>) -> AnyView {
    let number = move |read: fn(&Sprite) -> i32| move || read(&sprite.read()).to_string();
    let contents = move || {
        let matches = (0..sprite.read().matches).map(|_| view! { <i class="match"></i> });
        view! { {sprite.read().text.clone()}{list(matches)} }
    };
    view! {
        <span
            class=move || format!("sprite {}", sprite.read().class)
            style:--left=number(|it| it.area.x)
            style:--top=number(|it| it.area.y)
            style:--wide=number(|it| it.area.width)
            style:--high=number(|it| it.area.height)
            style:--turn=number(|it| it.turn)
        >
            {redrawn(contents)}
        </span>
    }
    .into_any()
}

fn button(hand: Hand, index: usize) -> AnyView {
    let spot = memo(move || hand.picture.read().spots.get(index).cloned().unwrap_or_default());
    let number = move |read: fn(Area) -> i32| move || read(spot.read().area).to_string();
    view! {
        <button
            type="button"
            class="sprite spot"
            id=move || spot.read().target.map(target_id)
            tabindex=move || if hand.tab_stop.get() == index { "0" } else { "-1" }
            aria-label=move || spot.read().name.clone()
            aria-disabled=move || (spot.read().act == Press::None).to_string()
            aria-pressed=move || spot.read().is_pressed.map(|is_pressed| is_pressed.to_string())
            style:--left=number(|area| area.x)
            style:--top=number(|area| area.y)
            style:--wide=number(|area| area.width)
            style:--high=number(|area| area.height)
            on:focus=move |event| hand.focus(index, &event)
            on:blur=move |_| hand.blur()
            on:click=move |event| hand.activate(index, &event)
        ></button>
    }
    .into_any()
}
