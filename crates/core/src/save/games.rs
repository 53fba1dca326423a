//! The visitor's games, kept as text. None is replayed until it is opened.

use super::record::take_each;
use super::{Label, Record, Topic, flag};
use crate::notation::digits;

/// Games kept of each sort: going against a friend, going against the computer, over, and retried.
const MOST_OF_A_SORT: usize = 12;

/// How far a game has come.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Activity {
    /// No person has moved.
    #[default]
    Idle,
    /// A person has moved, and it is not over.
    Going,
    /// It has ended.
    Over,
}

const ACTIVITIES: [(Activity, &str); 3] =
    [(Activity::Idle, "idle"), (Activity::Going, "going"), (Activity::Over, "over")];

/// A game as it is kept.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct SavedGame {
    /// Tells it from every other game, in every tab.
    pub id: u32,
    /// Shared with the games that branched from it, of which only one scores.
    pub family: u32,
    /// How often it has been saved.
    pub revision: u32,
    /// Whether the visitor set it up. If not, a link did.
    pub own: bool,
    /// How far it has come.
    pub activity: Activity,
    /// Whether the visitor has moved in it.
    pub played: bool,
    /// Whether it can no longer score.
    pub counted: bool,
    /// The moves on the board. Any later ones were undone.
    pub shown: usize,
    /// Its link, with every move.
    pub link: String,
}

/// The fields of a link that say which game it is, and not how it is shown or has gone.
fn setup(link: &str) -> impl Iterator<Item = &str> {
    let is_setup = |field: &&str| {
        !["binary=", "help=", "moves=", "side=", "names="].iter().any(|key| field.starts_with(key))
    };
    link.split('&').filter(is_setup)
}

impl SavedGame {
    /// Whether it began as this link does.
    pub(crate) fn has_setup_of(&self, link: &str) -> bool {
        setup(&self.link).eq(setup(link))
    }

    pub(crate) fn is_between_friends(&self) -> bool {
        self.has("vs=friend")
    }

    pub(crate) fn has(&self, field: &str) -> bool {
        self.link.split('&').any(|own| own == field)
    }

    /// Every move, undone ones included.
    pub(crate) fn moves(&self) -> impl Iterator<Item = &str> {
        let moves = self.link.split('&').find_map(|field| field.strip_prefix("moves="));
        moves.into_iter().flat_map(|moves| moves.split('.'))
    }

    /// Whether its moves begin with all those that `earlier` shows, from the same start.
    pub(crate) fn passes_through(&self, earlier: &Self) -> bool {
        self.has_setup_of(&earlier.link)
            && self.moves().take(earlier.shown).eq(earlier.moves().take(earlier.shown))
    }

    /// Whether it shows the same moves of the same game.
    pub(crate) fn stands_as(&self, other: &Self) -> bool {
        self.shown == other.shown && self.passes_through(other)
    }

    /// Which limit it counts towards. An idle game is worth keeping only to say that it cannot score.
    fn sort(&self) -> Option<usize> {
        match self.activity {
            Activity::Idle => self.counted.then_some(3),
            Activity::Going => Some(usize::from(self.is_between_friends())),
            Activity::Over => Some(2),
        }
    }

    /// Format 1 has no names and no phases. Every game in it is going but the latest own one,
    /// and a wrong guess about that is put right when it is opened.
    fn of_format_1(words: &[&str]) -> Option<Self> {
        let ["game", origin, scored, shown, link] = *words else { return None };
        // FNV-1a, so that every tab gives a line the same name.
        let id = words.iter().flat_map(|word| word.bytes()).fold(0x811c_9dc5, |hash: u32, byte| {
            (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193)
        });
        let mut entry = Self {
            id,
            family: id,
            revision: 0,
            own: flag(origin, "own", "linked")?,
            activity: Activity::Going,
            played: true,
            counted: flag(scored, "scored", "unscored")?,
            shown: digits(shown)? as usize,
            link: link.into(),
        };
        let moves = entry.moves().count();
        if moves <= usize::from(entry.has("first=computer")) {
            (entry.activity, entry.played) = (Activity::Idle, false);
        } else if entry.own && entry.counted && entry.shown == moves {
            entry.activity = Activity::Over;
        }
        Some(entry)
    }
}

/// The games that are going or lately ended, and the visitor's own latest; last played first.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Games(Vec<SavedGame>);

impl Games {
    /// Which kind of record it is.
    pub const LABEL: Label = Label { name: "games", version: 2, topic: Topic::Games };

    /// The games, last played first.
    pub fn all(&self) -> &[SavedGame] {
        &self.0
    }

    /// The game of this name.
    pub fn get(&self, id: u32) -> Option<&SavedGame> {
        self.0.iter().find(|entry| entry.id == id)
    }

    /// The games in progress, last played first.
    pub fn going(&self) -> impl Iterator<Item = &SavedGame> {
        self.0.iter().filter(|entry| entry.activity == Activity::Going)
    }

    /// The game that an address with no known key opens: the visitor's own, unless that is not
    /// going and they have since been playing one that came as a link. `None` asks for a new
    /// game with their `settings`.
    pub(crate) fn to_resume(&self, settings: Option<&str>) -> Option<&SavedGame> {
        let own = self.0.iter().find(|entry| entry.own);
        let since = self.0.iter().take_while(|entry| !entry.own);
        let going = own.into_iter().chain(since).find(|entry| entry.activity == Activity::Going);
        going.or(own.filter(|own| settings.is_none_or(|settings| own.has_setup_of(settings))))
    }

    /// The game in progress that a link stands for: the very same, or else the one between
    /// friends that it carries forward.
    pub(crate) fn continued_by(&self, link: &SavedGame) -> Option<&SavedGame> {
        let begun = || self.going().filter(|entry| entry.shown > 0);
        let answered =
            begun().filter(|entry| entry.is_between_friends() && link.passes_through(entry));
        begun().find(|entry| entry.stands_as(link)).or(answered.max_by_key(|entry| entry.shown))
    }

    /// The game that a link branches from. Many games open alike, so one move in common with a
    /// finished game is chance.
    pub(crate) fn parent_of(&self, link: &SavedGame) -> Option<&SavedGame> {
        self.0.iter().find(|entry| {
            link.shown > usize::from(entry.activity == Activity::Over) && entry.passes_through(link)
        })
    }

    /// Puts a game first, in place of its earlier state. Past a limit, the one left longest goes,
    /// unless there is a restart to spare.
    pub(crate) fn put(&mut self, game: SavedGame) {
        self.0.retain(|other| other.id != game.id);
        for other in &mut self.0 {
            other.counted |= game.counted && other.family == game.family;
        }
        self.0.insert(0, game);
        if let Some(spare) = self.spare_restart() {
            self.0.remove(spare);
        }
        let (mut kept, mut has_own) = ([0; 4], false);
        self.0.retain(|entry| {
            let is_latest_own = entry.own && !has_own;
            has_own |= entry.own;
            let fits = entry.sort().is_some_and(|sort| {
                kept[sort] += 1;
                kept[sort] <= MOST_OF_A_SORT
            });
            is_latest_own || fits
        });
    }

    /// The shortest game that has been begun twice more since, if it is only one turn long or
    /// there is no room. Friends who play by links may well share a start, so theirs are spared.
    fn spare_restart(&self) -> Option<usize> {
        let (mut going, mut spare) = (0, None::<usize>);
        for (index, entry) in self.0.iter().enumerate() {
            let is_alike = |other: &SavedGame| {
                other.activity == Activity::Going && other.sort() == self.0[0].sort()
            };
            let newer =
                self.0[..index].iter().filter(|it| is_alike(it) && it.has_setup_of(&entry.link));
            going += usize::from(is_alike(entry));
            if is_alike(entry)
                && !entry.has("side=1")
                && !entry.has("side=2")
                && newer.count() >= 2
                && spare.is_none_or(|least| entry.shown <= self.0[least].shown)
            {
                spare = Some(index);
            }
        }
        spare.filter(|&index| self.0[index].moves().count() <= 2 || going > MOST_OF_A_SORT)
    }
}

impl Record for Games {
    fn label(&self) -> Label {
        Self::LABEL
    }

    fn to_lines(&self) -> Vec<String> {
        let line = |entry: &SavedGame| {
            let SavedGame { id, family, revision, shown, link, .. } = entry;
            let origin = if entry.own { "own" } else { "linked" };
            let played = if entry.played { "played" } else { "unplayed" };
            let counted = if entry.counted { "counted" } else { "uncounted" };
            let activity = ACTIVITIES[entry.activity as usize].1;
            format!(
                "game {id} {family} {revision} {origin} {activity} {played} {counted} {shown} {link}"
            )
        };
        self.0.iter().map(line).collect()
    }

    fn take_line(&mut self, words: &[&str]) -> Option<()> {
        let ["game", id, family, revision, origin, activity, played, counted, shown, link] = *words
        else {
            return None;
        };
        let game = SavedGame {
            id: digits(id)?,
            family: digits(family)?,
            revision: digits(revision)?,
            own: flag(origin, "own", "linked")?,
            activity: ACTIVITIES.iter().find(|(_, name)| *name == activity)?.0,
            played: flag(played, "played", "unplayed")?,
            counted: flag(counted, "counted", "uncounted")?,
            shown: digits(shown)? as usize,
            link: link.into(),
        };
        match self.0.iter_mut().find(|own| own.id == game.id) {
            Some(own) if own.revision < game.revision => *own = game,
            Some(_) => {}
            None => self.0.push(game),
        }
        Some(())
    }

    /// A game that the first release has moved on from goes, unless it has been played here too.
    /// Then both stay, and the other tab is left to score it.
    fn follow_format_1(&mut self, gone: &[&str], added: &[&str]) -> Option<()> {
        let mut arrived = Vec::new();
        let all_read = take_each(added, &mut |words| {
            arrived.push(SavedGame::of_format_1(words)?);
            Some(())
        });
        take_each(gone, &mut |words| {
            let id = SavedGame::of_format_1(words)?.id;
            self.0.retain(|entry| entry.id != id || entry.revision > 0);
            let played_here = self.0.iter_mut().find(|entry| entry.id == id)?;
            played_here.counted |= played_here.played;
            Some(())
        });
        arrived.retain(|entry| self.get(entry.id).is_none());
        arrived.append(&mut self.0);
        self.0 = arrived;
        all_read
    }
}
