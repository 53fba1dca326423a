//! The score, and games that can be returned to.

use nim_core::save::Score;
use nim_core::{Game, Opponent, Player};

use super::{Sides, all_of, play, t};
use crate::games;

const SIZES_LISTED: usize = 5;

pub fn score(score: &Score, against: Opponent, sides: &Sides) -> String {
    let [one, two] = [Player::One, Player::Two].map(|side| score.wins(against, side));
    match against {
        Opponent::Friend => {
            let [first, second] = [Player::One, Player::Two].map(|side| sides.name(side));
            t!("{first}: {one} · {second}: {two}", first, one, second, two)
        }
        Opponent::Computer(_) => {
            t!("You {one} · {level} {two}", one, two, level = play::opponent(against))
        }
    }
}

pub fn scoring_rule() -> String {
    t!("A game counts once, when it first ends, if you moved in it. Undo before the end is free; \
        Undo after it, or a retry from the review, changes nothing.")
}

pub fn other_game(game: &Game) -> String {
    let sizes = game.position().heaps().map(|heaps| heaps.sizes());
    // Bare, "5-3" would read as a score.
    let heaps = match sizes.filter(|sizes| (2..=SIZES_LISTED).contains(&sizes.len())) {
        Some(sizes) => t!("heaps of {sizes}", sizes = all_of(&sizes)),
        None => games::of(game.position()).summary(game.position()),
    };
    let heaps = match games::title(game.position()) {
        Some(title) => t!(context = "a game and its board", "{title}, {heaps}", title, heaps),
        None => heaps,
    };
    match game.setup().opponent {
        Opponent::Friend => t!("Return to your game against a friend ({heaps})", heaps),
        level => {
            t!(
                "Return to your game against {level} ({heaps})",
                level = play::opponent(level),
                heaps
            )
        }
    }
}

#[cfg(test)]
mod tests {
    use nim_core::Registry;

    #[test]
    fn the_heaps_of_another_game_do_not_read_as_a_score() {
        let game = Registry::NIM.read_link("heaps=5-3").unwrap().unwrap().game;
        assert!(super::other_game(&game).ends_with("Medium (heaps of 5 and 3)"));
    }
}
