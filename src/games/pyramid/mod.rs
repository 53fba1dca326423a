//! The pyramid: rows of strokes, drawn as the heaps are.

use nim_core::games::pyramid;
use nim_core::{Heap, HeapMove, Move, MoveShape, Played, Position, Rule, Target};

use super::Listing;
use crate::words::{GameWords, Mover, msg, t, tn};

pub static LISTING: Listing = Listing {
    title: msg!("The pyramid"),
    rules: msg!("Cross out any run of neighbouring strokes in one row."),
    picture: "game=pyramid&heaps=1-2-3-4&moves=D2@2",
    look: "strokes",
    form: msg!("The strokes in each row."),
    presets: &[
        (super::NAMED_BY_BOARD, "game=pyramid&heaps=1-2-3-4-5"),
        (super::NAMED_BY_BOARD, "game=pyramid&heaps=1-3-5-7"),
        (super::NAMED_BY_BOARD, "game=pyramid&heaps=3-5-7"),
    ],
    how: &[
        msg!(
            "This is Nim, with each unbroken run of strokes as a heap. Leave runs whose nim-sum is 0. \
             Crossing out from the middle makes two runs, which never helps someone who is losing."
        ),
        msg!(
            "If the last stroke loses, play the same until you can leave an odd number of single strokes."
        ),
    ],
    no_period: msg!("A row’s value is its length, so the values never repeat."),
    ..Listing::new(&pyramid::KIND, &Words)
};

struct Words;

/// "stroke 2 of row B", or "strokes 2 to 4 of row B".
fn strokes(mv: &Move, size: u32) -> String {
    let Ok(mv) = mv.read::<HeapMove>() else { return String::new() };
    let (first, row) = (mv.left_of(size) + 1, mv.heap());
    match mv.count() {
        1 => t!(context = "what is crossed out", "stroke {first} of row {row}", first, row),
        count => t!(
            context = "what is crossed out",
            "strokes {first} to {last} of row {row}",
            first,
            last = first + count - 1,
            row
        ),
    }
}

impl GameWords for Words {
    fn has_matches(&self) -> bool {
        false
    }

    fn move_rule(&self, _: &str) -> String {
        t!("Cross out neighbours in one row.")
    }

    fn goal(&self, position: &Position) -> String {
        match position.rule() {
            Rule::Normal => t!("The last stroke wins."),
            Rule::Misere => t!("The last stroke loses."),
        }
    }

    fn invitation(&self, _: &Position) -> String {
        t!("Draw through some strokes, or choose a row.")
    }

    fn prompt(&self, target: Target, _: MoveShape, _: bool) -> String {
        target.one().map(|row| t!("Cross out which strokes of row {row}?", row)).unwrap_or_default()
    }

    fn played(&self, mover: Mover, played: &Played, _: &Position) -> String {
        let strokes = strokes(&played.mv, played.size_before);
        match mover {
            Mover::You => t!("You crossed out {strokes}.", strokes),
            Mover::Named(player) => t!("{player} crossed out {strokes}.", player, strokes),
        }
    }

    fn order(&self, position: &Position, mv: &Move) -> String {
        let row = || position.heaps()?.named(position.target_of(mv).one()?);
        t!("Cross out {strokes}.", strokes = strokes(mv, row().map_or(0, |row| row.size)))
    }

    fn holds(&self, Heap { id, size, .. }: Heap) -> String {
        tn!("Row {id} has {size} stroke.", "Row {id} has {size} strokes.", size, id)
    }

    fn stuck(&self, _: &Position) -> Option<String> {
        Some(t!("Every stroke is crossed out."))
    }
}
