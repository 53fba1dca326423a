//! Works out how the whole board appears. One pass over the signals is far cheaper than one for
//! each heap.

use leptos::prelude::*;
use nim_core::{Heap, Heaps, Target};

use super::look::{Look, looks};
use crate::components::classes;
use crate::lazy::lazy_value;
use crate::state::{Stage, target_id};
use crate::words::heaps as words;

#[derive(Default, PartialEq)]
pub struct Appearance {
    pub lines: Vec<Line>,
    pub span: u32,
}

/// A starting heap, or the parts that it has split into.
#[derive(Clone, Default, PartialEq)]
pub struct Line {
    /// On a mixed board. Each heap's name has it too, for those who listen.
    pub own_rule: Option<String>,
    /// Whether its heaps can split, and so stand side by side.
    pub is_parted: bool,
    pub heaps: Vec<(Caption, Look)>,
}

/// What a heap's button says and does, apart from its matches.
#[derive(Clone, PartialEq)]
pub struct Caption {
    pub heap: Heap,
    /// Its place among all the heaps.
    pub row: usize,
    pub name: String,
    pub class: String,
    pub chosen: bool,
    pub usable: bool,
}

lazy_value! {
    part rules;
    const OWN_RULE: Lazy<fn(&Heaps, Heap) -> String> =
        |heaps, heap| words::move_rule(heaps.game_of(heap));
}

impl Appearance {
    pub fn of(stage: Stage) -> Option<Self> {
        let (game, scene) = (stage.game.read(), stage.scene.read());
        let (target, is_open) = (stage.aim.read().target, stage.is_open());
        let heaps = game.position().heaps()?;
        let rows = stage.shown_of(heaps.len());
        let (looks, span) = looks(stage, heaps, rows.clone())?;
        let own_rule = heaps.sole_game().is_none().then(|| OWN_RULE.get()).flatten();
        let mut lines = vec![Line::default(); heaps.games().len()];
        for (row, look) in rows.zip(looks) {
            let heap = heaps[row];
            let (shape, can_move) = (heaps.game_of(heap).shape(), heaps.can_move(heap));
            let line = &mut lines[heap.origin];
            if line.heaps.is_empty() {
                line.own_rule = own_rule.map(|say| say(heaps, heap));
                line.is_parted = shape.has_places || shape.splits;
            }
            let class = classes(&[
                ("heap", true),
                ("part", line.is_parted),
                ("splits", shape.splits),
                ("spent", !can_move),
                ("lit", scene.lit_heaps.contains(&heap.id)),
                ("theirs", look.is_announced),
            ]);
            let chosen = target.is_some_and(|target| target.includes(heap.id));
            let (name, usable) = (words::name(heap, heaps), is_open && can_move);
            line.heaps.push((Caption { heap, row, name, class, chosen, usable }, look));
        }
        Some(Self { lines, span })
    }

    /// The heap whose button has this id.
    pub fn of_button(&self, id: &str) -> Option<&(Caption, Look)> {
        self.lines.iter().flat_map(|line| &line.heaps).find(|(label, _)| label.id() == id)
    }
}

impl Caption {
    pub fn id(&self) -> String {
        target_id(Target::One(self.heap.id))
    }
}
