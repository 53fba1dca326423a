//! Counting to 21.

mod view;

use std::ops::RangeInclusive;

use nim_core::games::count::{self, Count, SaysTooMany};
use nim_core::notation::parse_number;
use nim_core::{Assessment, Cause, Hint, Move, MoveShape, Played, Position, Rule, Target};

use super::{Counts, Listing};
use crate::words::advice::Theory;
use crate::words::{GameWords, Mover, all_of, msg, sentences, t, tn};

pub static LISTING: Listing = Listing {
    view: Some(view::VIEW),
    title: msg!("Counting"),
    rules: msg!("Say the next 1, 2 or 3 numbers, and be the one to say 21."),
    picture: "game=count:3&heaps=21&moves=A3.A3.A3",
    counts: Some(Counts::number(msg!("Most to say at once"), "3")),
    field: Some(msg!("Count to")),
    form: msg!("The last number."),
    presets: &[
        (msg!("21 wins"), "game=count:3&heaps=21&rule=normal"),
        (msg!("21 loses"), "game=count:3&heaps=21&rule=misere"),
        (msg!("31 by sixes"), "game=count:6&heaps=31&rule=normal"),
        (msg!("100 by tens"), "game=count:10&heaps=100&rule=normal"),
    ],
    how: &[
        msg!(
            "Whatever one side says, the other can make it up to one more than the most. So count \
             back from the last number in such steps: to 21 by threes, the safe numbers are 21, 17, \
             13, 9, 5 and 1. Stop on one, and you can stop on all the rest."
        ),
        msg!("If the last number loses, count back from the one before it."),
    ],
    ..Listing::new(&count::KIND, &Words)
};

const SAFE_LISTED: usize = 4;

struct Words;

fn of<T: Default>(position: &Position, read: impl FnOnce(&Count) -> T) -> T {
    position.downcast().map(read).unwrap_or_default()
}

/// The safe numbers that are still to come.
fn safe_ahead(count: &Count) -> impl Iterator<Item = u32> {
    (count.said() + 1..=count.target()).filter(|&number| count.is_safe(number))
}

fn numbers(said: RangeInclusive<u32>) -> String {
    match said.clone().count() {
        ..=3 => all_of(&Vec::from_iter(said)),
        _ => t!(
            context = "a run of numbers",
            "{first} to {last}",
            first = *said.start(),
            last = *said.end()
        ),
    }
}

impl GameWords for Words {
    fn name(&self, position: &Position) -> Option<String> {
        Some(t!("Counting to {target}", target = position.downcast().map(Count::target)?))
    }

    fn has_matches(&self) -> bool {
        false
    }

    fn move_rule(&self, step: &str) -> String {
        let most = parse_number(step).unwrap_or(1);
        tn!("Say the next {most} number.", "Say up to {most} more numbers.", most)
    }

    fn goal(&self, position: &Position) -> String {
        let target = of(position, Count::target);
        match position.rule() {
            Rule::Normal => t!("Say {target} to win.", target),
            Rule::Misere => t!("Whoever says {target} loses.", target),
        }
    }

    fn rule_names(&self) -> [String; 2] {
        [t!("Last number wins"), t!("Last number loses")]
    }

    fn invitation(&self, _: &Position) -> String {
        t!("Choose the number to stop on.")
    }

    fn prompt(&self, _: Target, _: MoveShape, _: bool) -> String {
        t!("Say how many more numbers?")
    }

    fn played(&self, mover: Mover, played: &Played, now: &Position) -> String {
        let Some(numbers) = of(now, |count| count.numbers_of(played)).map(numbers) else {
            return String::new();
        };
        match mover {
            Mover::You => t!("You said {numbers}.", numbers),
            Mover::Named(player) => t!("{player} said {numbers}.", player, numbers),
        }
    }

    fn order(&self, position: &Position, mv: &Move) -> String {
        let said = of(position, |count| Some(count.numbers(mv.read().ok()?)));
        said.map(|said| t!("Say {numbers}.", numbers = numbers(said))).unwrap_or_default()
    }

    fn describe(&self, position: &Position) -> String {
        let (said, target) = of(position, |count| (count.said(), count.target()));
        t!("The count stands at {said}, of {target}.", said, target)
    }

    fn summary(&self, position: &Position) -> String {
        let left = of(position, |count| count.target() - count.said());
        tn!("{left} number to say", "{left} numbers to say", left)
    }

    fn point_at(&self, _: &Position, _: &Move) -> String {
        String::new()
    }

    fn stuck(&self, _: &Position) -> Option<String> {
        Some(String::new())
    }

    fn theory(&self) -> Option<&'static dyn Theory> {
        Some(&Words)
    }

    fn refusal(&self, cause: &Cause) -> Option<String> {
        let &SaysTooMany(most) = cause.downcast()?;
        Some(tn!(
            "This move may say only {most} number.",
            "This move may say at most {most} numbers.",
            most
        ))
    }
}

impl Theory for Words {
    fn why(&self, position: &Position, _: &Assessment) -> String {
        of(position, |count| match (count.said(), safe_ahead(count).next()) {
            (said, Some(safe)) if !count.is_safe(said) => {
                t!("The next safe number, {safe}, is within reach.", safe)
            }
            (_, Some(safe)) => t!("The next safe number, {safe}, is just out of reach.", safe),
            (_, None) => t!("Only the last number is left."),
        })
    }

    fn no_win(&self, position: &Position, assessment: &Assessment) -> String {
        sentences(&[self.legend(position), self.why(position, assessment)])
    }

    fn clue(&self, position: &Position, _: &Hint) -> String {
        sentences(&[self.legend(position), t!("Stop on one of them.")])
    }

    fn working(&self, _: &Position, _: &Hint) -> String {
        t!("That is a safe number, and whatever comes next, you can reach the following one.")
    }

    fn legend(&self, position: &Position) -> String {
        let last = of(position, Count::target) - u32::from(position.rule() == Rule::Misere);
        let stride = of(position, Count::step) + 1;
        t!("The safe numbers count back from {last} in steps of {stride}.", last, stride)
    }

    fn parts(&self, position: &Position, _: &Assessment) -> String {
        let safe = of(position, |count| Vec::from_iter(safe_ahead(count).take(SAFE_LISTED)));
        let listed = (!safe.is_empty()).then(|| t!("Still to come: {safe}.", safe = all_of(&safe)));
        listed.unwrap_or_default()
    }
}

/// A number's accessible name.
fn number(number: u32, is_said: bool, is_in_reach: bool, is_safe: bool) -> String {
    let name = match () {
        () if is_said => t!("{number}, said", number),
        () if is_in_reach => t!("Count to {number}", number),
        () => number.to_string(),
    };
    if is_safe { t!("{name}, a safe number", name) } else { name }
}
