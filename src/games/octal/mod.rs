mod builder;

use nim_core::games::octal;
use nim_core::limits::MAX_OCTAL_DIGITS;
use nim_core::{Cause, MoveShape, OctalCode, OctalError, Position, Target};

use super::{Counts, Listing};
use crate::words::{GameWords, any_of, errors, heaps, msg, sentences, t};

pub static LISTING: Listing = Listing {
    title: msg!("Octal games"),
    rules: msg!("A code says what each take may leave of its row."),
    picture: "game=octal:0.137&heaps=6-9&moves=B3@3",
    counts: Some(Counts {
        // A short period, a long one, a late one, and a game that has none known.
        to_try: &["0.07", "0.16", "0.354", "0.6"],
        is_digits: false,
        builder: Some(builder::boxes),
        ..Counts::number(msg!("Octal code"), "0.137")
    }),
    presets: &[
        (msg!("Dawson’s chess"), "heaps=9-12&game=octal:0.137"),
        (msg!("Dawson’s Kayles"), "heaps=9-12&game=octal:0.07"),
    ],
    how: &[
        msg!(
            "The first digit after the point is for taking 1 match, the second for taking 2, and so on. \
              A digit adds up what that take may leave of its row: 1 for nothing, 2 for one row, 4 for two."
        ),
        msg!(
            "A row’s value is the least number that no move from it reaches, where two rows count as \
              the nim-sum of their values. Leave the nim-sum of all the rows at 0."
        ),
    ],
    ..Listing::new(&octal::KIND, &Words)
};

struct Words;

/// The rule of a code, with a sentence for each different digit.
pub fn rule(code: OctalCode) -> String {
    let (mut said, mut seen) = (Vec::new(), vec![0]);
    for &digit in code.digits() {
        if !seen.contains(&digit) {
            seen.push(digit);
            let counts: Vec<_> =
                (1..=code.most_taken()).filter(|&count| code.digit(count) == digit).collect();
            let say = if said.is_empty() { first_way } else { other_way };
            said.push(say(digit, &any_of(&counts)));
        }
    }
    if code.digit(0) > 0 {
        said.push(if said.is_empty() {
            t!("Split a heap in two.")
        } else {
            t!("Or split a heap in two.")
        });
    }
    sentences(&said)
}

fn first_way(digit: u8, counts: &str) -> String {
    match digit {
        1 => t!("Take a whole heap of {counts}.", counts),
        2 => t!("Take {counts} from an end, leaving some.", counts),
        3 => t!("Take {counts} from an end.", counts),
        4 => t!("Take {counts} from the middle.", counts),
        5 => t!("Take {counts} from the middle, or as a whole heap.", counts),
        6 => t!("Take {counts} from anywhere, leaving some.", counts),
        _ => t!("Take {counts} from anywhere.", counts),
    }
}

fn other_way(digit: u8, counts: &str) -> String {
    match digit {
        1 => t!("Or a whole heap of {counts}.", counts),
        2 => t!("Or {counts} from an end, leaving some.", counts),
        3 => t!("Or {counts} from an end.", counts),
        4 => t!("Or {counts} from the middle.", counts),
        5 => t!("Or {counts} from the middle, or as a whole heap.", counts),
        6 => t!("Or {counts} from anywhere, leaving some.", counts),
        _ => t!("Or {counts} from anywhere.", counts),
    }
}

/// Why text is not a code.
pub fn refusal(error: &OctalError) -> String {
    match error {
        OctalError::Unreadable(text) => {
            t!("{text} is not an octal code; write one such as 0.137.", text = errors::quoted(text))
        }
        OctalError::Digit(digit) => {
            t!("An octal code has no digit {digit}; its digits run from 0 to 7.", digit)
        }
        OctalError::TooLong => {
            t!("The code has too many digits; the most is {most}.", most = MAX_OCTAL_DIGITS)
        }
        _ => t!("The code allows no move; it needs a digit from 1 to 7."),
    }
}

impl GameWords for Words {
    fn name(&self, position: &Position) -> Option<String> {
        Some(t!("Octal game {code}", code = position.start().parameter()))
    }

    fn move_rule(&self, code: &str) -> String {
        code.parse().map(rule).unwrap_or_default()
    }

    /// Unlike Kayles, it may have no take from an end.
    fn prompt(&self, target: Target, shape: MoveShape, is_small: bool) -> String {
        match (target, shape) {
            (Target::One(heap), MoveShape::PLACE) if is_small => {
                t!("Pick matches that touch in heap {heap}.", heap)
            }
            _ => heaps::prompt(target, shape, is_small),
        }
    }

    fn refusal(&self, cause: &Cause) -> Option<String> {
        cause.downcast().map(refusal)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_code_is_put_into_words() {
        let cases = [
            ("0.137", "Take a whole heap of 1. Or 2 from an end. Or 3 from anywhere."),
            ("0.07", "Take 2 from anywhere."),
            ("4.3", "Take 1 from an end. Or split a heap in two."),
            ("0.3033", "Take 1, 3 or 4 from an end."),
            ("0.464", "Take 1 or 3 from the middle. Or 2 from anywhere, leaving some."),
        ];
        for (code, said) in cases {
            assert_eq!(Words.move_rule(code), said);
        }
    }
}
