//! A folder for each game: its listing and words, and any view and styles of its own.

mod chomp;
mod count;
pub mod counts;
mod fibonacci;
mod groups;
mod grundy;
mod hackenbush;
mod kayles;
mod lasker;
mod listing;
mod mixed;
mod moore;
mod nim;
mod northcott;
mod octal;
mod pyramid;
mod ring;
mod squares;
mod staircase;
mod strip;
mod take_set;
mod turtles;
mod up_to;
mod written;
mod wythoff;

pub use groups::{GROUPS, Group, all};
pub use listing::{Counts, Listing, NAMED_BY_BOARD};
pub use nim::Words as NimWords;
use nim_core::{Kind, Position, Registry};

use crate::lazy::lazy_value;
use crate::words::GameWords;

lazy_value! {
    part rules;
    /// Every game's rules. Whoever has them has every game's listing too.
    pub const ALL_RULES: Lazy<Registry> = Registry::ALL;
}

lazy_value! {
    part rules;
    const LISTING: Lazy<fn(&Kind) -> &'static Listing> = Listing::of;
}

/// The listing of any game that does not come with the front page, once it is here.
pub fn listing(kind: &Kind) -> Option<&'static Listing> {
    (!Registry::NIM.kinds().contains(&kind)).then(|| Some(LISTING.get()?(kind)))?
}

/// The words of a kind of game.
pub fn of_kind(kind: &Kind) -> &'static dyn GameWords {
    listing(kind).map_or(&nim::Words, |listing| listing.words)
}

pub fn of(position: &Position) -> &'static dyn GameWords {
    of_kind(position.kind())
}

/// `of_kind(kind).method(…)`, for what the front page says. It calls Nim's words directly, so that
/// the first download has only those that are used.
macro_rules! say {
    ($kind:expr, $method:ident($($argument:expr),*)) => {
        match $crate::games::listing($kind) {
            Some(game) => game.words.$method($($argument),*),
            None => $crate::words::GameWords::$method(&$crate::games::NimWords, $($argument),*),
        }
    };
}
pub(crate) use say;

/// The name of a position's game, with its own numbers.
pub fn name(position: &Position) -> String {
    let own = of(position).name(position);
    own.unwrap_or_else(|| Listing::of(position.kind()).title.text())
}

lazy_value! {
    part rules;
    const NAME: Lazy<fn(&Position) -> (String, bool)> =
        |position| (name(position), of(position).is_named_by_its_rule());
}

/// The same, unless that is Nim itself or a mix.
pub fn title(position: &Position) -> Option<String> {
    named(position).map(|(name, _)| name)
}

/// The title, unless the rule says the same.
pub fn title_before_rule(position: &Position) -> Option<String> {
    named(position).and_then(|(name, is_its_rule)| (!is_its_rule).then_some(name))
}

fn named(position: &Position) -> Option<(String, bool)> {
    let is_one_game = position.heaps().is_none_or(|heaps| heaps.sole_game().is_some());
    listing(position.kind()).filter(|_| is_one_game).and_then(|_| Some(NAME.get()?(position)))
}

#[cfg(test)]
mod tests;
