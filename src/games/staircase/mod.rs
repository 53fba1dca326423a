mod view;

use nim_core::games::staircase::{self, Descent, Refusal, Staircase};
use nim_core::limits::MAX_HEAPS;
use nim_core::{Cause, Move, MoveShape, Played, Position, Target};

use super::Listing;
use crate::words::advice::Theory;
use crate::words::disguise::{self, Disguise, of_move};
use crate::words::{GameWords, Mover, all_of, msg, t, tn};

pub static LISTING: Listing = Listing {
    view: Some(view::VIEW),
    title: msg!("Staircase Nim"),
    rules: msg!("Take any number of coins down one step."),
    picture: "game=staircase&heaps=2-5-3&moves=B2",
    form: msg!("The coins on each step, from the lowest."),
    how: &[
        msg!(
            "Only steps 1, 3, 5 and so on count, and each is a Nim heap. Taking coins down from one \
             of them is taking them from its heap. Leave odd steps whose nim-sum is 0."
        ),
        msg!(
            "Coins that come down from an even step add to a heap, which Nim does not allow. It \
             does not help: take the same coins down once more, and the heap is as it was."
        ),
    ],
    ..Listing::new(&staircase::KIND, &Words)
};

static ODD_STEPS: Disguise = Disguise {
    secret: msg!("The odd steps are Nim heaps, and the even steps do not count."),
    headings: &[msg!(context = "of a staircase", "Step"), msg!("Coins")],
    is_numbered: true,
    look_at: |steps| t!("Look at step {steps}.", steps),
    changes: |from, to| t!("That changes an odd step’s heap from {from} to {to}.", from, to),
};

struct Words;

impl GameWords for Words {
    fn move_rule(&self, _: &str) -> String {
        t!("Take any number of coins down one step.")
    }

    fn invitation(&self, _: &Position) -> String {
        t!("Choose a step, then how many coins go down.")
    }

    fn prompt(&self, target: Target, _: MoveShape, _: bool) -> String {
        let step = target.one().map_or(0, |step| step.0 + 1);
        t!("Take how many down from step {step}?", step)
    }

    fn played(&self, mover: Mover, played: &Played, _: &Position) -> String {
        of_move(&played.mv, |Descent { step, count }| match mover {
            Mover::You => t!("You took {count} down from step {step}.", count, step = step + 1),
            Mover::Named(player) => {
                t!("{player} took {count} down from step {step}.", player, count, step = step + 1)
            }
        })
    }

    fn order(&self, _: &Position, mv: &Move) -> String {
        of_move(mv, |Descent { step, count }| {
            t!("Take {count} down from step {step}.", count, step = step + 1)
        })
    }

    fn point_at(&self, _: &Position, mv: &Move) -> String {
        of_move(mv, |Descent { step, .. }| (ODD_STEPS.look_at)((step + 1).to_string()))
    }

    fn has_matches(&self) -> bool {
        false
    }

    fn describe(&self, position: &Position) -> String {
        let coins = all_of(position.downcast().map(Staircase::steps).unwrap_or_default());
        t!("From the lowest up, the steps hold {coins}.", coins)
    }

    fn summary(&self, position: &Position) -> String {
        let count = position.downcast().map_or(0, |stairs: &Staircase| stairs.steps().len());
        disguise::summary(
            position,
            tn!(context = "of a staircase", "{count} step", "{count} steps", count),
        )
    }

    fn stuck(&self, _: &Position) -> Option<String> {
        Some(t!("The stairs are empty."))
    }

    fn theory(&self) -> Option<&'static dyn Theory> {
        Some(&ODD_STEPS)
    }

    fn refusal(&self, cause: &Cause) -> Option<String> {
        Some(match *cause.downcast()? {
            Refusal::TooManySteps(count) => tn!(
                "That is {count} step, and the most is {most}.",
                "That is {count} steps, and the most is {most}.",
                count,
                most = MAX_HEAPS
            ),
            Refusal::TooManyCoins(step) => {
                t!("Step {step} has too many coins; the most is 10,000.", step)
            }
            Refusal::NoSuchStep(step) => t!("There is no step {step}.", step),
            Refusal::NoCoins => t!("A move must take at least 1 coin down."),
            Refusal::TooFew { step, coins: 0 } => t!("Step {step} is empty.", step),
            Refusal::TooFew { step, coins } => {
                tn!(
                    "Step {step} has only {coins} coin.",
                    "Step {step} has only {coins} coins.",
                    coins,
                    step
                )
            }
        })
    }
}

/// A step's accessible name.
pub fn step(step: usize, coins: u32) -> String {
    tn!("Step {step}, {coins} coin", "Step {step}, {coins} coins", coins, step)
}
