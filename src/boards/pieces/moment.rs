//! All that a picture is drawn from.

use leptos::prelude::*;
use nim_core::{HeapId, Move, Position, Target};

use super::{Area, Drawn, Sprite};
use crate::components::classes;
use crate::state::Stage;

/// The most squares in a line, on a phone and elsewhere. A longer row wraps, to fit a finger.
const NARROW_LINE: usize = 6;
const WIDE_LINE: usize = 11;

/// It has positions and moves as the game's own types.
pub struct Moment<P: Drawn> {
    pub start: P,
    pub now: P,
    /// The same, for what any game can be asked.
    pub position: Position,
    /// The last move, and the position in which it was made.
    pub last: Option<(P, P::Move)>,
    /// The move that is pointed at or marked.
    pub shown: Option<P::Move>,
    /// The position after it.
    pub next: Option<P>,
    /// The move that the player has put together so far.
    pub held: Option<P::Move>,
    pub chosen: Option<Target>,
    pub is_open: bool,
    /// Whether the reveal is on show, which waits until the position is solved.
    pub is_revealed: bool,
    pub is_narrow: bool,
    pub lit: Vec<HeapId>,
}

impl<P: Drawn> Moment<P> {
    /// A position on its own, in which nobody moves.
    pub(super) fn still(
        position: &Position,
        shown: Option<&Move>,
        is_narrow: bool,
    ) -> Option<Self> {
        let now = position.downcast::<P>()?.clone();
        Some(Self {
            start: now.clone(),
            now,
            position: position.clone(),
            last: None,
            next: shown.and_then(|mv| position.after(mv).ok()?.downcast().cloned()),
            shown: shown.and_then(|mv| mv.read().ok()),
            held: None,
            chosen: None,
            is_open: false,
            is_revealed: false,
            is_narrow,
            lit: Vec::new(),
        })
    }

    pub(super) fn on(stage: Stage, before: Option<&Position>, is_narrow: bool) -> Option<Self> {
        let (game, scene, aim) = (stage.game.read(), stage.scene.read(), stage.aim.read());
        let own = |position: &Position| position.downcast::<P>().cloned();
        let last = before.zip(game.history().last());
        Some(Self {
            start: own(&game.setup().start)?,
            last: last.and_then(|(before, last)| own(before).zip(last.mv.read().ok())),
            held: aim.preview.as_ref().and_then(|mv| mv.read().ok()),
            chosen: aim.target,
            is_open: stage.is_open(),
            is_revealed: scene.bundled && stage.assessment.read().is_some(),
            lit: scene.lit_heaps.clone(),
            ..Self::still(game.position(), stage.shown_move().as_ref(), is_narrow)?
        })
    }

    /// Its position alone.
    pub fn empty_handed(&self) -> Option<Self> {
        Self::still(&self.position, None, self.is_narrow)
    }

    /// Some moves as the game's own type.
    pub fn read(moves: impl IntoIterator<Item = Move>) -> Vec<P::Move> {
        moves.into_iter().filter_map(|mv| mv.read().ok()).collect()
    }

    /// Every move that may be made now.
    pub fn moves(&self) -> Vec<P::Move> {
        Self::read(self.position.moves().filter(|_| self.is_open))
    }

    /// Those of one target.
    pub fn offer(&self, target: Target) -> Vec<P::Move> {
        if self.is_open { Self::read(self.position.offer(target)) } else { Vec::new() }
    }

    /// The moves of the piece in hand.
    pub fn offered(&self) -> Vec<P::Move> {
        self.chosen.map(|target| self.offer(target)).unwrap_or_default()
    }

    /// What can be picked up.
    pub fn targets(&self) -> Vec<Target> {
        if self.is_open { self.position.targets() } else { Vec::new() }
    }

    pub fn longest_line(&self) -> usize {
        if self.is_narrow { NARROW_LINE } else { WIDE_LINE }
    }

    /// How many squares each line of a wrapped row has, and how many lines there are.
    pub fn wrapped(&self, squares: usize) -> (usize, usize) {
        let lines = squares.div_ceil(self.longest_line()).max(1);
        (squares.div_ceil(lines).max(1), lines)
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
