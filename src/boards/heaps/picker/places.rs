use std::ops::Range;

use leptos::prelude::*;
use nim_core::order::Arrange;
use nim_core::{HeapId, HeapMove};

use super::counts::CountButtons;
use super::{follow_touches, preview};
use crate::erased::{list, redrawn};
use crate::lazy::lazy_view;
use crate::state::Stage;
use crate::words::t;

lazy_view! {
    part rules;
    pub fn place_buttons(stage: Stage, heap: HeapId, size: u32, moves: Vec<HeapMove>) -> AnyView {
        view! { <PlaceButtons stage heap size moves /> }.into_any()
    }
}

/// The pick after pressing a match: one at either end drops out, and a neighbour joins in
/// while some move takes that many.
fn after_pressing(place: u32, pick: Range<u32>, most: u32) -> Range<u32> {
    let can_grow = !pick.is_empty() && pick.end - pick.start < most;
    match place {
        _ if pick.contains(&place) && place == pick.start => place + 1..pick.end,
        _ if pick.contains(&place) && place + 1 == pick.end => pick.start..place,
        _ if can_grow && place + 1 == pick.start => place..pick.end,
        _ if can_grow && place == pick.end => pick.start..place + 1,
        _ => place..place + 1,
    }
}

/// The very matches of a row. With none picked, the counts take from its end.
#[component]
fn PlaceButtons(stage: Stage, heap: HeapId, size: u32, moves: Vec<HeapMove>) -> impl IntoView {
    let most = moves.iter().map(|mv| mv.count()).fold(0, u32::max);
    let mut from_end = moves;
    from_end.retain(|mv| matches!(mv, HeapMove::Take { .. }));
    from_end.arrange_by_key(|mv| mv.count());
    let pick = RwSignal::new(0..0);
    let pick_touched = move |mv: HeapMove| {
        let first = mv.left_of(size) + 1;
        pick.set(first..first + mv.count());
    };
    follow_touches(stage, Box::new(pick_touched));
    let picked_move = move || {
        let Range { start, end } = pick.get();
        (start < end).then_some(HeapMove::TakeAt { heap, count: end - start, first: start })
    };
    let button = move |place: u32| {
        let is_picked = move || pick.read().contains(&place).to_string();
        let press = move |_| {
            pick.update(|pick| *pick = after_pressing(place, pick.clone(), most));
            preview(stage, picked_move());
        };
        view! {
            <button type="button" aria-label=t!("Match {place}", place) aria-pressed=is_picked on:click=press>
                <i class="match"></i>
                {place.to_string()}
            </button>
        }
    };
    view! {
        <div class="counts places">{list((1..=size).map(button))}</div>
        {redrawn(move || {
            let resting = picked_move();
            let moves = resting.map_or_else(|| from_end.clone(), |mv| vec![mv]);
            view! { <CountButtons stage size moves in_full=true resting /> }
        })}
    }
}

#[cfg(test)]
mod tests {
    use super::after_pressing;

    #[test]
    fn a_pick_is_neighbours_and_no_more_than_a_move_takes() {
        let pick = |most, places: &[u32]| {
            places.iter().fold(0..0, |pick, &place| after_pressing(place, pick, most))
        };
        assert_eq!(
            [pick(2, &[4, 3]), pick(2, &[4, 6]), pick(2, &[4, 5, 4]), pick(2, &[4, 5, 6])],
            [3..5, 6..7, 5..6, 6..7]
        );
        assert_eq!(pick(3, &[4, 5, 6]), 4..7);
        assert!(pick(2, &[1, 1]).is_empty());
    }
}
