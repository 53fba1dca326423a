//! What the solver has been asked.

use leptos::prelude::*;
use nim_core::limits::MAX_LINK_BYTES;
use nim_core::notation::join;
use nim_core::{Game, Link, Move, Opponent, Position, Registry, Setup, Start};

use crate::editor::Draft;
use crate::erased::{Memo, memo};
use crate::platform::{address, focus};
use crate::state::address_of;
use crate::words::{errors, t};

#[derive(Clone, Copy)]
pub struct Query {
    pub draft: Draft,
    /// The last position that was asked about, and then the game after each move from it.
    trail: RwSignal<Vec<Game>>,
    /// The end of the trail as a start of its own, so that the fields, the picture and the address
    /// all letter it alike. While the draft has a problem it must not be shown.
    pub game: Memo<Game>,
    /// Other games, that it is added to.
    pub beside: RwSignal<Vec<Position>>,
}

/// Both sides are entered by hand.
fn by_hand(setup: Setup) -> Game {
    Game::new(Setup { opponent: Opponent::Friend, ..setup })
}

fn link_of(game: Game) -> String {
    address_of(&Link::from(game)).replace("&vs=friend", "")
}

fn write_address(beside: &[Position], last: String) {
    let links = beside.iter().map(|position| position.start().to_string()).chain([last]);
    let links = Some(join(links, "~")).filter(|links| links.len() <= MAX_LINK_BYTES);
    address::replace(format!("/solve/{}", links.unwrap_or_default()));
}

pub fn read(link: &str) -> Result<Game, String> {
    match Registry::ALL.read_link(link).map(Option::unwrap_or_default) {
        Ok(link) if link.help => Ok(link.game),
        Ok(_) => {
            Err(t!("This game was shared with the help left out, so the solver does not open it."))
        }
        Err(error) => Err(errors::link(&error)),
    }
}

impl Query {
    /// A start that is too large to play is typed into the fields of its game.
    pub fn open(link: &str) -> Result<Self, String> {
        let is_large = Registry::ALL.read_link(link).is_err_and(|error| error.is_about_size());
        let Some(start) = Start::of_link(link).ok().filter(|_| is_large) else {
            return read(link).map(|game| Self::new(&game));
        };
        let query = Self::new(&read(&format!(
            "game={}",
            start.game.split(',').next().unwrap_or_default()
        ))?);
        query.draft.set_state(true, &|typed| *typed = start.clone().spaced());
        Ok(query)
    }

    fn new(linked: &Game) -> Self {
        let mut first = by_hand(linked.setup().clone());
        for played in linked.history() {
            let _ = first.play(played.mv.clone());
        }
        let (trail, beside) = (RwSignal::new(vec![first]), RwSignal::new(Vec::new()));
        let game = memo(move || {
            let last = trail.read().last().cloned().unwrap_or_default();
            last.restarted_here().unwrap_or(last)
        });
        let ask = move |start: Position, _| {
            if start != *game.read_untracked().position() {
                let first = start.start().first;
                trail.set(vec![by_hand(Setup { start, first, ..Setup::default() })]);
                write_address(&beside.read_untracked(), link_of(game.get_untracked()));
            }
        };
        let draft = Draft::new(game.read_untracked().position(), ask);
        Self { draft, trail, game, beside }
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
        self.write_address(link_of(game));
    }

    pub fn write_address(self, last: String) {
        write_address(&self.beside.read_untracked(), last);
    }

    /// Keeps the position beside the fields, which are then free for another game.
    pub fn set_aside(self) {
        self.beside.write().push(self.game.read_untracked().position().clone());
        self.follow(|_| {});
        focus::soon(".question select");
    }

    pub fn take_away(self, index: usize) {
        self.beside.write().remove(index);
        self.follow(|_| {});
    }

    /// Moves in one of the games side by side, of which the one in the fields is the last. One that
    /// is set aside goes once it is over.
    pub fn play_in(self, index: usize, mv: Move) {
        let Some(next) =
            self.beside.read_untracked().get(index).map(|position| position.after(&mv))
        else {
            return self.play(mv);
        };
        self.beside.write().splice(
            index..=index,
            next.ok().filter(|it| !it.is_over()).map(|it| it.afresh().unwrap_or(it)),
        );
        self.follow(|_| {});
    }
}
