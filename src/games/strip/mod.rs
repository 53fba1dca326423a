//! Nimble and Silver Dollar.

mod view;

use nim_core::games::strip::{self, Refusal, Slide, Sliding, Strip};
use nim_core::limits::MAX_PLACES;
use nim_core::{Cause, Move, Played, Position};

use super::Listing;
use crate::words::advice::Theory;
use crate::words::disguise::{self, Disguise, of_move};
use crate::words::{GameWords, Mover, all_of, msg, t, tn};

pub static NIMBLE: Listing = Listing {
    view: Some(view::VIEW),
    title: msg!("Nimble"),
    rules: msg!("Slide a coin left, over or onto others."),
    picture: "game=nimble&board=1-3-5&moves=5-2",
    form: msg!("The squares that have a coin."),
    how: &[msg!(
        "A coin on square 5 can go to 4, 3, 2, 1 or 0, just as a heap of 5 matches can be cut to \
         any smaller size. No coin is ever in another’s way. So this is Nim, with a heap for each \
         coin: leave squares whose nim-sum is 0."
    )],
    ..Listing::new(&strip::NIMBLE, &Words(Sliding::Freely))
};

pub static SILVER: Listing = Listing {
    view: Some(view::VIEW),
    title: msg!("Silver Dollar"),
    rules: msg!("Slide a coin left, never over or onto another."),
    start: "game=silver&board=2-5-6-10",
    picture: "game=silver&board=0-1-5&moves=5-3",
    form: msg!("The squares that have a coin."),
    how: &[
        msg!(
            "Pair the coins from the right. The empty squares inside each pair are a Nim heap. If \
             one coin is left over, its heap is the squares between it and the edge. Leave gaps \
             whose nim-sum is 0."
        ),
        msg!(
            "Sliding the left coin of a pair widens its gap, which Nim does not allow. It does not \
             help: slide the right coin just as far, and the gap is as it was."
        ),
    ],
    ..Listing::new(&strip::SILVER, &Words(Sliding::InOrder))
};

static SQUARES: Disguise = Disguise {
    secret: msg!("Each coin is a Nim heap, as large as the number of its square."),
    headings: &[msg!("Coin"), msg!("Square")],
    is_numbered: false,
    look_at: |coins| t!("Look at coin {coins}.", coins),
    changes: |from, to| t!("That cuts its heap from {from} to {to}.", from, to),
};

static GAPS: Disguise = Disguise {
    secret: msg!("Pair the coins from the right: the gap inside each pair is a Nim heap."),
    headings: &[msg!("Gap"), msg!("Size")],
    is_numbered: false,
    look_at: |gaps| t!("Look at gap {gaps}.", gaps),
    changes: |from, to| t!("That changes the gap from {from} to {to}.", from, to),
};

struct Words(Sliding);

impl GameWords for Words {
    fn move_rule(&self, _: &str) -> String {
        match self.0 {
            Sliding::Freely => t!("Slide a coin left, over or onto others."),
            Sliding::InOrder => t!("Slide a coin left, never over or onto another."),
        }
    }

    fn invitation(&self, _: &Position) -> String {
        t!("Choose a coin, then a square to its left.")
    }

    fn played(&self, mover: Mover, played: &Played, _: &Position) -> String {
        of_move(&played.mv, |Slide { from, to }| match mover {
            Mover::You => t!("You slid a coin from {from} to {to}.", from, to),
            Mover::Named(player) => {
                t!("{player} slid a coin from {from} to {to}.", player, from, to)
            }
        })
    }

    fn order(&self, _: &Position, mv: &Move) -> String {
        of_move(mv, |Slide { from, to }| t!("Slide a coin from {from} to {to}.", from, to))
    }

    fn point_at(&self, _: &Position, mv: &Move) -> String {
        of_move(mv, |Slide { from, .. }| t!("Look at the coin on square {from}.", from))
    }

    fn has_matches(&self) -> bool {
        false
    }

    fn describe(&self, position: &Position) -> String {
        let mut squares = position.downcast().map(Strip::coins).unwrap_or_default().to_vec();
        squares.sort_unstable();
        tn!(
            "The coin is on square {squares}.",
            "The coins are on squares {squares}.",
            count = squares.len(),
            squares = all_of(&squares)
        )
    }

    fn summary(&self, position: &Position) -> String {
        let count = position.downcast().map_or(0, |strip: &Strip| strip.coins().len());
        disguise::summary(position, tn!("{count} coin", "{count} coins", count))
    }

    fn stuck(&self, _: &Position) -> Option<String> {
        Some(t!("No coin can slide any further."))
    }

    fn theory(&self) -> Option<&'static dyn Theory> {
        Some(if self.0 == Sliding::Freely { &SQUARES } else { &GAPS })
    }

    fn refusal(&self, cause: &Cause) -> Option<String> {
        Some(match *cause.downcast()? {
            Refusal::OffStrip => {
                t!(
                    "A coin is off the strip, whose squares run from 0 to {last}.",
                    last = MAX_PLACES - 1
                )
            }
            Refusal::TooManyCoins(count) => too_many_coins(count),
            Refusal::SharedSquare(square) => {
                t!(
                    "Two coins are on square {square}, and in this game a square holds only one.",
                    square
                )
            }
            Refusal::NoCoin(square) => t!("There is no coin on square {square}.", square),
            Refusal::NotLeft => t!("A coin must slide to the left."),
            Refusal::Blocked(square) => t!("The coin on square {square} is in the way.", square),
        })
    }
}

pub fn too_many_coins(count: usize) -> String {
    tn!(
        "That is {count} coin, and the most is {most}.",
        "That is {count} coins, and the most is {most}.",
        count,
        most = MAX_PLACES
    )
}

/// A square's accessible name.
pub fn square(square: u32, coins: usize, is_reachable: bool) -> String {
    match coins {
        _ if is_reachable => t!("Slide to square {square}", square),
        0 => t!("Square {square}, empty", square),
        _ => tn!("Square {square}, {coins} coin", "Square {square}, {coins} coins", coins, square),
    }
}
