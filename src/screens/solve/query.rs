//! What the solver has been asked.

use leptos::prelude::*;
use nim_core::{Game, Link, Move, Opponent, Position, Setup};

use crate::editor::Draft;
use crate::erased::{Memo, memo};
use crate::platform::address;
use crate::state::address_of;

#[derive(Clone, Copy)]
pub struct Query {
    pub draft: Draft,
    /// The last position that was asked about, and then the game after each move from it.
    trail: RwSignal<Vec<Game>>,
    /// The end of the trail as a start of its own, so that the fields, the picture and the address
    /// all letter it alike. While the draft has a problem it must not be shown.
    pub game: Memo<Game>,
}

/// Both sides are entered by hand.
fn by_hand(setup: Setup) -> Game {
    Game::new(Setup { opponent: Opponent::Friend, ..setup })
}

fn write_address(game: Game) {
    let link = address_of(&Link::from(game));
    address::replace(format!("/solve/{}", link.replace("&vs=friend", "")));
}

impl Query {
    pub fn new(linked: &Game) -> Self {
        let mut first = by_hand(linked.setup().clone());
        for played in linked.history() {
            let _ = first.play(played.mv.clone());
        }
        let trail = RwSignal::new(vec![first]);
        let game = memo(move || {
            let last = trail.read().last().cloned().unwrap_or_default();
            last.restarted_here().unwrap_or(last)
        });
        let ask = move |start: Position, _| {
            if start != *game.read_untracked().position() {
                let first = start.start().first;
                trail.set(vec![by_hand(Setup { start, first, ..Setup::default() })]);
                write_address(game.get_untracked());
            }
        };
        let draft = Draft::new(game.read_untracked().position(), ask);
        Self { draft, trail, game }
    }

    pub fn play(self, mv: Move) {
        let mut game = self.game.get_untracked();
        if game.play(mv).is_ok() {
            self.follow(|trail| trail.push(game));
        }
    }

    pub fn can_undo(self) -> bool {
        self.trail.read().last().is_some_and(|game| !game.history().is_empty())
    }

    pub fn undo(self) {
        self.follow(|trail| match &mut trail[..] {
            [linked] => linked.seek(linked.history().len().saturating_sub(1)),
            _ => drop(trail.pop()),
        });
    }

    fn follow(self, change: impl FnOnce(&mut Vec<Game>)) {
        self.trail.update(change);
        let game = self.game.get_untracked();
        self.draft.show(game.position());
        write_address(game);
    }
}
