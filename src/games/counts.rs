//! Reads a game's counts, typed as numbers or as the game itself words them: "2, 5 or 7".
//!
//! The words come from the catalogue, so this holds in any language.

use nim_core::notation::{NameError, join, parse_number};
use nim_core::{HeapGame, HeapSum, Position, Registry, Rule};

use super::Listing;
use crate::words::{all_of, any_of, play};

/// The name in a link of any listed game, with these counts if it takes any.
pub fn read(game: &Listing, typed: &str) -> Result<String, NameError> {
    match game.counts {
        None => Ok(game.kind.key.into()),
        Some(_) if game.kind.mixes() => Ok(heap_game(game, typed)?.to_string()),
        Some(_) => Ok(format!("{}:{}", game.kind.key, parse_number(typed)?)),
    }
}

/// A listed game that is played heap by heap, with these counts if it takes any.
pub fn heap_game(game: &Listing, typed: &str) -> Result<HeapGame, NameError> {
    if game.counts.is_none() {
        return Registry::ALL.heap_game(game.kind.key);
    }
    let with = |counts: &str| Registry::ALL.heap_game(&format!("{}:{counts}", game.kind.key));
    let mut counts = typed.to_owned();
    let mut numbers: Vec<_> =
        typed.split(|c: char| !c.is_ascii_digit()).filter(|run| !run.is_empty()).collect();
    if game.takes_list() {
        for pair in [any_of(&[0u32, 0]), all_of(&[0u32, 0])] {
            let joint = pair.trim_matches(['0', ' ', '\u{2068}', '\u{2069}']);
            counts = without_word(&counts.to_ascii_lowercase(), joint);
        }
    } else {
        numbers = numbers.pop().into_iter().collect();
    }
    with(&counts).or_else(|error| {
        with(&join(numbers, " ")).ok().filter(|meant| is_quoted(meant, typed)).ok_or(error)
    })
}

/// The text with a space for the word, wherever that is no part of a longer one.
fn without_word(mut text: &str, word: &str) -> String {
    let is_letter = |c: char| c.is_ascii_alphabetic();
    let mut kept = String::new();
    while let Some((before, after)) = text.split_once(word).filter(|_| !word.is_empty()) {
        kept += before;
        kept += if kept.ends_with(is_letter) || after.starts_with(is_letter) { word } else { " " };
        text = after;
    }
    kept + text
}

/// Whether the text is a piece of the rule that this game shows above its board.
fn is_quoted(game: &HeapGame, typed: &str) -> bool {
    let plain = |text: &str| text.replace([' ', '\u{2068}', '\u{2069}'], "").to_ascii_lowercase();
    let Ok(start) = HeapSum::new(&game.default_heaps(), std::slice::from_ref(game), Rule::Normal)
    else {
        return false;
    };
    plain(&play::rule(&Position::new(start))).contains(&plain(typed))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn named(key: &str, typed: &str) -> Option<String> {
        heap_game(Listing::find(key), typed).ok().map(|game| game.to_string())
    }

    #[test]
    fn counts_are_read_as_the_game_words_them() {
        let sets =
            ["2 5 7", "2, 5 or 7", "7,2 OR 5", "2, 5, and 7", "2or5or7", "Take 2, 5 or 7 matches."];
        for typed in sets {
            assert_eq!(named("take", typed).as_deref(), Some("take:2-5-7"), "{typed}");
        }
        for typed in ["2", "1 or 2", "take 1 or 2 matches"] {
            assert_eq!(named("upto", typed).as_deref(), Some("upto:2"), "{typed}");
        }
        assert_eq!(named("upto", "1 to 30").as_deref(), Some("upto:30"));
    }

    #[test]
    fn other_words_never_become_another_game() {
        for typed in ["1 to 3", "2.5", "2 or -5", "1,000", "2 or four", "2 nor 5", "or", ""] {
            assert_eq!(named("take", typed), None, "{typed}");
        }
        for typed in ["2 to 5", "1 or 3", "2.5", "-3", "1 3"] {
            assert_eq!(named("upto", typed), None, "{typed}");
        }
    }
}
