//! The core's refusals as whole messages. Each names the cause.

use nim_core::limits::{MAX_COUNTS, MAX_HEAPS};
use nim_core::notation::{CHOICE, LinkError, NameError, NumberError, Quoted};
use nim_core::{Cause, IllegalMove, SetupError};

use super::{any_of, disguise, heaps, sentences, t, tn};
use crate::games::{self, ALL_RULES};

/// A later core may refuse for a reason that has no words here.
fn other() -> String {
    t!("Nim cannot use that.")
}

pub fn quoted(text: &Quoted) -> String {
    t!("“{text}”", text = text.as_str())
}

/// A refusal that belongs to one game.
pub fn own(cause: &Cause) -> String {
    let kinds = ALL_RULES.get().map_or(&[][..], |registry| registry.kinds());
    let own = kinds.iter().find_map(|kind| games::of_kind(kind).refusal(cause));
    own.or_else(|| disguise::unreadable(cause)).unwrap_or_else(other)
}

pub fn number(error: &NumberError) -> String {
    match error {
        NumberError::Negative(text) => t!(
            "{text} has a minus sign, and a number of matches cannot be negative.",
            text = quoted(text)
        ),
        NumberError::NotWhole(text) => {
            t!("{text} is not a whole number written in digits.", text = quoted(text))
        }
        NumberError::Ambiguous(text) => t!(
            "{text} could be one number or two; leave the comma out, or put a space after it.",
            text = quoted(text)
        ),
        NumberError::Grouped(text) => t!(
            "{text} could be one number or two; write it without the gap, or without leading zeros.",
            text = quoted(text)
        ),
        NumberError::Missing => t!("A number is needed."),
        _ => other(),
    }
}

pub fn setup(error: &SetupError) -> String {
    match error {
        SetupError::NoHeaps => t!("There are no heaps; give their sizes, such as 3 4 5."),
        SetupError::TooManyHeaps(count) => tn!(
            "That is {count} heap, and the most is {most}.",
            "That is {count} heaps, and the most is {most}.",
            count,
            most = MAX_HEAPS
        ),
        SetupError::HeapTooLarge(heap) => {
            t!("Heap {heap} is too large; the most is 10,000 matches.", heap)
        }
        SetupError::NoMove => t!("This start leaves no legal move, so there is nothing to play."),
        SetupError::GameListLength { games, heaps } => tn!(
            "There are {games} games for {heaps} heap; name one game, or one for each heap.",
            "There are {games} games for {heaps} heaps; name one game, or one for each heap.",
            heaps,
            games
        ),
        SetupError::HeapCount { wanted, given } => tn!(
            "This game needs exactly {wanted} heap, not {given}.",
            "This game needs exactly {wanted} heaps, not {given}.",
            wanted,
            given
        ),
        SetupError::Unmixable(kind) => {
            t!("The game {name} cannot be mixed with other games.", name = kind.key)
        }
        SetupError::MisereUnsolved => {
            t!("Misère is not offered in this game, as Nim could not play it exactly.")
        }
        SetupError::MisereTooLarge { most, given } => tn!(
            "Misère here is solved by trying every way to play, so it is offered for up to {most} match in all. This board has {given}.",
            "Misère here is solved by trying every way to play, so it is offered for up to {most} matches in all. This board has {given}.",
            most,
            given
        ),
        SetupError::NoCounts => t!("The set of counts is empty; give at least one, such as 1 3 4."),
        SetupError::ZeroCount => {
            t!("A count of 0 would take nothing; each count must be at least 1.")
        }
        SetupError::CountTooLarge => t!("A count is too large; the most is 10,000."),
        SetupError::TooManyCounts => {
            t!("The set has too many counts; the most is {most}.", most = MAX_COUNTS)
        }
        SetupError::Own(cause) => own(cause),
        _ => other(),
    }
}

pub fn game_name(error: &NameError) -> String {
    match error {
        NameError::Unknown(name) => t!(
            "{name} is not a game; try nim, upto:3 or kayles, or choose one under Games.",
            name = quoted(name)
        ),
        NameError::Number(error) => number(error),
        NameError::Counts(error) => setup(error),
        _ => other(),
    }
}

pub fn illegal(error: &IllegalMove) -> String {
    match error {
        IllegalMove::GameOver => t!("The game is already over."),
        IllegalMove::NoSuchHeap(heap) => t!("There is no heap {heap}.", heap),
        IllegalMove::TakesNothing => t!("A move must take at least 1 match."),
        IllegalMove::EmptyHeap(heap) => t!("Heap {heap} is empty.", heap),
        IllegalMove::TooFew(heap, size) => tn!(
            "Heap {heap} has only {size} match.",
            "Heap {heap} has only {size} matches.",
            size,
            heap
        ),
        IllegalMove::NoSuchPlace => t!("The matches in a row are counted from 1."),
        IllegalMove::NotAllowed(heap, game) => {
            t!("The rule for heap {heap} is: {rule}", heap, rule = heaps::move_rule(game))
        }
        IllegalMove::Own(cause) => own(cause),
        _ => t!("This game has no such move."),
    }
}

/// What is wrong with a link, or with a start that was typed.
pub fn cause(error: &LinkError) -> String {
    match error {
        LinkError::TooLong => t!("It is too long; the limit is 64 KiB."),
        LinkError::FutureVersion(version) => t!(
            "It is in version {version} of the link format, which is newer than this page; \
             reload to update.",
            version
        ),
        LinkError::UnknownValue { key, value, allowed } => t!(
            "The setting {key} cannot be {value}; it can be {allowed}.",
            key,
            value = quoted(value),
            allowed = any_of(&allowed.split(CHOICE).collect::<Vec<_>>())
        ),
        LinkError::Repeated(key) => t!("It gives {key} twice, with different values.", key),
        LinkError::Heaps(error) => number(error),
        LinkError::Game(error) => game_name(error),
        LinkError::Setup(error) => setup(error),
        LinkError::UnreadableMove(number, error) => t!(
            "At move {number}, {text} is not a move in this game.",
            number,
            text = quoted(&error.0)
        ),
        LinkError::IllegalMove(number, text, error) => sentences(&[
            t!("Move {number}, {text}, is not legal.", number, text = quoted(text)),
            illegal(error),
        ]),
        _ => other(),
    }
}

pub fn link(error: &LinkError) -> String {
    sentences(&[t!("That link cannot be opened."), cause(error)])
}
