//! What the boards without matches share. Each is a function from a [`Moment`] to a [`Picture`];
//! this module draws that, and turns fingers, mice and keys into moves.

mod input;
mod picture;

use input::Hand;
use leptos::prelude::*;
use nim_core::{AnyMove, AnyPosition, HeapId, Rules, Target};
pub use picture::{Act, Area, CELL, Picture, Spot, Sprite};

use super::Frame;
use crate::components::classes;
use crate::erased::{Memo, list, live, memo, repeat};
use crate::state::{Stage, target_id};

/// The most squares in a line. A longer row wraps, so that each square stays large enough to tap.
const LINE: usize = 11;

/// All that a picture is drawn from, in the game's own types.
pub struct Moment<P: Rules> {
    pub start: P,
    pub now: P,
    /// The last move, and the position in which it was made.
    pub last: Option<(P, P::Move)>,
    /// The move that is pointed at or marked.
    pub shown: Option<P::Move>,
    /// The move that the player has put together so far.
    pub held: Option<P::Move>,
    pub chosen: Option<Target>,
    pub is_open: bool,
    pub is_revealed: bool,
    /// Whether the position has been solved, so that asking about it is quick.
    pub is_solved: bool,
    pub lit: Vec<HeapId>,
}

impl<P: Rules> Moment<P> {
    fn of(stage: Stage, before: Option<&AnyPosition>) -> Option<Self> {
        let (game, scene, aim) = (stage.game.read(), stage.scene.read(), stage.aim.read());
        let own = |position: &AnyPosition| position.downcast::<P>().cloned();
        let now = own(game.position())?;
        let read = |mv: &AnyMove| now.read_move(mv.as_str()).ok();
        let last = before.zip(game.history().last());
        Some(Self {
            start: own(&game.setup().start)?,
            last: last.and_then(|(before, last)| own(before).zip(read(&last.mv))),
            shown: stage.shown_move().as_ref().and_then(read),
            held: aim.preview.as_ref().and_then(read),
            chosen: aim.target,
            is_open: stage.is_open(),
            is_revealed: scene.bundled,
            is_solved: stage.assessment.read().is_some(),
            lit: scene.lit_heaps.clone(),
            now,
        })
    }

    /// The moves of the piece in hand.
    pub fn offered(&self) -> Vec<P::Move> {
        self.chosen.map(|target| self.now.offer(target)).unwrap_or_default()
    }

    /// What can be picked up.
    pub fn targets(&self) -> Vec<Target> {
        if self.is_open { self.now.targets() } else { Vec::new() }
    }

    /// The position after the move on show.
    pub fn next(&self) -> Option<P> {
        self.now.after(self.shown.as_ref()?).ok()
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

pub fn board<P: Rules>(stage: Stage, draw: fn(&Moment<P>) -> Option<Picture>) -> AnyView {
    let before = before_last_move(stage);
    let moment = move || Moment::of(stage, before.read().as_ref());
    show(stage, memo(move || moment().as_ref().and_then(draw).unwrap_or_default()))
}

fn before_last_move(stage: Stage) -> Memo<Option<AnyPosition>> {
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
        live(move || list(sprites.get().into_iter().map(|it| sprite(Signal::stored(it)))))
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
            {live(contents)}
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
            aria-disabled=move || (spot.read().act == Act::None).to_string()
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
