//! What is said about a live match.

use nim_core::Player;
use nim_core::save::SaveError;
use nim_live::game::{Offer, Standing, Unreadable};
use nim_live::{Code, CodeError};

use super::{Mover, Sides, errors, play, t, tn};
use crate::games;

pub fn no_relay() -> String {
    t!("This copy of Nim has no live play. Open the whole link that your friend sent, or play by \
        sending links from Share.")
}

pub fn bad_code(error: CodeError) -> String {
    match error {
        CodeError::Character(character) => t!(
            "A code has only the letters A to Z and digits, and this one has “{character}”.",
            character = character.to_string()
        ),
        CodeError::Length(count) => tn!(
            "This code has {count} character, and a whole one has {length}.",
            "This code has {count} characters, and a whole one has {length}.",
            count,
            length = Code::LENGTH
        ),
    }
}

pub fn not_found() -> String {
    t!("No game is waiting under this code. Check each character. If it is right, ask your friend \
        to open the game: you will join as soon as they do.")
}

pub fn unreadable(cause: &Unreadable) -> String {
    match cause {
        Unreadable::Newer => t!("This game needs a newer version of Nim. Reload to update."),
        Unreadable::Game(error) => errors::link(error),
    }
}

pub fn bad_copy(error: SaveError) -> String {
    match error {
        SaveError::Newer => unreadable(&Unreadable::Newer),
        _ => t!("Your saved copy of this game is damaged, so you cannot take your seat. It is \
            still kept."),
    }
}

/// A side's name, or else its number.
pub fn name(standing: &Standing, side: Player) -> String {
    let name = &standing.side(side).name;
    if name.is_empty() { t!("Player {number}", number = side as u32 + 1) } else { name.clone() }
}

/// What the status says in place of whose turn it is, if anything.
pub fn headline(
    standing: &Standing,
    sides: &Sides,
    is_seated: bool,
    is_away: bool,
) -> Option<String> {
    if let Some(winner) = standing.winner() {
        return Some(play::won(sides, winner));
    }
    let side = standing.link.game.turn()?;
    match sides.mover(side) {
        Mover::You if standing.side(side).take_back == Offer::Open => {
            Some(t!("Waiting for an answer…"))
        }
        Mover::You => None,
        Mover::Named(_) if !is_seated => Some(t!("Waiting for a friend…")),
        Mover::Named(player) => is_away.then(|| t!("Waiting for {player}…", player)),
    }
}

/// What the status leaves unsaid about the end: who resigned, or else the tally.
pub fn ending(standing: &Standing, sides: &Sides) -> String {
    match standing.resigned.map(|side| sides.mover(side)) {
        Some(Mover::You) => t!("You resigned."),
        Some(Mover::Named(player)) => t!("{player} resigned.", player),
        None => t!(
            "Games won: {first} {first_wins}, {second} {second_wins}.",
            first = name(standing, Player::One),
            first_wins = standing.wins(Player::One),
            second = name(standing, Player::Two),
            second_wins = standing.wins(Player::Two)
        ),
    }
}

/// How the offers of a rematch stand, for one of the players.
pub fn rematch(standing: &Standing, me: Player) -> String {
    let player = name(standing, me.other());
    match (standing.side(me).rematch, standing.side(me.other()).rematch) {
        (Offer::Open, _) => t!("You offered a rematch."),
        (Offer::Declined, _) => t!("{player} does not want a rematch now.", player),
        (_, Offer::Open) => t!("{player} offers a rematch.", player),
        _ => String::new(),
    }
}

/// How this player's request to take back stands.
pub fn take_back(standing: &Standing, me: Player) -> String {
    match standing.side(me).take_back {
        _ if standing.winner().is_some() => String::new(),
        Offer::Open => t!("You asked to take back your move."),
        Offer::Declined => t!("{player} wants to play on.", player = name(standing, me.other())),
        Offer::None => String::new(),
    }
}

/// A kept match in one line.
pub fn summary(standing: &Standing) -> String {
    let start = &standing.link.game.setup().start;
    t!(
        "{first} and {second} · {board}",
        first = name(standing, Player::One),
        second = name(standing, Player::Two),
        board = games::of(start).summary(start)
    )
}
