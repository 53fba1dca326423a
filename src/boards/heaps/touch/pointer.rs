//! Tells a sweep from a tap, a scroll and a change of mind.

use std::cell::RefCell;
use std::ops::Range;
use std::rc::Rc;

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Element, PointerEvent};

use super::track::Track;
use crate::boards::heaps::appearance::Appearance;
use crate::erased::Memo;
use crate::platform::page;
use crate::state::{Stage, target_id};

/// A press that wanders fewer pixels than this is still a tap.
const WOBBLE: f64 = 16.0;
/// A sweep that comes back to within this many of where it began takes nothing.
const HOME: f64 = 8.0;
/// A quick sweep may overshoot the ends of its line by this many.
const OVERSHOOT: f64 = 24.0;

#[derive(Default)]
enum Press {
    #[default]
    None,
    /// Down on a heap, and so far a tap.
    Down {
        heap: Element,
        x: f64,
        y: f64,
    },
    Sweeping {
        track: Box<Track>,
        from: f64,
        across: Range<f64>,
        down: Range<f64>,
    },
    /// It was more than a tap, so the click that may follow means nothing.
    Spent,
}

#[derive(Clone, Copy)]
struct Board {
    stage: Stage,
    appearance: Memo<Appearance>,
}

type Handler = fn(Board, Press, &PointerEvent) -> Press;

pub fn follow(stage: Stage, appearance: Memo<Appearance>, frame: &Element) {
    let steps: [(_, Handler); 5] = [
        ("pointerdown", Board::down),
        ("pointermove", Board::moved),
        ("pointerup", Board::up),
        ("pointercancel", |board, press, _| board.cancel(press)),
        ("click", Board::click),
    ];
    let press = Rc::new(RefCell::new(Press::None));
    for (name, step) in steps {
        let press = press.clone();
        let handle = move |event: web_sys::Event| {
            let board = Board { stage, appearance };
            press.replace(untrack(|| step(board, press.take(), event.unchecked_ref())));
        };
        page::intercept(&window(), name, Box::new(handle));
    }
    // Otherwise Chromium takes a quick sweep for a fling, and the next tap only stops that.
    let claim = move |event: web_sys::Event| {
        if event.cancelable() && matches!(*press.borrow(), Press::Sweeping { .. }) {
            event.prevent_default();
        }
    };
    page::intercept(frame, "touchmove", Box::new(claim));
}

fn point(event: &PointerEvent) -> (f64, f64) {
    (event.client_x().into(), event.client_y().into())
}

impl Board {
    fn down(self, press: Press, event: &PointerEvent) -> Press {
        // A second finger is a pinch, or a palm.
        if !event.is_primary() || matches!(press, Press::Sweeping { .. }) {
            return self.cancel(press);
        }
        let (x, y) = point(event);
        match page::around(event, "button.heap") {
            Some(heap) if event.button() == 0 && self.stage.is_open() => Press::Down { heap, x, y },
            _ => Press::None,
        }
    }

    fn moved(self, press: Press, event: &PointerEvent) -> Press {
        let (now_x, now_y) = point(event);
        match &press {
            Press::Down { .. } if event.buttons() > 1 => Press::Spent,
            Press::Down { heap, x, y } if event.buttons() == 1 => {
                let (along, away) = ((now_x - x).abs(), (now_y - y).abs());
                if along.max(away) < WOBBLE {
                    return press;
                }
                let sweep = (along > away).then(|| self.begin(heap, *x)).flatten();
                sweep.map_or(Press::Spent, |sweep| self.moved(sweep, event))
            }
            Press::Sweeping { track, from, across, down } => {
                // Escape, or any change to the game, puts the heap down.
                let is_held =
                    event.buttons() == 1 && self.stage.aim.read().target == Some(track.target);
                if !(is_held && across.contains(&now_x) && down.contains(&now_y)) {
                    return self.cancel(press);
                }
                track.sweep(*from, Some(now_x).filter(|x| (x - from).abs() >= HOME));
                press
            }
            _ => press,
        }
    }

    fn begin(self, heap: &Element, from: f64) -> Option<Press> {
        let track = Box::new(Track::of(self.stage, self.appearance, heap)?);
        let (own, line) =
            (heap.get_bounding_client_rect(), heap.parent_element()?.get_bounding_client_rect());
        let across = line.left() - OVERSHOOT..line.right() + OVERSHOOT;
        let down = own.top()..own.bottom();
        self.stage.choose(track.target).then_some(Press::Sweeping { track, from, across, down })
    }

    fn up(self, press: Press, _: &PointerEvent) -> Press {
        let Press::Sweeping { track, .. } = press else { return press };
        track.take();
        Press::Spent
    }

    fn cancel(self, press: Press) -> Press {
        match press {
            Press::None => return press,
            Press::Sweeping { .. } => self.stage.let_go(),
            _ => {}
        }
        Press::Spent
    }

    /// Any click that is not used up here goes on to the heap's button, which chooses the heap.
    fn click(self, press: Press, event: &PointerEvent) -> Press {
        let is_used = match press {
            // A key or a screen reader made this one.
            _ if event.detail() == 0 => return press,
            Press::Spent => page::is_within(event, ".heap"),
            Press::Down { heap, x, .. } => {
                let chosen = self.stage.aim.read().target;
                // Measuring a row costs as much as choosing it, so only the chosen one is measured.
                chosen.is_some_and(|target| target_id(target) == heap.id())
                    && Track::of(self.stage, self.appearance, &heap)
                        .is_some_and(|track| track.tap(x))
            }
            _ => false,
        };
        if is_used {
            event.stop_propagation();
        }
        Press::None
    }
}
