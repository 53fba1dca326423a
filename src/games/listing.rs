//! All that the app knows of one game.

use leptos::prelude::{AnyView, Callback};
use nim_core::{Kind, Link, Registry};

use super::{all, mixed, nim};
use crate::boards::View;
use crate::erased::Memo;
use crate::lazy::Lazy;
use crate::words::{GameWords, Msg, msg};

/// The label of a preset that has no name but its pieces.
pub const NAMED_BY_BOARD: Msg = Msg("");

/// A game as a player meets it.
pub struct Listing {
    pub kind: &'static Kind,
    pub words: &'static dyn GameWords,
    /// Without one, it is drawn as heaps.
    pub view: Option<Lazy<&'static View>>,
    pub title: Msg,
    /// Its rule in one line.
    pub rules: Msg,
    /// Whether it is a famous start of a game that is listed elsewhere.
    pub is_variant: bool,
    /// The link that its card opens, if that is not the game's own start. The visitor can win it.
    pub start: &'static str,
    /// A link, of which the card shows the last move about to be made.
    pub picture: &'static str,
    /// A class for the heaps, if their pieces are not matches.
    pub look: &'static str,
    /// The label of the field that holds its pieces, if that is not the usual one.
    pub field: Option<Msg>,
    /// What that field's text means.
    pub form: Msg,
    pub counts: Option<Counts>,
    /// The label and the address of a screen where its rule can be changed.
    pub changed_at: Option<(Msg, &'static str)>,
    /// Ready starts, as labels and links. One that names no rule keeps the rule in force.
    pub presets: &'static [(Msg, &'static str)],
    /// The paragraphs of "How it works".
    pub how: &'static [Msg],
    /// What the explorer says where it has no period to show.
    pub no_period: Msg,
}

/// The field of a game that the player gives counts to.
#[derive(Clone, Copy)]
pub struct Counts {
    pub label: Msg,
    pub first: &'static str,
    /// Whether it takes several numbers, rather than one.
    pub is_list: bool,
    /// Whether digits are all that it needs. A phone's keypad for them has no point or separator.
    pub is_digits: bool,
    /// Some that are worth exploring.
    pub to_try: &'static [&'static str],
    pub builder: Option<Builder>,
}

/// Draws controls that write a field, given its text and the way to change it.
type Builder = fn(Memo<String>, Callback<String>) -> AnyView;

impl Counts {
    pub const fn number(label: Msg, first: &'static str) -> Self {
        Self { label, first, is_list: false, is_digits: true, to_try: &[], builder: None }
    }
}

impl Listing {
    /// What a game has unless it says otherwise.
    pub const fn new(kind: &'static Kind, words: &'static dyn GameWords) -> Self {
        let no_period = msg!("No period is proved for this game.");
        let (title, rules, view, counts) = (Msg(""), Msg(""), None, None);
        Self {
            kind,
            words,
            view,
            title,
            rules,
            is_variant: false,
            start: "",
            picture: "",
            look: "",
            field: None,
            form: msg!("The matches in each heap."),
            counts,
            changed_at: None,
            presets: &[],
            how: &[],
            no_period,
        }
    }

    pub fn of(kind: &Kind) -> &'static Self {
        all().find(|game| game.kind == kind).unwrap_or(&mixed::LISTING)
    }

    pub fn find(key: &str) -> &'static Self {
        all().find(|game| game.kind.key == key).unwrap_or(&nim::LISTING)
    }

    /// The game that its card opens.
    pub fn link(&self) -> Link {
        let own = format!("game={}", self.kind.example());
        let text = if self.start.is_empty() { &own } else { self.start };
        Registry::ALL.read_link(text).ok().flatten().unwrap_or_default()
    }

    /// What its card is called, with the numbers of the game that it opens.
    pub fn name(&self) -> String {
        let own = self.words.name(self.link().game.position()).filter(|_| !self.is_variant);
        own.unwrap_or_else(|| self.title.text())
    }

    pub fn first_counts(&self) -> &'static str {
        self.counts.map_or("", |counts| counts.first)
    }

    pub fn takes_list(&self) -> bool {
        self.counts.is_some_and(|counts| counts.is_list)
    }
}
