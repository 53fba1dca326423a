//! What the board, the picker and the table share on any screen.

use std::ops::Range;

use leptos::prelude::*;
use nim_core::notation::NumberError;
use nim_core::teach::Bundle;
use nim_core::{
    Assessment, Game, HeapId, IllegalMove, Move, Player, Position, Readiness, Seat, Target,
};

use super::in_slices;
use crate::erased::{Memo, effect, memo};
use crate::platform::{focus, page};
use crate::words::Sides;

#[derive(Clone, Copy)]
pub struct Stage {
    pub game: Memo<Game>,
    pub sides: Memo<Sides>,
    pub aim: RwSignal<Aim>,
    /// The part of a move that is settled already, where a move is made in several steps.
    pub held: RwSignal<Option<Move>>,
    pub scene: Memo<Scene>,
    pub readiness: Memo<Readiness>,
    /// `None` until the position is ready.
    pub assessment: Memo<Option<Assessment>>,
    /// Which [`Stage::PAGE`] of the heaps is drawn, counting from 0.
    pub page: RwSignal<usize>,
    /// The move that the computer is about to make, and the position that it is for.
    pub intent: RwSignal<Option<(Position, Move)>>,
    /// The latest move's matches, if they were touched, and the length of the game with it.
    last_touch: RwSignal<Option<(usize, Touched)>>,
    on_move: Callback<Move>,
}

/// What the screen wants shown on the board.
#[derive(Clone, Default, PartialEq)]
pub struct Scene {
    /// Nobody moves, whoever's turn it is.
    pub frozen: bool,
    /// Who has given up, which ends the game wherever it stands.
    pub resigned: Option<Player>,
    /// The board shows the Nim heaps hidden in it; Nim's own stand in bundles of powers of two.
    pub bundled: bool,
    pub pairing: Pairing,
    pub lit_heaps: Vec<HeapId>,
    pub lit_column: Option<u32>,
    /// A move to mark while the player points at none.
    pub marked: Option<Move>,
    /// A puzzle's position as a link, for outside scripts.
    pub link: Option<String>,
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
    /// The very matches of the preview, if a finger picked them.
    pub touched: Option<Touched>,
    /// The player means to split the heap, where taking from it is allowed too.
    pub splits: bool,
    /// How often its letter has been typed, as each time the controls start afresh.
    pub tries: u32,
    /// Characters typed, not yet entered.
    pub typed: String,
    pub refusal: Option<Misstep>,
}

/// Matches picked by hand. To the rules any three of a heap are alike, but not to the eye.
#[derive(Clone, Copy, PartialEq)]
pub struct Touched {
    pub heap: HeapId,
    /// How many of the heap's matches stand before them.
    pub first: u32,
    /// Where they stand, as a bit for each place in the row.
    pub places: u32,
    /// Likewise, the places that will be empty once they have gone.
    pub vacant: u32,
}

/// Why no move was made.
#[derive(Clone, PartialEq)]
pub enum Misstep {
    Illegal(IllegalMove),
    Unreadable(NumberError),
}

/// The id that a view gives a target's button, so that focus can return to it.
pub fn target_id(target: Target) -> String {
    target.one().map_or_else(|| "all-heaps".into(), |id| format!("heap-{id}"))
}

impl Stage {
    /// The most heaps drawn at once. Splitting can make thousands.
    pub const PAGE: usize = 60;

    /// A stage whose sides follow from the game's opponent.
    pub fn new(game: Memo<Game>, scene: Memo<Scene>, on_move: Callback<Move>) -> Self {
        Self::with_sides(game, memo(move || Sides::of(&game.read())), scene, on_move)
    }

    pub fn with_sides(
        game: Memo<Game>,
        sides: Memo<Sides>,
        scene: Memo<Scene>,
        on_move: Callback<Move>,
    ) -> Self {
        let readiness = in_slices(move |effort| game.read().position().prepare(effort));
        let assessment =
            memo(move || readiness.read().is_ready().then(|| game.read().position().assess()));
        let (aim, page) = (RwSignal::default(), RwSignal::new(0));
        let (intent, last_touch) = (RwSignal::new(None), RwSignal::new(None));
        let held = RwSignal::new(None);
        let stage = Self {
            game,
            sides,
            aim,
            held,
            scene,
            readiness,
            assessment,
            page,
            intent,
            last_touch,
            on_move,
        };
        effect(move || {
            let game = game.read();
            let last = game.history().last().map(|last| game.position().target_of(&last.mv));
            let length = game.history().len();
            drop(game);
            last_touch.write_untracked().take_if(|(made_at, _)| *made_at != length);
            stage.adjust(&|aim| *aim = Aim::default());
            held.maybe_update(|held| held.take().is_some());
            stage.turn_to(last.unwrap_or(Target::All));
        });
        stage
    }

    /// The same stage, for a view that has more to do with a move than to make it.
    pub fn sending_to(self, on_move: Callback<Move>) -> Self {
        Self { on_move, ..self }
    }

    /// The same stage and the same move in hand, with another game on show.
    pub fn showing(self, game: Memo<Game>) -> Self {
        let Self { sides, scene, aim, held, page, on_move, .. } = self;
        Self { aim, held, page, ..Self::with_sides(game, sides, scene, on_move) }
    }

    /// Whether the board takes a move now.
    pub fn is_open(self) -> bool {
        self.seat_to_move() == Some(Seat::Here) && !self.scene.read().frozen
    }

    pub fn seat_to_move(self) -> Option<Seat> {
        self.turn().map(|side| self.sides.read().seats.of(side))
    }

    /// The side to move, unless the game is over or has been given up.
    pub fn turn(self) -> Option<Player> {
        self.game.read().turn().filter(|_| self.scene.read().resigned.is_none())
    }

    pub fn winner(self) -> Option<Player> {
        self.scene.read().resigned.map(Player::other).or(self.game.read().winner())
    }

    /// The move to mark on the board.
    pub fn shown_move(self) -> Option<Move> {
        self.considered_move().or_else(|| self.announced())
    }

    /// The move that the player points at, or else the one that the screen speaks of.
    pub fn considered_move(self) -> Option<Move> {
        self.aim.read().preview.clone().or_else(|| self.scene.read().marked.clone())
    }

    /// The move that the computer is about to make.
    pub fn announced(self) -> Option<Move> {
        let (position, mv) = self.intent.get()?;
        (position == *self.game.read().position()).then_some(mv)
    }

    /// The matches that the latest move took, if they were picked by hand.
    pub fn last_touch(self) -> Option<Touched> {
        let (made_at, touched) = self.last_touch.get_untracked()?;
        (made_at == self.game.read().history().len()).then_some(touched)
    }

    /// Which of so many heaps, or rows of the table, are drawn.
    pub fn shown_of(self, total: usize) -> Range<usize> {
        let first = self.page.get().min(total.saturating_sub(1) / Self::PAGE) * Self::PAGE;
        first..total.min(first + Self::PAGE)
    }

    fn turn_to(self, target: Target) {
        let index = || self.game.read_untracked().position().heaps()?.index_of(target.one()?);
        let page = index().unwrap_or(0) / Self::PAGE;
        if page != self.page.get_untracked() {
            self.page.set(page);
        }
    }

    /// Changes the aim, and wakes the views only if it differs.
    pub fn adjust(self, change: &dyn Fn(&mut Aim)) {
        self.aim.maybe_update(|aim| {
            let before = aim.clone();
            change(aim);
            *aim != before
        });
    }

    /// Picks up a target, if it has a move and a move may be made.
    pub fn choose(self, target: Target) -> bool {
        let allowed =
            untrack(|| self.is_open() && self.game.read().position().targets().contains(&target));
        if allowed && self.aim.read_untracked().target != Some(target) {
            self.aim.set(Aim { target: Some(target), ..Aim::default() });
            self.turn_to(target);
        }
        allowed
    }

    /// Puts the target down. Focus returns to it, as the picker is about to go.
    pub fn let_go(self) {
        let target = self.aim.read_untracked().target;
        self.adjust(&|aim| *aim = Aim::default());
        if let Some(target) = target {
            let selector = format!("#{}:not(:focus)", target_id(target));
            focus::quietly(&selector);
            page::after_render(move || {
                focus::quietly(&selector);
            });
        }
    }

    /// Moves focus to the first thing that can be chosen, once the board is drawn.
    pub fn focus_first_target(self) {
        page::after_render(move || {
            let targets = self.game.try_read_untracked().map(|game| game.position().targets());
            let id = targets.and_then(|targets| targets.first().copied()).map(target_id);
            id.and_then(|id| document().get_element_by_id(&id)).map(|node| focus::on(node, true));
        });
    }

    /// Shows what a move would do, if it is legal.
    pub fn point_at(self, mv: Option<Move>) {
        let legal = |mv: &Move| {
            self.game.try_read_untracked().is_some_and(|game| game.position().after(mv).is_ok())
        };
        let preview = mv.filter(legal);
        self.adjust(&|aim| {
            aim.touched.take_if(|_| aim.preview != preview);
            aim.preview.clone_from(&preview);
        });
    }

    pub fn refuse(self, refusal: Misstep) {
        self.adjust(&|aim| {
            aim.refusal = Some(refusal.clone());
            aim.typed.clear();
        });
    }

    /// Hands a legal move to the screen, and explains an illegal one.
    pub fn submit(self, mv: Move) {
        if !untrack(|| self.is_open()) {
            return;
        }
        let outcome = self.game.read_untracked().position().after(&mv);
        match outcome {
            Ok(_) => {
                let Aim { preview, touched, .. } = self.aim.get_untracked();
                let touched = touched.filter(|_| preview.as_ref() == Some(&mv));
                let length = self.game.read_untracked().history().len() + 1;
                *self.last_touch.write_untracked() = touched.map(|touched| (length, touched));
                self.let_go();
                self.on_move.run(mv);
            }
            Err(illegal) => self.refuse(Misstep::Illegal(illegal)),
        }
    }
}
