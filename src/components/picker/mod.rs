//! The second half of a move: how many to take, which ones, or where to split.

mod counts;
mod field;
mod places;

use counts::CountButtons;
use field::CountField;
use leptos::prelude::*;
use nim_core::{Move, MoveShape, Position};
use places::PlaceButtons;

use super::board::MOST_LOOSE;
use super::{Alert, classes};
use crate::erased::{live, maybe, memo};
use crate::state::{Stage, Target};
use crate::words::play;

/// A large heap with no more moves than this gets buttons as well as the field.
const FEW_MOVES: usize = 6;

/// A slider has no room for more stops, and listing every move would cost one step a match.
const MOST_STOPS: u32 = 101;

/// The numbers from 1 to `last`, or as many as a slider holds, evenly spread over that range.
fn spread(last: u32) -> impl Iterator<Item = u32> {
    let stops = last.min(MOST_STOPS);
    (0..stops).map(move |stop| 1 + stop * (last - 1) / (stops - 1).max(1))
}

/// The matches that a target offers, and its moves in order. A row offers those at its end.
fn offer(target: Target, position: &Position) -> (u32, Vec<Move>) {
    let heap = if let Target::Heap(id) = target { position.heap(id) } else { None };
    match (heap, position.wythoff_pair()) {
        (Some(heap), _) if target.shape(position) == MoveShape::Place => (
            heap.size,
            (1..=heap.size.min(2)).map(|count| Move::Take { heap: heap.id, count }).collect(),
        ),
        (Some(heap), _) => {
            let ranks = spread(position.variant_of(heap).option_count(heap.size));
            (heap.size, ranks.filter_map(|rank| position.move_on(heap, rank - 1)).collect())
        }
        (None, Some((a, b))) => {
            (a.min(b), spread(a.min(b)).map(|count| Move::TakeBoth { count }).collect())
        }
        (None, None) => (0, Vec::new()),
    }
}

/// The number that a player types or presses for a move.
fn number_of(mv: Move) -> u32 {
    if let Move::Split { left, .. } = mv { left } else { mv.count() }
}

fn prompt(target: Target, shape: MoveShape, size: u32) -> String {
    match (target, shape) {
        (Target::Both, _) => "Take how many from both heaps?".into(),
        (Target::Heap(heap), MoveShape::Split) => format!("Split heap {heap} where?"),
        (Target::Heap(heap), MoveShape::Place) if size <= MOST_LOOSE => {
            format!("Pick a match or two that touch, or take from the end of heap {heap}.")
        }
        (Target::Heap(heap), _) => format!("Take how many from heap {heap}?"),
    }
}

#[component]
pub fn Picker(stage: Stage) -> impl IntoView {
    let chosen = memo(move || stage.aim.read().target.filter(|_| stage.is_open()));
    let controls = move || {
        let Some(target) = chosen.get() else {
            let invitation = move || {
                String::from(if stage.is_open() {
                    play::invitation(stage.game.read().position())
                } else {
                    ""
                })
            };
            return view! { <p class="invitation">{live(invitation)}</p> }.into_any();
        };
        let (shape, (size, moves)) = stage
            .game
            .with_untracked(|game| (target.shape(game.position()), offer(target, game.position())));
        let controls = match target {
            Target::Heap(heap) if shape == MoveShape::Place && size <= MOST_LOOSE => {
                view! { <PlaceButtons stage heap size moves /> }.into_any()
            }
            _ if size <= MOST_LOOSE => view! { <CountButtons stage size moves /> }.into_any(),
            _ => view! {
                {maybe((moves.len() <= FEW_MOVES && shape == MoveShape::Count).then(|| view! { <CountButtons stage size moves=moves.clone() /> }))}
                <CountField stage target shape size moves />
            }
            .into_any(),
        };
        view! {
            <p class="prompt">{prompt(target, shape, size)}<kbd>{live(move || stage.aim.read().typed.clone())}</kbd></p>
            {controls}
        }
        .into_any()
    };
    view! {
        <div class=move || classes(&[("picker", true), ("open", chosen.get().is_some())])>
            {live(controls)}
            <Alert text=memo(move || stage.aim.read().refusal.clone()) />
        </div>
    }
}

#[cfg(test)]
mod tests {
    use nim_core::{HeapId, Rule};

    use super::*;

    #[test]
    fn a_small_heap_offers_every_count_and_a_large_one_a_spread() {
        let position = Position::nim(&[1, 101, 10_000], Rule::Normal).unwrap();
        let counts = |heap| -> Vec<_> {
            offer(Target::Heap(HeapId(heap)), &position).1.into_iter().map(number_of).collect()
        };
        assert_eq!(counts(0), [1]);
        assert_eq!(counts(1), Vec::from_iter(1..=101));
        assert_eq!((&counts(2)[..3], counts(2).pop()), (&[1, 100, 200][..], Some(10_000)));
    }
}
