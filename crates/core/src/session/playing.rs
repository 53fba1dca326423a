//! How the game on the table is kept, scored, and held in step with other tabs.

use super::{Effect, Handler, Problem, Session};
use crate::save::{Activity, Beaten, Games, Preferences, Score};
use crate::{Game, Level, Move, Seat, Setup};

impl Session {
    /// Brings the entry's text up to the game on the table.
    pub(super) fn describe_game(&mut self) {
        let game = &self.link.game;
        self.entry.shown = game.history().len();
        self.entry.link = match game.can_redo() {
            true => self.link.showing(game.at(usize::MAX)).to_string(),
            false => self.link.to_string(),
        };
        self.entry.activity = match game.winner() {
            Some(_) => Activity::Over,
            None if self.seats.can_undo(game) || game.can_redo() => Activity::Going,
            None => Activity::Idle,
        };
    }
}

impl Handler<'_> {
    /// Reads storage afresh, and says whether another tab had moved the game on.
    pub(super) fn catch_up(&mut self) -> bool {
        let session = &mut *self.session;
        session.games = self.store.load();
        session.score = self.store.load();
        session.preferences = self.store.load();
        if !session.is_saved {
            return false;
        }
        let Some(stored) = session.games.get(session.id()).cloned() else {
            // It was dropped. If it had been played, it may have ended and scored meanwhile.
            session.entry.counted |= session.entry.played;
            (session.entry.id, session.is_saved) = (session.ids.u32(..), false);
            return false;
        };
        session.entry.counted |= stored.counted;
        if stored.revision < session.entry.revision {
            return false;
        }
        session.link.help &= !stored.has("help=off") || stored.revision == session.entry.revision;
        let has_moved_on =
            !stored.stands_as(&session.entry) || !stored.moves().eq(session.entry.moves());
        if has_moved_on {
            match stored.open(session.registry) {
                Ok(link) => (session.link.game, session.problem) = (link.game, None),
                Err(error) => {
                    session.problem = Some(Problem::Saved(error));
                    return true;
                }
            }
        }
        session.entry = stored;
        has_moved_on
    }

    pub(super) fn play(&mut self, mv: Move) {
        let Session { link, seats, entry, .. } = &mut *self.session;
        let by_visitor = seats.to_move(&link.game) == Some(Seat::Here);
        if link.game.play(mv).is_ok() {
            entry.played |= by_visitor;
            self.keep(by_visitor);
        }
    }

    /// Begins a game beside the one on the table, which stays kept if it is in progress.
    pub(super) fn begin(&mut self, setup: Setup, own: bool) {
        // Format 1 cannot say that a game is going, so that is noted before it is left.
        let guessed = self.session.entry.activity;
        self.session.describe_game();
        if self.session.is_saved && self.session.entry.activity != guessed {
            self.save();
        }
        self.lay_out(self.session.link.showing(Game::new(setup)), own);
        self.keep(false);
    }

    pub(super) fn remember_settings(&mut self) {
        let settings = Some(self.session.entry.link.clone());
        self.session.preferences =
            self.store.update(|preferences: &mut Preferences| preferences.settings = settings);
    }

    /// Records a change at once, so that closing the tab at any moment loses nothing.
    pub(super) fn keep(&mut self, by_visitor: bool) {
        let Session { entry, is_saved, problem, .. } = &mut *self.session;
        *problem = None;
        if by_visitor || entry.own || entry.played || *is_saved {
            self.save();
        }
        self.write_address();
    }

    /// A game scores when it first ends, if the visitor has moved in it and no branch of it has scored.
    pub(super) fn save(&mut self) {
        let session = &mut *self.session;
        if !session.is_saved
            && !session.entry.own
            && !session.entry.counted
            && let Some(parent) = session.games.parent_of(&session.entry)
        {
            (session.entry.family, session.entry.counted) = (parent.family, parent.counted);
        }
        session.describe_game();
        let (entry, game) = (&mut session.entry, &session.link.game);
        let winner = game.winner().filter(|_| entry.played && !entry.counted);
        entry.counted |= winner.is_some();
        entry.revision = entry.revision.saturating_add(1);
        session.is_saved = true;
        // The game goes first: a tab that hears of the score has then heard of the ending.
        session.games = self.store.update(|games: &mut Games| games.put(entry.clone()));
        if let Some(winner) = winner {
            let opponent = game.setup().opponent;
            session.score = self.store.update(|score: &mut Score| score.add_win(opponent, winner));
            session.scored = Some(session.entry.id);
            if session.seats.of(winner.other()) == Seat::Computer(Level::Hard) {
                let key = session.link.game.position().kind().key;
                self.store.update(|beaten: &mut Beaten| beaten.add(key));
            }
        }
    }

    pub(super) fn write_address(&mut self) {
        let session = &self.session;
        if session.is_shown && !session.awaits_rules() {
            self.effects.push(Effect::Address(session.link.passed_on().to_string(), session.id()));
        }
    }
}
