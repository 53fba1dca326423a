//! What the boards without matches share. Each is a function from a [`Moment`] to a [`Picture`];
//! this module draws that, and turns fingers, mice and keys into moves.

mod input;
mod picture;

use std::any::Any;
use std::str::FromStr;

use input::Hand;
use leptos::prelude::*;
use nim_core::{HeapId, Move, Position, Target};
pub use picture::{Area, CELL, Picture, Press, Spot, Sprite};

use super::Frame;
use crate::components::classes;
use crate::erased::{Memo, list, memo, redrawn, repeat};
use crate::state::{Stage, target_id};

/// The most squares in a line. A longer row wraps, so that each square stays large enough to tap.
const LINE: usize = 11;

/// All that a picture is drawn from, with positions as the game's own `P` and moves as its `M`.
pub struct Moment<P, M> {
    pub start: P,
    pub now: P,
    /// The same, for what any game can be asked.
    pub position: Position,
    /// The last move, and the position in which it was made.
    pub last: Option<(P, M)>,
    /// The move that is pointed at or marked.
    pub shown: Option<M>,
    /// The position after it.
    pub next: Option<P>,
    /// The move that the player has put together so far.
    pub held: Option<M>,
    pub chosen: Option<Target>,
    pub is_open: bool,
    /// Whether the reveal is on show, which waits until the position is solved.
    pub is_revealed: bool,
    pub lit: Vec<HeapId>,
}

impl<P: Any + Clone, M: FromStr> Moment<P, M> {
    fn of(stage: Stage, before: Option<&Position>) -> Option<Self> {
        let (game, scene, aim) = (stage.game.read(), stage.scene.read(), stage.aim.read());
        let own = |position: &Position| position.downcast::<P>().cloned();
        let (position, shown) = (game.position().clone(), stage.shown_move());
        let last = before.zip(game.history().last());
        Some(Self {
            start: own(&game.setup().start)?,
            now: own(&position)?,
            last: last.and_then(|(before, last)| own(before).zip(last.mv.read().ok())),
            next: shown.as_ref().and_then(|mv| own(&position.after(mv).ok()?)),
            shown: shown.and_then(|mv| mv.read().ok()),
            held: aim.preview.as_ref().and_then(|mv| mv.read().ok()),
            chosen: aim.target,
            is_open: stage.is_open(),
            is_revealed: scene.bundled && stage.assessment.read().is_some(),
            lit: scene.lit_heaps.clone(),
            position,
        })
    }

    /// Some moves as the game's own type.
    pub fn read(moves: impl IntoIterator<Item = Move>) -> Vec<M> {
        moves.into_iter().filter_map(|mv| mv.read().ok()).collect()
    }

    /// Every move that may be made now.
    pub fn moves(&self) -> Vec<M> {
        Self::read(self.position.moves().filter(|_| self.is_open))
    }

    /// Those of one target.
    pub fn offer(&self, target: Target) -> Vec<M> {
        if self.is_open { Self::read(self.position.offer(target)) } else { Vec::new() }
    }

    /// The moves of the piece in hand.
    pub fn offered(&self) -> Vec<M> {
        self.chosen.map(|target| self.offer(target)).unwrap_or_default()
    }

    /// What can be picked up.
    pub fn targets(&self) -> Vec<Target> {
        if self.is_open { self.position.targets() } else { Vec::new() }
    }

    /// A Nim heap of `size` matches, spread over an area.
    pub fn heap(&self, part: HeapId, size: u32, area: Area) -> Sprite {
        let class = classes(&[("hidden-heap", true), ("lit", self.lit.contains(&part))]);
        Sprite { matches: size, ..Sprite::new(&class, area) }
    }

    /// The label of such a heap, centred on a point.
    pub fn tag(&self, part: HeapId, text: String, x: i32, y: i32) -> Sprite {
        let class = classes(&[("tag", true), ("lit", self.lit.contains(&part))]);
        Sprite { text, ..Sprite::new(&class, Area::around(x, y, 0, 0)) }
    }
}

/// How many squares each line of a wrapped row has, and how many lines there are.
pub fn wrapped(squares: usize) -> (usize, usize) {
    let lines = squares.div_ceil(LINE).max(1);
    (squares.div_ceil(lines).max(1), lines)
}

pub fn board<P: Any + Clone, M: FromStr + 'static>(
    stage: Stage,
    draw: fn(&Moment<P, M>) -> Option<Picture>,
) -> AnyView {
    let before = before_last_move(stage);
    let moment = move || Moment::of(stage, before.read().as_ref());
    show(stage, memo(move || moment().as_ref().and_then(draw).unwrap_or_default()))
}

fn before_last_move(stage: Stage) -> Memo<Option<Position>> {
    memo(move || {
        let game = stage.game.read();
        Some(game.at(game.history().len().checked_sub(1)?).position().clone())
    })
}

fn show(stage: Stage, picture: Memo<Picture>) -> AnyView {
    let hand = Hand::new(stage, picture);
    let class = memo(move || format!("board pieces {}", picture.read().class));
    let size = memo(move || (picture.read().width as u32, picture.read().height as u32));
    let (ground, marks) =
        (memo(move || picture.read().ground.clone()), memo(move || picture.read().marks.clone()));
    let still = |sprites: Memo<Vec<Sprite>>| {
        redrawn(move || list(sprites.get().into_iter().map(|it| sprite(Signal::stored(it)))))
    };
    let piece = move |index: usize| {
        sprite(memo(move || picture.read().pieces.get(index).cloned().unwrap_or_default()).into())
    };
    view! {
        <Frame stage class size>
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
                    {still(ground)}
                    {repeat(memo(move || picture.read().pieces.len()), piece)}
                    {still(marks)}
                </div>
                {repeat(memo(move || picture.read().spots.len()), move |index| button(hand, index))}
            </div>
        </Frame>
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
