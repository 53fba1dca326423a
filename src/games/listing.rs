//! All that the app knows of one game.

use leptos::prelude::{AnyView, Callback, RwSignal};
use nim_core::Kind;

use super::{all, mixed, nim};
use crate::boards::View;
use crate::lazy::Lazy;
use crate::words::{GameWords, Msg, msg};

/// A game as a player meets it.
pub struct Listing {
    pub kind: &'static Kind,
    pub words: &'static dyn GameWords,
    /// Without one, it is drawn as heaps.
    pub view: Option<Lazy<&'static View>>,
    pub title: Msg,
    pub rules: Msg,
    /// Rows of `|` for a match, `!` for one being taken and `.` for a gap; `o` and `s` for coins,
    /// as capitals while they turn; `r` and `b` for counters, `_` for a square, `Q` for a queen,
    /// `#` and `X` for chocolate, `I` and `Y` for plants.
    pub picture: &'static [&'static str],
    pub counts: Option<Counts>,
    /// Ready games, as labels and links.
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
type Builder = fn(RwSignal<String>, Callback<String>) -> AnyView;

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
            picture: &[],
            counts,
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

    pub fn first_counts(&self) -> &'static str {
        self.counts.map_or("", |counts| counts.first)
    }

    pub fn takes_list(&self) -> bool {
        self.counts.is_some_and(|counts| counts.is_list)
    }
}
