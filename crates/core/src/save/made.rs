//! Games that the visitor has written.

use super::{Label, Record, Topic, flag};
use crate::Rule;
use crate::notation::digits;
use crate::written::Rulebook;

/// A written game as it stands in the workshop, whether or not it is a rule yet.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct MadeGame {
    /// Which it is, however it changes.
    pub id: u32,
    /// Empty for a draft.
    pub name: String,
    /// The rule's text.
    pub rules: String,
    /// Its start, as it was typed.
    pub start: String,
    /// Whether the last move wins.
    pub rule: Rule,
}

/// Named games and drafts, last changed first.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct MadeGames(Vec<MadeGame>);

impl MadeGames {
    /// Past this many drafts, the oldest goes.
    pub const MOST_DRAFTS: usize = 20;
    /// Named games never go, so no more than this are taken.
    pub const MOST_NAMED: usize = 100;

    /// All of them.
    pub fn all(&self) -> &[MadeGame] {
        &self.0
    }

    /// Keeps a game in place of the one with its id or its name, and says whether there was room.
    pub fn keep(&mut self, game: MadeGame) -> bool {
        let is_named = |own: &MadeGame| !own.name.is_empty();
        let is_replaced =
            |own: &MadeGame| own.id == game.id || is_named(own) && own.name == game.name;
        if is_named(&game)
            && self.0.iter().filter(|own| is_named(own) && !is_replaced(own)).count()
                >= Self::MOST_NAMED
        {
            return false;
        }
        self.0.retain(|own| !is_replaced(own));
        self.0.insert(0, game);
        let mut drafts = 0;
        self.0.retain(|own| {
            drafts += usize::from(!is_named(own));
            is_named(own) || drafts <= Self::MOST_DRAFTS
        });
        true
    }

    /// Forgets one.
    pub fn remove(&mut self, id: u32) {
        self.0.retain(|own| own.id != id);
    }

    /// Where two differ under one id or name, both stay.
    fn add(&mut self, mut game: MadeGame) {
        let is_here = self.0.iter().any(|own| MadeGame { id: own.id, ..game.clone() } == *own);
        if !is_here && self.0.len() < 2 * (Self::MOST_DRAFTS + Self::MOST_NAMED) {
            while self.0.iter().any(|own| own.id == game.id) {
                game.id = game.id.wrapping_add(1);
            }
            self.0.push(game);
        }
    }

    pub(super) fn merge(&mut self, other: &Self) {
        other.0.iter().for_each(|game| self.add(game.clone()));
    }
}

impl Record for MadeGames {
    fn label(&self) -> Label {
        Label { name: "made", version: 3, topic: Topic::Games }
    }

    fn to_lines(&self) -> Vec<String> {
        let line = |game: &MadeGame| {
            let [name, rules, start] =
                [&game.name, &game.rules, &game.start].map(|text| Rulebook::encode(text));
            let rule = if game.rule == Rule::Misere { "misere" } else { "normal" };
            format!("made {} {name} {rules} {start} {rule}", game.id)
        };
        self.0.iter().map(line).collect()
    }

    fn take_line(&mut self, words: &[&str]) -> Option<()> {
        let ["made", id, name, rules, start, rule] = *words else { return None };
        let [name, rules, start] = [name, rules, start].map(|word| Rulebook::decode(word).ok());
        let rule = if flag(rule, "misere", "normal")? { Rule::Misere } else { Rule::Normal };
        self.add(MadeGame { id: digits(id)?, name: name?, rules: rules?, start: start?, rule });
        Some(())
    }
}
