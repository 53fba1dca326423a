//! One heap under a pointer: which matches are where on the screen, and aiming at them.

use leptos::prelude::*;
use nim_core::Target;
use web_sys::Element;

use super::meaning::{Options, Pick};
use crate::boards::heaps::appearance::Appearance;
use crate::boards::heaps::layout::{MOST_LOOSE, Stick};
use crate::boards::heaps::look::{Look, bits};
use crate::erased::Memo;
use crate::state::{Stage, Touched};

/// It is measured once, so that following a finger never asks the browser for a layout.
pub struct Track {
    stage: Stage,
    pub target: Target,
    options: Options,
    look: Look,
    sticks: Vec<Stick>,
    /// Where the drawing begins on the screen, and the pixels in one of its steps.
    left: f64,
    step: f64,
}

impl Track {
    pub fn of(stage: Stage, appearance: Memo<Appearance>, button: &Element) -> Option<Self> {
        let (label, look) = appearance.read().of_button(&button.id())?.clone();
        let (game, heap) = (stage.game.read(), label.heap);
        let chosen = stage.aim.read().target.filter(|target| target.includes(heap.id));
        let target = chosen.unwrap_or(Target::One(heap.id));
        let drawing = button.query_selector(".matches").ok()??.get_bounding_client_rect();
        let layout = look.layout.clone();
        let mut options = Options::new(game.position(), target, heap)?;
        options.only_splits = chosen.is_some() && stage.aim.read().splits;
        Some(Self {
            stage,
            target,
            options,
            look,
            left: drawing.left(),
            step: drawing.width() / f64::from(layout.width.max(1)),
            sticks: layout.sticks,
        })
    }

    /// The first and last of the sticks between two points on the screen.
    fn between(&self, from: f64, to: f64) -> Option<(Stick, Stick)> {
        let on_screen = |x: u32| self.left + f64::from(x) * self.step;
        let is_touched = |stick: &&Stick| {
            let reach = stick.reach();
            on_screen(reach.start) <= from.max(to) && from.min(to) < on_screen(reach.end)
        };
        Some((*self.sticks.iter().find(is_touched)?, *self.sticks.iter().rfind(is_touched)?))
    }

    /// Lights the matches between two points, or none.
    pub fn sweep(&self, from: f64, to: Option<f64>) {
        let Some(to) = to else { return self.aim_at(None) };
        let run = self.between(from, to).map(|(first, last)| first.first..last.first + last.worth);
        self.aim_at(run.and_then(|run| self.options.swept(run, from < to)));
    }

    /// Aims at the single match at this point, or takes it if it is aimed at already. Says whether
    /// there was one.
    pub fn tap(&self, at: f64) -> bool {
        let is_single = |stick: &Stick| stick.worth == 1 && self.look.size <= MOST_LOOSE;
        let Some(stick) = self.between(at, at).map(|(stick, _)| stick).filter(is_single) else {
            return false;
        };
        let in_hand = self.look.going.clone().filter(|_| self.look.in_hand);
        let pick = self.options.tapped(stick.first, in_hand.clone());
        let is_again = in_hand.is_some_and(|held| match self.options.place_matters {
            true => held.contains(&stick.first),
            false => held.start == stick.first,
        });
        if is_again {
            self.take()
        } else {
            self.aim_at(pick)
        };
        true
    }

    /// Makes the move that is aimed at, if any.
    pub fn take(&self) {
        let aim = self.stage.aim.get();
        if let Some(mv) = aim.touched.and(aim.preview) {
            self.stage.submit(mv);
        }
    }

    fn aim_at(&self, pick: Option<Pick>) {
        let preview = pick.as_ref().map(|(mv, _)| mv.clone());
        let touched = pick.map(|(_, run)| {
            // Sheaves are tied afresh after a move, and parts stand apart, so neither leaves a hole.
            let stays_a_row = self.look.size <= MOST_LOOSE && !self.options.place_matters;
            let taken = self.look.places().skip(run.start as usize).take(run.len());
            let places = if stays_a_row { bits(taken) } else { 0 };
            let vacant = if places == 0 { 0 } else { places | self.look.vacant };
            Touched { heap: self.options.heap.id, first: run.start, places, vacant }
        });
        self.stage.adjust(&|aim| {
            aim.preview.clone_from(&preview);
            (aim.touched, aim.refusal) = (touched, None);
            aim.typed.clear();
        });
    }
}
