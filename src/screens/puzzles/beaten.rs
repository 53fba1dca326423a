//! The games in which Hard has been beaten, and the one to go for next.

use leptos::prelude::*;
use nim_core::save::Beaten;
use nim_core::{Game, Link, Opponent, Setup};

use crate::components::classes;
use crate::erased::{Memo, list, maybe, redrawn};
use crate::games::{self, GROUPS, Group, Listing};
use crate::words::{all_of, t, tn};

/// The easiest game left in the group with the fewest ticks, so that the path has variety.
fn next_game(is_beaten: &dyn Fn(&Listing) -> bool) -> Option<&'static Listing> {
    let offer = |group: &Group| {
        let mut games = group.games.iter().filter(|game| !game.is_variant);
        let ticks = games.clone().filter(|game| is_beaten(game)).count();
        Some((ticks, *games.find(|game| !is_beaten(game))?))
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
            let label = t!("Next to beat: {game}", game = game.name());
            let setup = Setup { opponent: Opponent::HARD, ..game.link().game.setup().clone() };
            view! { <a class="button primary" href=format!("#{}", Link::from(Game::new(setup)))>{label}</a> }
        };
        view! {
            <div class="quest">
                <p>{standing}</p>
                <div class="pips" aria-hidden="true">{list((0..total).map(pip))}</div>
                <p class="note">{all_of(&Vec::from_iter(games::all().filter(|game| is_beaten(game)).map(|game| game.title.text())))}</p>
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
        assert_eq!(beaten[..5], ["count", "chomp", "nimble", "nim", "kayles"]);
        assert_eq!(beaten.len(), games::all().count());
    }
}
