use leptos::prelude::*;
use nim_core::{HeapId, Move};

use super::counts::CountButtons;
use crate::erased::{list, live};
use crate::state::Stage;

/// The pick after pressing a match: a neighbour joins a single one, and a picked one drops out.
fn after_pressing(place: u32, (first, count): (u32, u32)) -> (u32, u32) {
    match count {
        1 if place == first => (0, 0),
        1 if place.abs_diff(first) == 1 => (place.min(first), 2),
        2 if place == first => (first + 1, 1),
        2 if place == first + 1 => (first, 1),
        _ => (place, 1),
    }
}

/// The very matches of a Kayles row. With none picked, the counts take from its end.
#[component]
pub fn PlaceButtons(stage: Stage, heap: HeapId, size: u32, moves: Vec<Move>) -> impl IntoView {
    let pick = RwSignal::new((0, 0));
    let picked_move = move || {
        let (first, count) = pick.get();
        (count > 0).then_some(Move::TakeAt { heap, count, first })
    };
    let button = move |place: u32| {
        let is_picked = move || {
            let (first, count) = pick.get();
            (first..first + count).contains(&place).to_string()
        };
        let press = move |_| {
            pick.update(|pick| *pick = after_pressing(place, *pick));
            stage.point_at(picked_move());
        };
        view! {
            <button type="button" aria-label=format!("Match {place}") aria-pressed=is_picked on:click=press>
                <i class="match"></i>
                {place.to_string()}
            </button>
        }
    };
    view! {
        <div class="counts places">{list((1..=size).map(button))}</div>
        {live(move || {
            let resting = picked_move();
            let moves = resting.map_or_else(|| moves.clone(), |mv| vec![mv]);
            view! { <CountButtons stage size moves in_full=true resting /> }
        })}
    }
}

#[cfg(test)]
mod tests {
    use super::after_pressing;

    #[test]
    fn a_pick_is_one_match_or_two_that_touch() {
        let pick =
            |places: &[u32]| places.iter().fold((0, 0), |pick, &place| after_pressing(place, pick));
        assert_eq!(
            [pick(&[4, 3]), pick(&[4, 6]), pick(&[4, 5, 4]), pick(&[4, 5, 6]), pick(&[1, 1])],
            [(3, 2), (6, 1), (5, 1), (6, 1), (0, 0)]
        );
    }
}
