//! A folder for each game: its listing and words, and any view and styles of its own.

mod chomp;
pub mod counts;
mod fibonacci;
mod groups;
mod grundy;
mod hackenbush;
mod kayles;
mod lasker;
mod listing;
mod mixed;
mod moore;
mod nim;
mod northcott;
mod octal;
mod squares;
mod staircase;
mod strip;
mod take_set;
mod turtles;
mod up_to;
mod wythoff;

pub use groups::{GROUPS, Group, all};
pub use listing::{Counts, Listing};
use nim_core::{Kind, Position, Registry};

use crate::lazy::lazy_value;
use crate::words::{GameWords, Msg};

lazy_value! {
    part rules;
    /// Every game's rules. Whoever has them has every game's listing too.
    pub const ALL_RULES: Lazy<Registry> = Registry::ALL;
}

lazy_value! {
    part rules;
    const LISTING: Lazy<fn(&Kind) -> &'static Listing> = Listing::of;
}

/// The listing of any game that does not come with the front page, once it is here.
pub fn listing(kind: &Kind) -> Option<&'static Listing> {
    (!Registry::NIM.kinds().contains(&kind)).then(|| Some(LISTING.get()?(kind)))?
}

/// The words of a kind of game.
pub fn of_kind(kind: &Kind) -> &'static dyn GameWords {
    listing(kind).map_or(&nim::Words, |listing| listing.words)
}

pub fn of(position: &Position) -> &'static dyn GameWords {
    of_kind(position.kind())
}

/// The name of a position's game, unless that is Nim itself or a mix.
pub fn title(position: &Position) -> Option<Msg> {
    let is_one_game = position.heaps().is_none_or(|heaps| heaps.sole_game().is_some());
    Some(listing(position.kind()).filter(|_| is_one_game)?.title)
}

#[cfg(test)]
mod tests {
    use nim_core::{Game, Level, Rng, Setup, Start};

    use super::*;
    use crate::words::{Sides, advice, play};

    #[test]
    fn every_game_has_words_for_a_whole_game() {
        assert_eq!(all().count(), Registry::ALL.kinds().len());
        let mut rng = Rng::with_seed(1);
        for kind in Registry::ALL.kinds() {
            assert!(all().any(|game| game.kind == *kind), "{kind:?} has no listing");
            assert!(!Listing::find(kind.key).how.is_empty(), "{kind:?} does not say how it works");
            let start = Registry::ALL.open(&Start { game: kind.example(), ..Start::default() });
            let mut game = Game::new(Setup { start: start.unwrap(), ..Setup::default() });
            let (words, sides) = (of(game.position()), Sides::of(&game));
            while let Some(mv) = Level::Hard.choose_move(game.position(), &mut rng) {
                let position = game.position();
                let mut said = vec![
                    play::rule(position),
                    words.invitation(position),
                    words.order(position, &mv),
                    words.summary(position),
                    advice::why(position, &position.assess()),
                    advice::hint(position, advice::HINT_STEPS).0,
                ];
                game.play(mv).unwrap();
                said.push(play::last_move(&game, &sides));
                assert!(!said.contains(&String::new()), "{kind:?}: {said:?}");
            }
        }
    }

    #[test]
    fn every_preset_opens() {
        for (_, link) in all().flat_map(|game| game.presets) {
            assert!(Registry::ALL.read_link(link).unwrap().is_some(), "{link}");
        }
    }
}
