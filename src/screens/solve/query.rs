//! What the solver has been asked.

use leptos::prelude::*;
use nim_core::notation::{Link, LinkError};
use nim_core::{Game, Move, Opponent, Registry, Setup, Start};

use crate::platform::address;
use crate::state::address_of;

#[derive(Clone, Copy)]
pub struct Query {
    /// What the fields hold.
    pub typed: RwSignal<Start>,
    /// The last position that they made, and the moves followed from it.
    pub game: RwSignal<Game>,
    /// Why they make none now. The game is then not theirs, and must not be shown.
    pub refusal: RwSignal<Option<LinkError>>,
}

/// Both sides are entered by hand.
fn by_hand(setup: Setup) -> Game {
    Game::new(Setup { opponent: Opponent::Friend, ..setup })
}

impl Query {
    pub fn new(linked: &Game) -> Self {
        let mut game = by_hand(linked.setup().clone());
        for played in linked.history() {
            let _ = game.play(played.mv.clone());
        }
        let typed = RwSignal::new(game.position().start().spaced());
        Self { typed, game: RwSignal::new(game), refusal: RwSignal::new(None) }
    }

    /// Takes in a change to the fields, which keep exactly what was typed.
    pub fn ask(self, start: Start) {
        let opened = Registry::ALL.open(&start.clone().with_pieces(start.pieces()));
        let first = start.first;
        self.typed.set(start);
        self.refusal.set(opened.as_ref().err().cloned());
        if let Ok(start) = opened {
            self.game.set(by_hand(Setup { start, first, ..Setup::default() }));
            self.write_address();
        }
    }

    /// A mixed board keeps its list of games, which retyping the heaps would otherwise cut short.
    pub fn set_pieces(self, text: &str) {
        let typed = self.typed.get_untracked();
        self.ask(Start { game: typed.game.clone(), ..typed.with_pieces(text) });
    }

    /// Goes to another game's own start.
    pub fn set_game(self, game: String) {
        let own = Registry::ALL.open(&Start { game, ..Start::default() });
        if let Ok(position) = own {
            self.ask(position.start().spaced());
        }
    }

    pub fn play(self, mv: Move) {
        self.follow(|game| drop(game.play(mv)));
    }

    pub fn undo(self) {
        self.follow(|game| game.seek(game.history().len().saturating_sub(1)));
    }

    fn follow(self, change: impl FnOnce(&mut Game)) {
        self.game.update(change);
        self.typed.set(self.game.read_untracked().position().start().spaced());
        self.write_address();
    }

    /// The address holds the position as it stands, wherever a link can name it without moves.
    fn write_address(self) {
        let game = self.game.get_untracked();
        let link = address_of(&Link::from(game.restarted_here().unwrap_or(game)));
        address::replace(format!("/solve/{}", link.replace("&vs=friend", "")));
    }
}
