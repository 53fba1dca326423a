//! The second half of a move: how many to take, which ones, or where to split.

mod counts;
mod either;
mod field;
mod places;

use counts::CountButtons;
use leptos::prelude::*;
use nim_core::notation::{NumberError, parse_number};
use nim_core::{HeapMove, Move, MoveShape, Target};

use super::{share_of, with_heaps};
use crate::erased::{effect, maybe, memo, redrawn};
use crate::games;
use crate::state::{Misstep, Stage};

/// A heap up to this size gets a button for each move.
const MOST_BUTTONS: u32 = 20;

fn offered(stage: Stage, target: Target) -> Vec<HeapMove> {
    let game = stage.game.read_untracked();
    game.position().offer(target).iter().filter_map(|mv| share_of(game.position(), mv)).collect()
}

/// The move of the chosen target that does this to a heap.
fn whole(stage: Stage, share: HeapMove) -> Option<Move> {
    let target = stage.aim.try_read_untracked()?.target.unwrap_or(Target::One(share.heap()));
    Some(stage.game.try_read_untracked()?.position().with_share(target, share))
}

/// The move that a typed number means for a target. After a slash it is a split, as in links.
pub(super) fn typed_move(
    stage: Stage,
    target: Target,
    typed: &str,
) -> Result<Option<HeapMove>, NumberError> {
    let (like, number) = match (typed.strip_prefix('/'), target) {
        (Some(number), Target::One(heap)) => (Some(HeapMove::Split { heap, left: 0 }), number),
        _ => (offered(stage, target).first().copied(), typed),
    };
    parse_number(number).map(|number| like.map(|like| like.with_number(number)))
}

pub(super) fn preview(stage: Stage, mv: Option<HeapMove>) {
    stage.point_at(mv.and_then(|mv| whole(stage, mv)));
}

/// Tells a control of each move that is picked on the matches themselves, so that the two agree.
fn follow_touches(stage: Stage, show: Box<dyn Fn(HeapMove)>) {
    effect(move || {
        let aim = stage.aim.read();
        aim.touched
            .and(aim.preview.as_ref())
            .and_then(|mv| share_of(stage.game.read_untracked().position(), mv))
            .map(&show);
    });
}

/// Makes a typed move, or says why not.
pub(super) fn enter(stage: Stage, typed: Result<Option<HeapMove>, NumberError>) {
    match typed {
        Ok(mv) => mv.and_then(|mv| whole(stage, mv)).into_iter().for_each(|mv| stage.submit(mv)),
        Err(error) => stage.refuse(Misstep::Unreadable(error)),
    }
}

/// The matches that a target has to give, and what there is to choose about them.
fn measure(stage: Stage, target: Target) -> Option<(u32, MoveShape)> {
    let of_matches = with_heaps(stage, |heaps| {
        let lifted = heaps.iter().filter(|heap| target.includes(heap.id));
        lifted.min_by_key(|heap| heap.size).map(|&heap| (heap.size, heaps.game_of(heap).shape()))
    });
    // A pile of anything else holds as many as can be taken from it.
    of_matches.or_else(|| Some((offered(stage, target).last()?.count(), MoveShape::COUNT)))
}

pub fn picker(stage: Stage) -> AnyView {
    let chosen = memo(move || (stage.aim.read().target, stage.aim.read().tries));
    redrawn(move || {
        let (target, _) = chosen.get();
        untrack(|| maybe(target.and_then(|target| controls(stage, target))))
    })
}

fn controls(stage: Stage, target: Target) -> Option<AnyView> {
    let ((size, shape), moves) = (measure(stage, target)?, offered(stage, target));
    Some(match shape {
        MoveShape { takes: true, splits: true, .. } => {
            either::take_or_split(stage, target, size, shape.taking(), moves)
        }
        _ => of_shape(stage, target, size, shape, moves),
    })
}

fn of_shape(
    stage: Stage,
    target: Target,
    size: u32,
    shape: MoveShape,
    moves: Vec<HeapMove>,
) -> AnyView {
    let is_small = size <= MOST_BUTTONS;
    let prompt = {
        let game = stage.game.read();
        games::say!(game.position().kind(), prompt(target, shape, is_small))
    };
    let controls = match target {
        Target::One(heap) if is_small && shape == MoveShape::PLACE => {
            places::place_buttons(stage, heap, size, moves)
        }
        _ if is_small => view! { <CountButtons stage size moves /> }.into_any(),
        _ => field::count_field(stage, target, shape, size, moves),
    };
    let typed = redrawn(move || stage.aim.read().typed.clone());
    view! { <p class="prompt">{prompt}<kbd>{typed}</kbd></p>{controls} }.into_any()
}
