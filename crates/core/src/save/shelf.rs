use super::{Record, flag};
use crate::Opponent;
use crate::notation::{Link, digits};

/// Unfinished games kept at once. Past this, the one left longest goes.
const MOST_GAMES: usize = 12;

/// A game as it is kept, undone moves and all.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct SavedGame {
    /// The game and how it is shown.
    pub link: Link,
    /// Whether a link chose its settings. If not, they are the visitor's own.
    pub from_link: bool,
    /// Whether its result has been counted, which happens once at most.
    pub scored: bool,
}

impl SavedGame {
    /// A game that has just arrived as a link. If it is already over, it never scores.
    pub fn arriving(link: Link) -> Self {
        Self { scored: link.game.position().is_over(), link, from_link: true }
    }

    /// Whether a person has moved in it and it is not over.
    pub fn is_going(&self) -> bool {
        let game = &self.link.game;
        (game.can_undo() || game.can_redo()) && !game.position().is_over()
    }
}

/// The visitor's games, last played first: those still going, and their own latest.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Shelf(Vec<SavedGame>);

impl Shelf {
    /// The games, last played first.
    pub fn games(&self) -> &[SavedGame] {
        &self.0
    }

    /// Stores `game` in place of its earlier state, `replacing`.
    ///
    /// If another tab has moved on from that state, both games are kept.
    pub fn put(&mut self, game: &SavedGame, replacing: Option<&SavedGame>) {
        let earlier = std::mem::take(&mut self.0);
        let others = earlier.into_iter().filter(|other| other != game && Some(other) != replacing);
        let mut has_own = false;
        for saved in std::iter::once(game.clone()).chain(others) {
            let is_latest_own = !saved.from_link && !has_own;
            has_own |= is_latest_own;
            if is_latest_own || (saved.is_going() && self.0.len() < MOST_GAMES) {
                self.0.push(saved);
            }
        }
    }

    /// The game that an address with no known key opens: the visitor's own, unless that
    /// is idle and they have since been playing one that came as a link.
    pub fn to_resume(&self) -> Option<&SavedGame> {
        let own = self.0.iter().find(|saved| !saved.from_link);
        own.filter(|own| own.is_going()).or(self.0.first())
    }

    /// The game between friends that `link` carries forward, and so takes the place of.
    pub fn continued_by(&self, link: &Link) -> Option<&SavedGame> {
        let between_friends = link.game.setup().opponent == Opponent::Friend;
        self.0.iter().find(|saved| {
            between_friends && saved.is_going() && link.game.continues(&saved.link.game)
        })
    }
}

impl Record for Shelf {
    const KIND: &str = "games";

    fn lines(&self) -> Vec<String> {
        let line = |saved: &SavedGame| {
            let game = &saved.link.game;
            format!(
                "game {} {} {} {}",
                if saved.from_link { "linked" } else { "own" },
                if saved.scored { "scored" } else { "unscored" },
                game.history().len(),
                saved.link.showing(game.at(usize::MAX)),
            )
        };
        self.0.iter().map(line).collect()
    }

    fn read_line(&mut self, words: &[&str]) -> Option<()> {
        let ["game", origin, scored, cursor, link] = *words else { return None };
        let mut link = Link::parse_decoded(link).ok()??;
        let cursor = digits(cursor)? as usize;
        if cursor != link.game.history().len() {
            link.game.history().get(cursor)?;
            link.game.seek(cursor);
        }
        let (from_link, scored) =
            (flag(origin, "linked", "own")?, flag(scored, "scored", "unscored")?);
        self.0.push(SavedGame { link, from_link, scored });
        Some(())
    }
}
