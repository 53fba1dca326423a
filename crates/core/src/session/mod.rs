//! What an event does to the visitor's games, score and progress.
//!
//! Nothing here touches a browser. [`Session::take_in`] and [`study`] read the store afresh and
//! rewrite it, so two tabs and a stale page are just two values over one disk.

mod opening;
mod playing;
mod study;

pub use study::{Study, TestStep, study};

use crate::notation::{Link, LinkError};
use crate::save::{Games, Preference, Preferences, SavedGame, Score, Store};
use crate::{Move, Opponent, Player, Registry, Rng, Seats, Setup};

/// One tab's view of the visitor's games.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Session {
    /// The game on the table, and how it is shown.
    pub link: Link,
    /// Who plays each side of it.
    pub seats: Seats,
    /// Every game that is kept.
    pub games: Games,
    /// Games won and lost.
    pub score: Score,
    /// What the visitor has chosen.
    pub preferences: Preferences,
    /// Why the game that was asked for is not on the table, until the game next changes.
    pub problem: Option<Problem>,
    /// The games whose rules are here: Nim alone, until [`Event::RulesLoaded`].
    pub registry: Registry,
    has_all_rules: bool,
    /// The address to open once [`Effect::LoadRules`] is done.
    waiting: Option<Address>,
    /// The last game that this tab has counted.
    scored: Option<u32>,
    /// The game on the table as it was last saved, or else as it arrived.
    entry: SavedGame,
    is_saved: bool,
    /// Whether any game has been opened. Until then the table holds the default one.
    has_game: bool,
    /// Whether the game is the screen on show, and so owns the address.
    is_shown: bool,
    ids: Rng,
}

/// Something that happens to a [`Session`].
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Event {
    /// The address asks for the game.
    Open(Address),
    /// The address asks for another screen.
    Leave,
    /// The rules of every game have come.
    RulesLoaded(Registry),
    /// The page has been shown again, or another tab has stored something.
    CatchUp,
    /// The side whose turn it is moves.
    Move(Move),
    /// Back to the last turn of a person here.
    Undo,
    /// Forward again.
    Redo,
    /// The same game from its start. One in progress is kept.
    Restart,
    /// A game with new settings, which become the visitor's own. One in progress is kept.
    Start(Setup),
    /// A game is taken up from a review. It does not score. The registry must have its rules.
    Retry(Link),
    /// Between friends: whether the side to move is the only one at this device, and sends its moves as links.
    ByLinks(bool),
    /// The table is switched on or off.
    ShowBinary(bool),
    /// A preference changes.
    Prefer(Preference),
}

/// What an address says about the game to open.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Address {
    /// The game that it stood for when it was written. If that is still kept, it opens as it stands now.
    pub game: Option<u32>,
    /// Texts that may hold a link, best first. With none at all, the table stays as it is.
    pub links: Vec<String>,
}

/// Something for the app to do, in order.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Effect {
    /// Rewrite the fragment in place with this link, which may need shortening, and note that it stands for this game.
    Address(String, u32),
    /// Note that the address, as it is, stands for this game.
    Mark(u32),
    /// Fetch the rules of every game, then send [`Event::RulesLoaded`].
    LoadRules,
    /// Go to the game's screen.
    ShowGame,
}

/// Why a game could not be opened.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Problem {
    /// The link is wrong.
    Link(LinkError),
    /// The saved game is damaged, or of a kind from a later release. It is still kept.
    Saved(LinkError),
}

impl Session {
    /// A session with the default game. Its games are named from `ids`.
    pub fn new(ids: Rng) -> Self {
        let link = Link::default();
        Self {
            seats: link.seats(),
            link,
            games: Games::default(),
            score: Score::default(),
            preferences: Preferences::default(),
            problem: None,
            registry: Registry::NIM,
            has_all_rules: false,
            waiting: None,
            scored: None,
            entry: SavedGame::default(),
            is_saved: false,
            has_game: false,
            is_shown: false,
            ids,
        }
    }

    /// Follows an event, and returns what the app must do about it.
    pub fn take_in(&mut self, event: Event, store: &mut Store) -> Vec<Effect> {
        let mut handler = Handler { session: self, store, effects: Vec::new() };
        handler.apply(event);
        handler.effects
    }

    /// The name of the game on the table.
    pub fn id(&self) -> u32 {
        self.entry.id
    }

    /// Whether the game that was asked for waits for its rules.
    pub fn awaits_rules(&self) -> bool {
        self.waiting.is_some()
    }

    /// Whether the game on the table has just become the visitor's first win against Hard.
    pub fn is_first_hard_win(&self) -> bool {
        let hard = Opponent::HARD;
        self.scored == Some(self.id())
            && (self.link.game.setup().opponent, self.link.game.winner())
                == (hard, Some(Player::One))
            && self.score.wins(hard, Player::One) == 1
    }

    /// The games in progress other than the one on the table, last played first.
    pub fn other_games(&self) -> impl Iterator<Item = &SavedGame> {
        self.games.going().filter(|entry| entry.id != self.id())
    }
}

/// An event on its way through a session.
struct Handler<'a> {
    session: &'a mut Session,
    store: &'a mut Store,
    effects: Vec<Effect>,
}

impl Handler<'_> {
    fn apply(&mut self, event: Event) {
        let was_stale = self.catch_up();
        let Session { link, seats, is_shown, waiting, registry, has_all_rules, .. } =
            &mut *self.session;
        match event {
            Event::Open(address) => self.open(&address),
            Event::Leave => (*is_shown, *waiting) = (false, None),
            Event::RulesLoaded(all) => {
                (*registry, *has_all_rules) = (all, true);
                if let Some(address) = waiting.take() {
                    self.open(&address);
                }
            }
            // These were meant for a position that has gone.
            Event::CatchUp | Event::Move(_) | Event::Undo | Event::Redo if was_stale => {
                self.write_address();
            }
            Event::CatchUp => {}
            Event::Move(mv) => self.play(mv),
            Event::Undo => {
                seats.undo(&mut link.game);
                self.keep(true);
            }
            Event::Redo => {
                seats.redo(&mut link.game);
                self.keep(true);
            }
            Event::Restart => {
                let setup = link.game.setup().clone();
                self.begin(setup, self.session.entry.own);
            }
            Event::Start(setup) => {
                // What grows from a link that withholds help does too, and is no setting.
                let own = link.help;
                self.begin(setup, own);
                if own {
                    self.remember_settings();
                }
            }
            Event::Retry(link) => {
                self.lay_out(link, false);
                self.session.entry.counted = true;
                self.save();
                self.effects.push(Effect::ShowGame);
            }
            Event::ByLinks(is_apart) => {
                link.side = link.game.turn().filter(|_| is_apart);
                *seats = link.seats();
                self.keep(false);
            }
            Event::ShowBinary(shown) => {
                link.binary = shown;
                self.keep(false);
            }
            Event::Prefer(preference) => {
                self.session.preferences =
                    self.store.update(|preferences: &mut Preferences| preferences.set(preference));
            }
        }
    }
}
