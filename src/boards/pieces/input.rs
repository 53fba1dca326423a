//! Taps, drags and keys on a [`Picture`].

use std::sync::Arc;

use leptos::html::Div;
use leptos::prelude::*;
use nim_core::Move;
use wasm_bindgen::JsCast;
use web_sys::{Event, KeyboardEvent, MouseEvent, PointerEvent};

use super::{Picture, Press};
use crate::erased::{Memo, memo};
use crate::platform::{focus, page};
use crate::state::Stage;

/// What a hand acts on: a game, or a board that is being set up.
pub trait Surface: Send + Sync + 'static {
    fn run(&self, act: Press);

    fn preview(&self, _mv: Option<Move>) {}

    /// The move that is in hand.
    fn held(&self) -> Option<Move> {
        None
    }

    fn escape(&self);
}

impl Surface for Stage {
    fn run(&self, act: Press) {
        match act {
            Press::None | Press::PutDown => self.adjust(&|aim| *aim = Default::default()),
            Press::PickUp(target) => drop(self.choose(target)),
            Press::Hold(mv) => {
                let target = self.game.read_untracked().position().target_of(&mv);
                if self.choose(target) {
                    self.point_at(Some(mv));
                }
            }
            Press::Play(mv) => self.submit(mv),
        }
    }

    fn preview(&self, mv: Option<Move>) {
        self.point_at(mv);
    }

    fn held(&self) -> Option<Move> {
        self.aim.read_untracked().preview.clone()
    }

    fn escape(&self) {
        self.let_go();
    }
}

#[derive(Clone, Copy)]
pub struct Hand {
    surface: StoredValue<Arc<dyn Surface>>,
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
    first_spot: StoredValue<Option<usize>>,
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
    pub fn new(surface: impl Surface, picture: Memo<Picture>) -> Self {
        Self::on(StoredValue::new(Arc::new(surface)), picture)
    }

    fn on(surface: StoredValue<Arc<dyn Surface>>, picture: Memo<Picture>) -> Self {
        let focused = RwSignal::new(None);
        let tab_stop = memo(move || {
            let spots = &picture.read().spots;
            let usable = || spots.iter().position(|spot| spot.act != Press::None);
            focused.get().filter(|&index| index < spots.len()).or_else(usable).unwrap_or(0)
        });
        let (field, pressed, is_pointing, has_strayed, first_spot) = Default::default();
        let hand = Self {
            surface,
            picture,
            field,
            tab_stop,
            focused,
            pressed,
            is_pointing,
            has_strayed,
            first_spot,
        };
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

    fn spot_under(self, event: &MouseEvent) -> Option<usize> {
        let place = self.place_of(event);
        self.picture.read_untracked().spots.iter().position(|spot| spot.area.contains(place))
    }

    fn act_of(self, index: usize) -> Press {
        self.picture.read_untracked().spots.get(index).map(|it| it.act.clone()).unwrap_or_default()
    }

    fn point_at(self, act: Press) {
        let mv = if let Press::Play(mv) = act { Some(mv) } else { None };
        let was_pointing =
            self.is_pointing.try_update_value(|it| std::mem::replace(it, mv.is_some()));
        if mv.is_some() || was_pointing == Some(true) {
            self.surface.get_value().preview(mv);
        }
    }

    fn run(self, act: Press) {
        self.surface.get_value().run(act);
    }

    /// A piece lifts at once, so that it can be dragged. A move waits for the release.
    pub fn press(self, event: &PointerEvent) {
        if event.button() != 0 || !event.is_primary() {
            return self.cancel();
        }
        self.has_strayed.set_value(false);
        self.first_spot.set_value(self.spot_under(event));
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
        let held = self.surface.get_value().held();
        let is_dropped = self.picture.read_untracked().drops_at(self.place_of(event));
        let mv = match (self.act_under(event), &pressed) {
            (_, Press::Hold(_)) if is_dropped => held,
            (act, Press::Play(_)) if act == pressed && self.has_strayed.get_value() => None,
            (act, _) if act == pressed => return,
            (Press::Play(mv), Press::PickUp(_) | Press::PutDown | Press::Play(_)) => Some(mv),
            (_, Press::Play(_)) => None,
            // A drag across pieces gathers them.
            (act @ Press::Hold(_), Press::Hold(_))
                if self.spot_under(event) != self.first_spot.get_value() =>
            {
                self.pressed.set_value(Some(act.clone()));
                return self.run(act);
            }
            _ => return,
        };
        // A short drag of a finger also clicks where it began.
        self.pressed.set_value(Some(Press::None));
        self.is_pointing.set_value(false);
        match mv {
            Some(mv) => self.run(Press::Play(mv)),
            None => self.surface.get_value().preview(None),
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
            "Escape" => return self.surface.get_value().escape(),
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
