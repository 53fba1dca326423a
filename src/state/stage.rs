//! What the board, the picker and the table share on any screen.

use leptos::prelude::*;
use nim_core::teach::Bundle;
use nim_core::{Analysis, Game, HeapId, Move, MoveShape, Position};

use super::in_slices;
use crate::erased::{effect, memo};
use crate::platform::{focus, page};
use crate::words::notices;

#[derive(Clone, Copy)]
pub struct Stage {
    pub game: RwSignal<Game>,
    pub aim: RwSignal<Aim>,
    pub scene: Memo<Scene>,
    /// `None` while a long table of values is still being worked out.
    pub analysis: Memo<Option<Analysis>>,
    on_move: Callback<Move>,
}

/// What the screen wants shown on the board.
#[derive(Clone, Default, PartialEq)]
pub struct Scene {
    /// Nobody moves, whoever's turn it is.
    pub frozen: bool,
    /// The matches stand in bundles of powers of two.
    pub bundled: bool,
    pub pairing: Pairing,
    pub lit_heaps: Vec<HeapId>,
    pub lit_column: Option<u32>,
    /// A move to mark while the player points at none.
    pub marked: Option<Move>,
}

/// Which bundles are shown as cancelled.
#[derive(Clone, Default, PartialEq)]
pub enum Pairing {
    /// Every pair.
    #[default]
    All,
    /// Only these, each next to its partner, with one more perhaps in hand.
    ByHand(Vec<Bundle>, Option<Bundle>),
}

/// The move that the player is putting together. It is no part of the game's history.
#[derive(Clone, Default, PartialEq)]
pub struct Aim {
    pub target: Option<Target>,
    pub preview: Option<Move>,
    /// Digits typed, not yet entered.
    pub typed: String,
    pub refusal: String,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Target {
    Heap(HeapId),
    /// Both of Wythoff's heaps.
    Both,
}

impl Target {
    /// The move that a typed or chosen number means here.
    pub fn with_number(self, number: u32, position: &Position) -> Move {
        match self {
            Self::Both => Move::TakeBoth { count: number },
            Self::Heap(heap) if self.shape(position) == MoveShape::Split => {
                Move::Split { heap, left: number }
            }
            Self::Heap(heap) => Move::Take { heap, count: number },
        }
    }

    pub fn shape(self, position: &Position) -> MoveShape {
        let heap = if let Self::Heap(id) = self { position.heap(id) } else { None };
        heap.map_or(MoveShape::Count, |heap| position.variant_of(heap).shape())
    }

    /// The targets that have a move, in the order drawn.
    pub fn all(position: &Position) -> Vec<Self> {
        let heaps = position.heaps().iter().filter(|&&heap| position.can_move(heap));
        let both = position.wythoff_pair().filter(|&(a, b)| a.min(b) > 0).map(|_| Self::Both);
        heaps.map(|heap| Self::Heap(heap.id)).chain(both).collect()
    }

    /// The id of its button.
    pub fn element_id(self) -> String {
        match self {
            Self::Heap(id) => format!("heap-{id}"),
            Self::Both => "both-heaps".into(),
        }
    }

    pub fn selector(self) -> String {
        format!("#{}", self.element_id())
    }
}

impl Stage {
    pub fn new(game: RwSignal<Game>, scene: Memo<Scene>, on_move: Callback<Move>) -> Self {
        let ready = in_slices(move |effort| game.read().position().prepare(effort));
        let analysis = memo(move || ready.get().then(|| game.read().position().analysis()));
        let aim = RwSignal::new(Aim::default());
        let stage = Self { game, aim, scene, analysis, on_move };
        effect(move || {
            game.track();
            stage.adjust(&|aim| *aim = Aim::default());
        });
        stage
    }

    /// Whether the board takes a move now.
    pub fn is_open(self) -> bool {
        self.game.read().person_to_move() && !self.scene.read().frozen
    }

    /// The move to mark on the board.
    pub fn shown_move(self) -> Option<Move> {
        self.aim.read().preview.or(self.scene.read().marked)
    }

    /// Changes the aim, and wakes the views only if it differs.
    pub fn adjust(self, change: &dyn Fn(&mut Aim)) {
        self.aim.maybe_update(|aim| {
            let before = aim.clone();
            change(aim);
            *aim != before
        });
    }

    /// Picks up a heap, if it has a move and a move may be made.
    pub fn choose(self, target: Target) -> bool {
        let allowed = untrack(|| {
            self.is_open() && Target::all(self.game.read().position()).contains(&target)
        });
        if allowed && self.aim.read_untracked().target != Some(target) {
            self.aim.set(Aim { target: Some(target), ..Aim::default() });
        }
        allowed
    }

    /// Puts the heap down. Focus returns to it, as the picker is about to go.
    pub fn let_go(self) {
        let target = self.aim.read_untracked().target;
        self.adjust(&|aim| *aim = Aim::default());
        if let Some(target) = target {
            focus::quietly(&target.selector());
            page::after_render(move || {
                focus::quietly(&target.selector());
            });
        }
    }

    /// Shows what a move would do, if it is legal.
    pub fn point_at(self, mv: Option<Move>) {
        let legal = |&mv: &Move| {
            self.game.try_with_untracked(|game| game.position().after(mv).is_ok()) == Some(true)
        };
        let preview = mv.filter(legal);
        self.adjust(&|aim| aim.preview = preview);
    }

    pub fn refuse(self, cause: &dyn std::fmt::Display) {
        let refusal = notices::refused_move(cause);
        self.adjust(&|aim| {
            aim.refusal.clone_from(&refusal);
            aim.typed.clear();
        });
    }

    /// Hands a legal move to the screen, and explains an illegal one.
    pub fn submit(self, mv: Move) {
        if !untrack(|| self.is_open()) {
            return;
        }
        let outcome = self.game.read_untracked().position().after(mv);
        match outcome {
            Ok(_) => {
                self.let_go();
                self.on_move.run(mv);
            }
            Err(illegal) => self.refuse(&illegal),
        }
    }
}
