//! Taps, drags and keys on a [`Picture`].

use leptos::html::Div;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Event, KeyboardEvent, MouseEvent, PointerEvent};

use super::{Picture, Press};
use crate::erased::{Memo, memo};
use crate::platform::{focus, page};
use crate::state::Stage;

#[derive(Clone, Copy)]
pub struct Hand {
    stage: Stage,
    pub picture: Memo<Picture>,
    pub field: NodeRef<Div>,
    /// The one spot that Tab stops at. Arrows reach the rest.
    pub tab_stop: Memo<usize>,
    focused: RwSignal<Option<usize>>,
    /// What was under the pointer when it went down. The picture may change before the click.
    pressed: StoredValue<Option<Press>>,
    /// Whether the move on show is only pointed at, and goes when the pointer does.
    is_pointing: StoredValue<bool>,
    /// Whether the pointer has been somewhere else since it went down.
    has_strayed: StoredValue<bool>,
}

/// A second finger, a second button, a scroll or Escape.
fn interrupts(event: &Event) -> bool {
    match event.dyn_ref::<PointerEvent>() {
        Some(pointer) => {
            !pointer.is_primary() || pointer.buttons() > 1 || event.type_() == "pointercancel"
        }
        None => event.unchecked_ref::<KeyboardEvent>().key() == "Escape",
    }
}

impl Hand {
    pub fn new(stage: Stage, picture: Memo<Picture>) -> Self {
        let focused = RwSignal::new(None);
        let tab_stop = memo(move || {
            let spots = &picture.read().spots;
            let usable = || spots.iter().position(|spot| spot.act != Press::None);
            focused.get().filter(|&index| index < spots.len()).or_else(usable).unwrap_or(0)
        });
        let (field, pressed, is_pointing) = Default::default();
        let has_strayed = StoredValue::new(false);
        let hand =
            Self { stage, picture, field, tab_stop, focused, pressed, is_pointing, has_strayed };
        // These may happen anywhere on the page.
        for name in ["pointerdown", "pointermove", "pointercancel", "keydown"] {
            page::listen_while_mounted(name, move |event| {
                if interrupts(&event) && hand.pressed.try_with_value(Option::is_some) == Some(true)
                {
                    hand.cancel();
                }
            });
        }
        hand
    }

    /// Whatever is left of the press means nothing.
    fn cancel(self) {
        self.pressed.set_value(Some(Press::None));
        self.run(Press::None);
    }

    fn place_of(self, event: &MouseEvent) -> (i32, i32) {
        let Some(field) = self.field.get_untracked() else { return (-1, -1) };
        let bounds = field.get_bounding_client_rect();
        let scale = f64::from(self.picture.read_untracked().width) / bounds.width();
        let within = |client: i32, edge: f64| ((f64::from(client) - edge) * scale) as i32;
        (within(event.client_x(), bounds.left()), within(event.client_y(), bounds.top()))
    }

    fn act_under(self, event: &MouseEvent) -> Press {
        self.picture.read_untracked().act_at(self.place_of(event))
    }

    fn act_of(self, index: usize) -> Press {
        self.picture.read_untracked().spots.get(index).map(|it| it.act.clone()).unwrap_or_default()
    }

    fn point_at(self, act: Press) {
        let mv = if let Press::Play(mv) = act { Some(mv) } else { None };
        let was_pointing =
            self.is_pointing.try_update_value(|it| std::mem::replace(it, mv.is_some()));
        if mv.is_some() || was_pointing == Some(true) {
            self.stage.point_at(mv);
        }
    }

    fn run(self, act: Press) {
        let stage = self.stage;
        match act {
            Press::None | Press::PutDown => stage.adjust(&|aim| *aim = Default::default()),
            Press::PickUp(target) => drop(stage.choose(target)),
            Press::Hold(mv) => {
                let target = stage.game.read_untracked().position().target_of(&mv);
                if stage.choose(target) {
                    stage.point_at(Some(mv));
                }
            }
            Press::Play(mv) => stage.submit(mv),
        }
    }

    /// A piece lifts at once, so that it can be dragged. A move waits for the release.
    pub fn press(self, event: &PointerEvent) {
        if event.button() != 0 || !event.is_primary() {
            return self.cancel();
        }
        self.has_strayed.set_value(false);
        let act = self.act_under(event);
        self.pressed.set_value(Some(act.clone()));
        match act {
            Press::PickUp(_) | Press::Hold(_) => self.run(act),
            _ => self.point_at(act),
        }
    }

    pub fn hover(self, event: &MouseEvent) {
        // A press may have ended off the board.
        if event.buttons() == 0 {
            self.pressed.set_value(None);
        }
        let act = self.act_under(event);
        match self.pressed.get_value() {
            Some(Press::None) => return,
            Some(pressed) if pressed != act => self.has_strayed.set_value(true),
            _ => {}
        }
        self.point_at(act);
    }

    /// Ends a drag. A press that stayed where it began is left to [`click`](Self::click).
    pub fn release(self, event: &MouseEvent) {
        let Some(pressed) = self.pressed.get_value() else { return };
        let held = self.stage.aim.read_untracked().preview.clone();
        let is_dropped = self.picture.read_untracked().drops_at(self.place_of(event));
        let mv = match (self.act_under(event), &pressed) {
            (_, Press::Hold(_)) if is_dropped => held,
            (act, Press::Play(_)) if act == pressed && self.has_strayed.get_value() => None,
            (act, _) if act == pressed => return,
            (Press::Play(mv), Press::PickUp(_) | Press::PutDown | Press::Play(_)) => Some(mv),
            (_, Press::Play(_)) => None,
            _ => return,
        };
        // A short drag of a finger also clicks where it began.
        self.pressed.set_value(Some(Press::None));
        self.is_pointing.set_value(false);
        match mv {
            Some(mv) => self.stage.submit(mv),
            None => self.stage.point_at(None),
        }
    }

    pub fn leave(self) {
        self.point_at(Press::None);
    }

    pub fn click(self) {
        if let Some(act) = self.pressed.try_update_value(Option::take).flatten() {
            self.run(act);
        }
    }

    /// A click that no pointer made, but a key or a screen reader.
    pub fn activate(self, index: usize, event: &MouseEvent) {
        if event.detail() == 0 || self.pressed.read_value().is_none() {
            self.pressed.set_value(Some(self.act_of(index)));
        }
    }

    pub fn focus(self, index: usize, event: &Event) {
        self.focused.set(Some(index));
        if page::is_within(event, ":focus-visible") {
            self.point_at(self.act_of(index));
        }
    }

    pub fn blur(self) {
        if self.pressed.try_with_value(Option::is_none) == Some(true) {
            self.leave();
        }
    }

    pub fn key(self, event: &KeyboardEvent) {
        if event.ctrl_key() || event.meta_key() || event.alt_key() {
            return;
        }
        let (picture, here) = (self.picture.read_untracked(), self.tab_stop.get_untracked());
        let next = match event.key().as_str() {
            "Escape" => return self.stage.let_go(),
            "ArrowLeft" => here.checked_sub(1),
            "ArrowRight" => Some(here + 1),
            "ArrowUp" => picture.spot_beyond(here, -1),
            "ArrowDown" => picture.spot_beyond(here, 1),
            "Home" => Some(0),
            "End" => picture.spots.len().checked_sub(1),
            _ => return,
        };
        drop(picture);
        event.prevent_default();
        event.stop_propagation();
        let spots = self.field.get_untracked().zip(next);
        let spot = |(field, next): (web_sys::HtmlDivElement, usize)| {
            field.query_selector(&format!(".spot:nth-of-type({})", next + 1)).ok()?
        };
        spots.and_then(spot).map(|spot| focus::on(spot, true));
    }
}
