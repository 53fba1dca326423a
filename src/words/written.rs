//! Written games: their heaps, and why a rule has no answer.

use nim_core::limits::{
    MAX_HEAPS, MAX_RULE_CHARS, MAX_RULE_DEPTH, MAX_RULE_LINES, MAX_RULE_NUMBERS,
};
use nim_core::written::{Pile, Place, Problem, RuleError, Rulebook};

use super::{any_of, errors, sentences, t};

/// Notation runs from the left, whatever sentence it stands in.
pub fn notation(text: &str) -> String {
    if crate::platform::page::is_right_to_left() {
        format!("\u{2066}{text}\u{2069}")
    } else {
        text.into()
    }
}

/// Heaps as a field shows them: `7, 11` or `row(2) | row(5)`.
pub fn spaced(rules: &Rulebook, piles: &[Pile]) -> String {
    rules.write(piles).replace(',', ", ").replace('|', " | ")
}

pub fn heaps(rules: &Rulebook, piles: &[Pile]) -> String {
    notation(&spaced(rules, piles))
}

fn wanted(token: &str) -> String {
    match token {
        "number" => t!(context = "what is expected", "a number"),
        "name" => t!(context = "what is expected", "a name"),
        "end" => t!(context = "what is expected", "the end of the line"),
        "a-z" => t!(context = "what is expected", "a name in the letters a to z"),
        symbol => t!("“{text}”", text = notation(symbol)),
    }
}

pub fn problem(problem: &Problem) -> String {
    match problem {
        Problem::TooLong => {
            t!("The text is too long; the most is {most} characters.", most = MAX_RULE_CHARS)
        }
        Problem::TooManyLines => {
            t!("There are too many lines; the most is {most}.", most = MAX_RULE_LINES)
        }
        Problem::TooDeep => t!("Brackets may go at most {most} deep.", most = MAX_RULE_DEPTH),
        Problem::Expected(tokens) => {
            t!(
                "Nim expected {wanted} here.",
                wanted = any_of(&Vec::from_iter(tokens.iter().map(|it| wanted(it))))
            )
        }
        Problem::UnknownName(name) => {
            t!("The name {name} is not known here.", name = errors::quoted(name))
        }
        Problem::Arguments(name) => {
            t!("{name} takes a different count of numbers.", name = errors::quoted(name))
        }
        Problem::NamedTwice(name) => {
            t!("{name} names two numbers; give each its own name.", name = errors::quoted(name))
        }
        Problem::TooManyNumbers => {
            t!("A heap has at most {most} numbers.", most = MAX_RULE_NUMBERS)
        }
        Problem::NeedsCondition => {
            t!("Nim expected a condition here, such as {example}.", example = notation("n > 0"))
        }
        Problem::NeedsNumber => t!("Nim expected a number here, and this is a condition."),
        Problem::NoValue => t!("This has no value, as it divides by 0 or the like."),
        Problem::NoMoveLine => t!(
            "No line gives a move. Write one, such as {example}.",
            example = notation("n -> n - 1")
        ),
        Problem::Damaged => t!("Its rule is damaged; part of the link may be missing."),
        Problem::Newer => t!("Its rule is newer than this page; reload to update."),
        Problem::Number(error) => errors::number(error),
        Problem::TooManyHeaps => t!("A start has at most {most} heaps.", most = MAX_HEAPS),
        Problem::NoLineFits(heap, example) => {
            t!(
                "No line fits {heap}. Write a start such as {example}.",
                heap = errors::quoted(heap),
                example = notation(example)
            )
        }
        Problem::TooLarge(None) => t!("A number grew too large."),
        Problem::TooLarge(Some(heap)) => {
            t!("A number grew too large, in a move from {heap}.", heap = notation(heap))
        }
        Problem::Circle(heaps) => {
            t!("The game can go round in circles: {circle}.", circle = notation(&heaps.join(" → ")))
        }
        Problem::TooManyMoves(heap) => t!(
            "The moves from {heap} are past the limit of what Nim can try.",
            heap = notation(heap)
        ),
        Problem::NoEnd(count, heap) => {
            t!(
                "No end was found within the limit. Positions tried: {count}, as far as {heap}.",
                count,
                heap = notation(heap)
            )
        }
        Problem::TooMuchWork(count, heap) => {
            t!(
                "The search reached its limit of steps. Positions tried: {count}, as far as {heap}.",
                count,
                heap = notation(heap)
            )
        }
    }
}

pub fn refusal(RuleError { place, problem: cause }: &RuleError) -> String {
    let place = place.map(|Place { line, column }| match column {
        Some(column) => t!("Line {line}, character {column}:", line, column),
        None => t!("Line {line}:", line),
    });
    sentences(&[place.unwrap_or_default(), problem(cause)])
}
