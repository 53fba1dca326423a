//! The way through the gallery: beat Hard at every game.

use leptos::prelude::*;
use nim_core::Level;
use nim_core::save::Beaten;

use super::starts;
use crate::components::{Button, classes};
use crate::erased::{Memo, list, maybe, redrawn};
use crate::games::{self, GROUPS, Group, Listing};
use crate::words::{t, tn};

/// The easiest game left in the group with the fewest ticks, so that the path has variety.
fn next_game(is_beaten: &dyn Fn(&Listing) -> bool) -> Option<&'static Listing> {
    let offer = |group: &Group| {
        let ticks = group.games.iter().filter(|game| is_beaten(game)).count();
        Some((ticks, *group.games.iter().find(|game| !is_beaten(game))?))
    };
    GROUPS.iter().filter_map(offer).min_by_key(|&(ticks, _)| ticks).map(|(_, game)| game)
}

#[component]
pub fn Path(beaten: Memo<Beaten>) -> impl IntoView {
    redrawn(move || {
        let beaten = beaten.get();
        let is_beaten = |game: &Listing| beaten.has(game.kind.key);
        let (count, total) =
            (games::all().filter(|game| is_beaten(game)).count(), games::all().count());
        let standing = match count {
            0 => t!("Beat Hard at a game to earn its tick."),
            _ if count == total => t!("You have beaten Hard at every game."),
            _ => tn!(
                "You have beaten Hard at {count} game of {total}.",
                "You have beaten Hard at {count} games of {total}.",
                count,
                total
            ),
        };
        let pip = |index| view! { <i class=classes(&[("filled", index < count)])></i> };
        let suggest = |game: &'static Listing| {
            let label = t!("Next to beat: {game}", game = game.title);
            view! { <Button label class="primary" on_press=move || starts::play_as_listed(game, Level::Hard) /> }
        };
        view! {
            <div class="quest">
                <p>{standing}</p>
                <div class="pips" aria-hidden="true">{list((0..total).map(pip))}</div>
                {maybe(next_game(&is_beaten).map(suggest))}
            </div>
        }
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_path_takes_the_groups_in_turn_and_reaches_every_game() {
        let mut beaten = Vec::new();
        while let Some(game) = next_game(&|game| beaten.contains(&game.kind.key)) {
            beaten.push(game.kind.key);
        }
        assert_eq!(beaten[..5], ["nimble", "northcott", "upto", "kayles", "silver"]);
        assert_eq!(beaten.len(), games::all().count());
    }
}
