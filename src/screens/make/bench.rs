//! What is on the workbench, and how it is kept.

use leptos::prelude::*;
use nim_core::games::written::Written;
use nim_core::notation::LinkError;
use nim_core::save::MadeGame;
use nim_core::written::{Analysis, Pile, RuleError, Rulebook};
use nim_core::{Registry, Rule, Start};

use crate::editor::choices::Choice;
use crate::erased::{Memo, memo};
use crate::platform::{address, entropy};
use crate::state::made;
use crate::words::written::spaced;

#[derive(Clone, Copy, PartialEq)]
pub enum Field {
    Rules,
    Start,
}

/// A rule and a start that can be asked about.
#[derive(Clone, PartialEq)]
pub struct Subject {
    pub rules: Rulebook,
    pub piles: Vec<Pile>,
    pub rule: Rule,
}

impl Subject {
    /// A fresh one, that is quick on heaps up to these.
    pub fn analysis(&self, largest: &[Pile]) -> Analysis {
        Analysis::new(&self.rules, self.rule, largest)
    }

    pub fn link(&self) -> Start {
        Written::start_of(&self.rules, &self.piles, self.rule)
    }
}

#[derive(Clone, Copy)]
pub struct Bench {
    pub rules: RwSignal<String>,
    pub start: RwSignal<String>,
    pub rule: RwSignal<Rule>,
    pub name: RwSignal<String>,
    pub read: Memo<Result<Subject, (Field, RuleError)>>,
    /// The subject whose slow work has been stopped.
    stopped: RwSignal<Option<Subject>>,
    /// The draft that changes are kept as.
    id: StoredValue<u32>,
}

impl Bench {
    /// With the game of a link, or else the last one that was worked on.
    pub fn open(link: &str) -> Result<Self, LinkError> {
        let (rules, start, rule, name, stopped, id) = Default::default();
        let (rules, start, rule): (RwSignal<String>, RwSignal<String>, RwSignal<Rule>) =
            (rules, start, rule);
        let book = memo(move || rules.read().parse::<Rulebook>());
        let read = memo(move || {
            let rules = book.get().map_err(|refusal| (Field::Rules, refusal))?;
            let piles =
                rules.read_start(&start.read()).map_err(|refusal| (Field::Start, refusal))?;
            Ok(Subject { rules, piles, rule: rule.get() })
        });
        let bench = Self { rules, start, rule, name, read, stopped, id };
        let linked = Registry::ALL.read_link(link)?.and_then(|link| {
            let (position, game) =
                (link.game.position(), link.game.position().downcast::<Written>()?);
            let (rules, start) = (game.rules().text().into(), spaced(game.rules(), game.piles()));
            Some(MadeGame { rules, start, rule: position.rule(), ..MadeGame::default() })
                .filter(|_| link.help)
        });
        bench.lay_out(
            linked
                .or_else(|| untrack(made::all).all().first().cloned())
                .unwrap_or_else(|| Choice::default().game()),
        );
        Ok(bench)
    }

    fn lay_out(self, MadeGame { id, name, rules, start, rule }: MadeGame) {
        // A named game stays as it was saved, and what has not been kept has no id.
        self.id.set_value(if name.is_empty() && id > 0 { id } else { fresh_id() });
        self.name.set(name);
        self.rules.set(rules);
        self.start.set(start);
        self.rule.set(rule);
    }

    /// Puts another game on the bench. What was there stays among the drafts.
    pub fn take_up(self, game: MadeGame) {
        self.lay_out(game);
        if let Ok(subject) = self.read.get_untracked() {
            address::replace(format!("/make/{}", subject.link()));
        }
    }

    pub fn subject(self) -> Option<Subject> {
        self.read.get().ok()
    }

    pub fn move_to(self, piles: &[Pile]) {
        if let Some(subject) = untrack(|| self.subject()) {
            self.start.set(spaced(&subject.rules, piles));
            self.keep_draft();
        }
    }

    fn game(self, name: String) -> MadeGame {
        untrack(|| MadeGame {
            id: self.id.get_value(),
            name,
            rules: self.rules.get(),
            start: self.start.get(),
            rule: self.rule.get(),
        })
    }

    pub fn keep_draft(self) {
        made::keep(self.game(String::new()));
        address::replace("/make".into());
    }

    /// Says whether there was room.
    pub fn keep_as(self, name: String) -> bool {
        let is_kept = made::keep(self.game(name));
        if is_kept {
            self.id.set_value(fresh_id());
            address::replace("/make".into());
        }
        is_kept
    }

    pub fn is_stopped(self) -> Signal<bool> {
        Signal::derive(move || {
            self.stopped.read().is_some() && *self.stopped.read() == self.subject()
        })
    }

    pub fn stop(self, is_stopped: bool) {
        self.stopped.set(untrack(|| self.subject()).filter(|_| is_stopped));
    }
}

fn fresh_id() -> u32 {
    entropy::rng().u32(1..1_000_000_000)
}
