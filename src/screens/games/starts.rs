//! Where the gallery's buttons lead.

use nim_core::notation::{Link, LinkError, join};
use nim_core::{
    Game, Heaps, Level, Opponent, Outlook, Position, Registry, Rng, Rule, Setup, Start,
};

use crate::games::{Listing, counts};
use crate::platform::address;

fn against(start: Position, level: Level) -> String {
    let setup = Setup { start, opponent: Opponent::Computer(level), ..Setup::default() };
    Link::from(Game::new(setup)).to_string()
}

/// Goes to a game with these counts, from a start that the visitor can win.
pub fn play(game: &Listing, typed: &str, level: Level) -> Result<(), LinkError> {
    winnable_start(game, typed).map(|start| address::go(&against(start, level)))
}

/// The same, with the counts that the game comes with, which are never refused.
pub fn play_as_listed(game: &Listing, level: Level) {
    let opened = play(game, game.first_counts(), level);
    debug_assert!(opened.is_ok());
}

/// The game's own start if whoever starts can win it. Otherwise its last heap is cut down until
/// they can, or another start is found.
fn winnable_start(game: &Listing, typed: &str) -> Result<Position, LinkError> {
    let mut start = Start { game: counts::read(game, typed)?, ..Start::default() };
    loop {
        let position = Registry::ALL.open(&start)?;
        let mut sizes = position.heaps().map(Heaps::sizes).unwrap_or_default();
        match sizes.last_mut() {
            None if is_won_at_once(&position) => return other_start(game, &start.game),
            _ if position.outlook() == Outlook::Winning => return Ok(position),
            Some(last @ 1..) => *last -= 1,
            _ => return other_start(game, &start.game),
        }
        start.heaps = Some(join(sizes, "-"));
    }
}

/// A board's first preset, or else a random start, the same each time.
fn other_start(game: &Listing, name: &str) -> Result<Position, LinkError> {
    if let (None, [(_, preset), ..]) = (game.counts, game.presets)
        && let Some(link) = Registry::ALL.read_link(preset)?
    {
        return Ok(link.game.position().clone());
    }
    Registry::ALL.random_start(name, Rule::Normal, &mut Rng::with_seed(1))
}

fn is_won_at_once(position: &Position) -> bool {
    let ends = |mv| position.after(&mv).is_ok_and(|next| next.is_over());
    position.rule() == Rule::Normal && position.moves().any(ends)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games;

    fn outlook(link: &str) -> Outlook {
        Registry::ALL.read_link(link).unwrap().unwrap().game.position().outlook()
    }

    #[test]
    fn every_play_button_leads_to_a_start_that_the_visitor_can_win() {
        let limits = (1..=40).chain([9999, 10_000]).map(|count| count.to_string());
        let sets = (1..128).map(|set| (1..=7).filter(move |count| set >> (count - 1) & 1 == 1));
        let sets = sets.map(|set| nim_core::notation::join(set, " "));
        let own = games::all().map(|game| (game, game.first_counts().to_owned()));
        let limits =
            limits.flat_map(|most| ["upto", "take"].map(|key| (Listing::find(key), most.clone())));
        for (game, typed) in own.chain(limits).chain(sets.map(|set| (Listing::find("take"), set))) {
            let link = against(winnable_start(game, &typed).unwrap(), Level::Hard);
            assert!(link.contains("heaps=") || link.contains("board="), "{link}");
            assert_eq!(outlook(&link), Outlook::Winning, "{link}");
        }
    }

    #[test]
    fn no_card_starts_a_game_that_one_move_wins() {
        for game in games::all() {
            let start = winnable_start(game, game.first_counts()).unwrap();
            assert!(!is_won_at_once(&start), "{start:?}");
        }
    }

    #[test]
    fn an_octal_code_has_a_start_that_the_visitor_can_win() {
        let short = (1..0o1000).map(|code| format!("0.{code:03o}"));
        let late = (1..8).flat_map(|digit| [4, 9, 16].map(|length| format!("0.{digit:0length$}")));
        for code in short.chain(late) {
            let start = winnable_start(Listing::find("octal"), &code);
            assert_eq!(start.map(|start| start.outlook()), Ok(Outlook::Winning), "{code}");
        }
    }

    #[test]
    fn the_only_lost_presets_are_the_two_famous_traps() {
        let presets = games::all().flat_map(|game| game.presets);
        let lost = presets.filter(|(_, link)| outlook(link) == Outlook::Losing);
        assert_eq!(lost.map(|(label, _)| label.text()).collect::<Vec<_>>(), ["21", "Marienbad"]);
    }
}
