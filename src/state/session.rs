//! The game on the table, and how it is kept in the address and in storage.

use leptos::prelude::*;
use nim_core::limits::MAX_LINK_BYTES;
use nim_core::notation::{Extent, Link};
use nim_core::save::{SavedGame, Score, Shelf};
use nim_core::{Game, Move, Setup};

use crate::platform::{IN_BROWSER, address, page, store};
use crate::words::notices;

#[derive(Clone, Copy)]
pub struct Session {
    pub game: RwSignal<Game>,
    pub binary: RwSignal<bool>,
    pub help: RwSignal<bool>,
    /// Why the last link was refused, until the game next changes.
    pub link_problem: RwSignal<String>,
    pub ledger: RwSignal<Ledger>,
}

/// What storage knows about this game and the others.
#[derive(Default)]
pub struct Ledger {
    pub shelf: Shelf,
    pub score: Score,
    /// The entry that the next save replaces. A linked game has none until the visitor plays in it.
    pub stored: Option<SavedGame>,
    from_link: bool,
    scored: bool,
    opened: bool,
}

/// The fragment that stands for a game in the address bar.
pub fn address_of(link: &Link) -> (String, Extent) {
    link.fragment_within(MAX_LINK_BYTES).unwrap_or((String::new(), Extent::StartOnly))
}

impl Session {
    pub fn new() -> Self {
        Self {
            game: RwSignal::default(),
            binary: RwSignal::new(false),
            help: RwSignal::new(true),
            link_problem: RwSignal::default(),
            ledger: RwSignal::default(),
        }
    }

    /// The game as a link, following its changes.
    pub fn link(self) -> Link {
        let mut link = Link::from(self.game.get());
        (link.binary, link.help) = (self.binary.get(), self.help.get());
        link
    }

    fn saved(self) -> SavedGame {
        let ledger = self.ledger.read_untracked();
        SavedGame {
            link: untrack(|| self.link()),
            from_link: ledger.from_link,
            scored: ledger.scored,
        }
    }

    /// Catches up with what other tabs have stored.
    pub fn refresh(self) {
        let (shelf, score) = (store::load(), store::load());
        self.ledger.update(|ledger| (ledger.shelf, ledger.score) = (shelf, score));
    }

    /// Puts on the table the game that a fragment asks for.
    pub fn open(self, fragment: &str) {
        self.refresh();
        self.link_problem.set(String::new());
        let (shelf, has_game) =
            self.ledger.with_untracked(|ledger| (ledger.shelf.clone(), ledger.opened));
        let resume = || {
            let saved = shelf.to_resume().cloned();
            self.load(saved.clone().unwrap_or_default(), saved);
        };
        let is_here = |saved: &SavedGame| address_of(&saved.link).0 == fragment;
        if fragment.starts_with('/') {
            if !has_game {
                resume();
            }
            self.write_address();
        } else if has_game && is_here(&self.saved()) {
            // Back from another screen: the game is on the table already.
        } else if let Some(saved) = shelf.games().iter().find(|saved| is_here(saved)) {
            self.load(saved.clone(), Some(saved.clone()));
        } else {
            match Link::parse(fragment) {
                Ok(Some(link)) => {
                    let earlier = shelf.continued_by(&link).cloned();
                    self.load(SavedGame::arriving(link), earlier);
                }
                Ok(None) => resume(),
                Err(error) => {
                    if !has_game {
                        resume();
                    }
                    self.link_problem.set(notices::bad_link(&error));
                }
            }
        }
    }

    fn load(self, saved: SavedGame, stored: Option<SavedGame>) {
        self.ledger.update(|ledger| {
            (ledger.from_link, ledger.scored) = (saved.from_link, saved.scored);
            (ledger.stored, ledger.opened) = (stored, true);
        });
        self.binary.set(saved.link.binary);
        self.help.set(saved.link.help);
        self.game.set(saved.link.game);
    }

    /// Makes a move that the stage has found legal, for either side.
    pub fn play(self, mv: Move) {
        let by_visitor = self.game.read_untracked().person_to_move();
        self.game.maybe_update(|game| game.play(mv).is_ok());
        self.keep(by_visitor);
    }

    /// Undoes or redoes.
    pub fn travel(self, step: fn(&mut Game)) {
        self.game.update(step);
        self.keep(true);
    }

    pub fn show_binary(self, shown: bool) {
        self.binary.set(shown);
        self.keep(false);
    }

    /// Begins the same game again, in place of this one.
    pub fn restart(self) {
        self.ledger.write().scored = false;
        self.game.update(|game| *game = Game::new(game.setup().clone()));
        self.keep(false);
    }

    /// Begins a game with the visitor's own settings. One in progress stays on the shelf.
    pub fn start(self, setup: Setup) {
        self.ledger.update(|ledger| {
            ledger.stored.take_if(|stored| stored.is_going());
            (ledger.from_link, ledger.scored) = (false, false);
        });
        self.game.set(Game::new(setup));
        self.keep(true);
    }

    /// Records a change at once, so that closing the tab at any moment loses nothing.
    fn keep(self, played_by_visitor: bool) {
        let (winner, opponent) =
            self.game.with_untracked(|game| (game.winner(), game.setup().opponent));
        if let Some(winner) = winner.filter(|_| !self.ledger.read_untracked().scored) {
            let score = store::update(|score: &mut Score| score.add_win(opponent, winner));
            self.ledger.update(|ledger| (ledger.score, ledger.scored) = (score, true));
        }
        let saved = self.saved();
        self.ledger.update(|ledger| {
            if played_by_visitor || !ledger.from_link || ledger.stored.is_some() {
                ledger.shelf =
                    store::update(|shelf: &mut Shelf| shelf.put(&saved, ledger.stored.as_ref()));
                ledger.stored = Some(saved);
            }
        });
        if !self.link_problem.read_untracked().is_empty() {
            self.link_problem.set(String::new());
        }
        self.write_address();
    }

    fn write_address(self) {
        if IN_BROWSER {
            let (fragment, extent) = address_of(&untrack(|| self.link()));
            if extent != Extent::Whole {
                page::notify_once(notices::shortened(extent));
            }
            address::replace(fragment);
        }
    }
}
