//! A game whose rule is written in its link.

mod view;

use nim_core::games::written::{self, Written};
use nim_core::notation::join;
use nim_core::written::{Rulebook, Step};
use nim_core::{Assessment, Cause, HeapId, Hint, Move, Played, Position, Rule};

use super::Listing;
use crate::words::advice::{ByValues, Theory};
use crate::words::misere::SearchWords;
use crate::words::{self, GameWords, Mover, msg, sentences, t, tn};

pub static LISTING: Listing = Listing {
    view: Some(view::VIEW),
    title: msg!("A written game"),
    rules: msg!("Any rule that fits in a few lines. In this one, take a smaller divisor."),
    start: "board=20&game=rule:1nyqc2pranyqc2ideebtg64ramqqgs3ramruxm2ltn5zhgkdofeqgszramqqdyido",
    picture: "board=12&game=rule:1nyqc2pranyqc2ideebtg64ramqqgs3ramruxm2ltn5zhgkdofeqgszramqqdyido&moves=A:8",
    field: Some(msg!(context = "of a written game", "Start")),
    form: msg!("The numbers of each heap, with | between heaps."),
    changed_at: Some((msg!("Change the rule"), "/make/")),
    how: &[msg!(
        "Nim has tried every way to play this rule. A heap’s value is the least number that no move from it reaches. \
         If the last move wins, leave the nim-sum of the values at 0."
    )],
    ..Listing::new(&written::KIND, &Words)
};

/// A link's own words must not crowd out the board.
const LONGEST_TITLE: usize = 60;
const LONGEST_RULE: usize = 240;
const HEAPS_LISTED: usize = 5;

struct Words;

fn cut(text: &str, most: usize) -> String {
    text.chars().take(most).chain(text.chars().nth(most).map(|_| '…')).collect()
}

/// What a move leaves, and from which heap if there is a choice.
fn told(game: &Written, mv: &Move, is_made: bool) -> Option<(String, Option<HeapId>)> {
    let Step { heap, leaves } = game.step(mv)?;
    let is_alone = game.piles().len() == if is_made { leaves.len() } else { 1 };
    Some((words::written::heaps(game.rules(), &leaves), (!is_alone).then_some(HeapId(heap))))
}

impl GameWords for Words {
    fn has_matches(&self) -> bool {
        false
    }

    fn name(&self, position: &Position) -> Option<String> {
        Some(cut(position.downcast::<Written>()?.rules().title()?, LONGEST_TITLE))
    }

    /// The comments after its title, or else its lines.
    fn move_rule(&self, code: &str) -> String {
        let text = Rulebook::decode(code).unwrap_or_default();
        let lines = text.lines().map(str::trim).filter(|line| !line.is_empty());
        let comments = lines.clone().skip(1).map_while(|line| line.strip_prefix('#'));
        match join(comments.map(str::trim), " ") {
            said if said.is_empty() || !text.trim_start().starts_with('#') => {
                let code =
                    join(lines.filter(|line| !line.starts_with('#')), "; ").replace("->", "→");
                t!("A move: {rule}.", rule = words::written::notation(&cut(&code, LONGEST_RULE)))
            }
            said => cut(&said, LONGEST_RULE),
        }
    }

    fn invitation(&self, _: &Position) -> String {
        t!("Choose a heap, then what to leave of it.")
    }

    fn played(&self, mover: Mover, played: &Played, now: &Position) -> String {
        let Some((left, heap)) = now.downcast().and_then(|game| told(game, &played.mv, true))
        else {
            return String::new();
        };
        match (mover, heap) {
            (Mover::You, None) => t!("You left {left}.", left),
            (Mover::You, Some(heap)) => t!("You turned heap {heap} into {left}.", heap, left),
            (Mover::Named(player), None) => t!("{player} left {left}.", player, left),
            (Mover::Named(player), Some(heap)) => {
                t!("{player} turned heap {heap} into {left}.", player, heap, left)
            }
        }
    }

    fn order(&self, position: &Position, mv: &Move) -> String {
        match position.downcast().and_then(|game| told(game, mv, false)) {
            Some((left, None)) => t!("Leave {left}.", left),
            Some((left, Some(heap))) => t!("Turn heap {heap} into {left}.", heap, left),
            None => String::new(),
        }
    }

    fn describe(&self, position: &Position) -> String {
        let Some(game) = position.downcast::<Written>() else { return String::new() };
        let each = game.piles().iter().enumerate().map(|(index, pile)| {
            t!(
                "Heap {heap} is {numbers}.",
                heap = HeapId(index),
                numbers = words::written::heaps(game.rules(), &[*pile])
            )
        });
        sentences(&Vec::from_iter(each))
    }

    fn summary(&self, position: &Position) -> String {
        position.downcast().map_or(String::new(), |game: &Written| match game.piles().len() {
            ..=HEAPS_LISTED => words::written::heaps(game.rules(), game.piles()),
            count => tn!("{count} heap", "{count} heaps", count),
        })
    }

    fn spell(&self, pieces: &str) -> String {
        let heap = |heap: &str| match heap.split_once(':') {
            Some((name, numbers)) if !name.starts_with(|c: char| c.is_ascii_digit()) => {
                format!("{name}({numbers})")
            }
            _ => heap.into(),
        };
        join(pieces.split(['/', '-']).map(heap), " | ").replace(':', ", ")
    }

    fn theory(&self) -> Option<&'static dyn Theory> {
        Some(&Words)
    }

    fn refusal(&self, cause: &Cause) -> Option<String> {
        cause.downcast().map(words::written::refusal)
    }
}

/// Values decide under the normal rule, and a search under misère.
fn by_rule(position: &Position) -> &'static dyn Theory {
    if position.rule() == Rule::Normal { &ByValues } else { &SearchWords }
}

impl Theory for Words {
    fn why(&self, position: &Position, assessment: &Assessment) -> String {
        by_rule(position).why(position, assessment)
    }

    fn clue(&self, position: &Position, hint: &Hint) -> String {
        by_rule(position).clue(position, hint)
    }

    fn parts(&self, position: &Position, assessment: &Assessment) -> String {
        by_rule(position).parts(position, assessment)
    }

    fn legend(&self, position: &Position) -> String {
        by_rule(position).legend(position)
    }

    fn headings(&self, _: &Position) -> Vec<String> {
        vec![t!("Heap"), t!("Value")]
    }
}
