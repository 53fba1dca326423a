//! Which game an address puts on the table.

use super::{Address, Effect, Handler, Problem};
use crate::Registry;
use crate::notation::{Link, LinkError, NameError};
use crate::save::{Activity, SavedGame};

impl SavedGame {
    /// The game, replayed through the rules.
    pub fn open(&self, registry: Registry) -> Result<Link, LinkError> {
        let mut link = registry.read_clean_link(&self.link)?.unwrap_or_default();
        link.game.seek(self.shown);
        Ok(link)
    }
}

impl Handler<'_> {
    pub(super) fn open(&mut self, address: &Address) {
        let session = &mut *self.session;
        (session.is_shown, session.problem, session.waiting) = (true, None, None);
        let Err(problem) = self.find(address) else { return };
        let is_bad_link = matches!(problem, Problem::Link(_));
        let mut lacks_rules = self.lacks_rules(&problem);
        if !lacks_rules && !self.session.has_game {
            let resumed = if is_bad_link { self.resume() } else { Ok(()) };
            lacks_rules = resumed.is_err_and(|problem| self.lacks_rules(&problem));
        }
        if lacks_rules {
            self.session.waiting = Some(address.clone());
            return self.effects.push(Effect::LoadRules);
        }
        if !self.session.has_game {
            self.lay_out(Link::default(), true);
        }
        self.session.problem = Some(problem);
    }

    fn lacks_rules(&self, problem: &Problem) -> bool {
        let (Problem::Link(error) | Problem::Saved(error)) = problem;
        !self.session.has_all_rules && matches!(error, LinkError::Game(NameError::Unknown(_)))
    }

    fn find(&mut self, address: &Address) -> Result<(), Problem> {
        let session = &self.session;
        let named = address.game.and_then(|id| session.games.get(id)).cloned();
        let read = |text: &String| session.registry.read_link(text).transpose();
        match named {
            _ if session.has_game && address.game == Some(session.id()) => {}
            Some(entry) => self.take_down(entry)?,
            None if address.links.is_empty() && session.has_game => {}
            None if address.links.is_empty() => self.resume()?,
            // A link stays in the address as it was written, and a bare address stays bare.
            None => {
                return match address.links.iter().find_map(read) {
                    Some(link) => link.map(|link| self.arrive(link)).map_err(Problem::Link),
                    None => self.resume(),
                };
            }
        }
        self.write_address();
        Ok(())
    }

    /// Opens a link. It is kept only once the visitor plays in it, or if it answers a move of theirs.
    fn arrive(&mut self, link: Link) {
        self.lay_out(link, false);
        let session = &mut *self.session;
        match session.games.continued_by(&session.entry).cloned() {
            Some(kept) if kept.stands_as(&session.entry) => {
                // The kept game has any moves that were undone.
                if let Ok(whole) = kept.open(session.registry) {
                    (session.link.side, session.seats) = (whole.side, whole.seats());
                    (session.link.game, session.entry, session.is_saved) = (whole.game, kept, true);
                    if whole.help && !session.link.help {
                        self.save();
                    }
                }
            }
            Some(answered) => {
                (session.entry, session.is_saved) = (answered, true);
                self.save();
            }
            None => session.entry.counted = session.entry.activity == Activity::Over,
        }
        self.effects.push(Effect::Mark(self.session.id()));
    }

    /// Opens the visitor's own game. Help that a link withheld returns once that game is no longer going.
    fn resume(&mut self) -> Result<(), Problem> {
        let settings = self.session.preferences.settings.clone();
        if let Some(entry) = self.session.games.to_resume(settings.as_deref()).cloned() {
            self.take_down(entry)?;
        } else {
            let link = self.session.registry.read_clean_link(&settings.unwrap_or_default());
            self.lay_out(link.map_err(Problem::Saved)?.unwrap_or_default(), true);
        }
        let entry = &self.session.entry;
        self.session.link.help |= entry.own && entry.activity != Activity::Going;
        Ok(())
    }

    /// Puts a kept game on the table.
    fn take_down(&mut self, entry: SavedGame) -> Result<(), Problem> {
        self.lay_out(entry.open(self.session.registry).map_err(Problem::Saved)?, entry.own);
        (self.session.entry, self.session.is_saved) = (entry, true);
        Ok(())
    }

    /// Puts a game on the table under a new name.
    pub(super) fn lay_out(&mut self, link: Link, own: bool) {
        let session = &mut *self.session;
        let id = session.ids.u32(..);
        (session.seats, session.link) = (link.seats(), link);
        session.entry = SavedGame { id, family: id, own, ..SavedGame::default() };
        (session.is_saved, session.has_game, session.problem) = (false, true, None);
        session.describe_game();
    }
}
