//! What is said about a live match.

use nim_core::Player;
use nim_live::game::{Match, Offer, Standing, Unreadable};
use nim_live::{Code, CodeError, Connection, Party, Rejection};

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
        to open the game: it will show as soon as they do.")
}

pub fn unreadable(cause: &Unreadable) -> String {
    match cause {
        Unreadable::Newer => t!("This game needs a newer version of Nim. Reload to update."),
        Unreadable::Game(error) => errors::link(error),
    }
}

pub fn no_worker() -> String {
    t!(
        "Nim could not prepare the connection. Its files may not have loaded, or this device may be short of memory."
    )
}

/// Why nothing gets through, if that is known.
pub fn trouble(connection: Connection) -> Option<String> {
    Some(match connection {
        Connection::Unreachable => t!("Nim cannot reach the relay, and will keep trying."),
        Connection::Refused(Rejection::Account) => t!(
            "The relay has refused this site’s user name or password. Tell whoever runs the site."
        ),
        Connection::Refused(Rejection::Quota) => {
            t!("The relay has reached its quota. Nim will try again in a minute.")
        }
        Connection::Refused(Rejection::NoRetaining) => {
            t!("The relay keeps no retained messages, which Nim needs. Tell whoever runs the site.")
        }
        Connection::Refused(Rejection::TooLarge) => {
            t!("The relay has refused a message as too large. Tell whoever runs the site.")
        }
        Connection::Refused(Rejection::Version) => {
            t!("The relay does not speak MQTT 5, which Nim needs. Tell whoever runs the site.")
        }
        Connection::Refused(Rejection::Other(code)) => {
            t!("The relay has refused, with reason {code}. Tell whoever runs the site.", code)
        }
        _ => return None,
    })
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
        _ if standing.side(me.other()).has_left => t!("{player} has left.", player),
        (Offer::Open, _) => t!("You offered a rematch."),
        (Offer::Declined, _) => t!("{player} does not want a rematch now.", player),
        (_, Offer::Open) => t!("{player} offers a rematch.", player),
        _ => String::new(),
    }
}

/// What has become of the latest request to take back, for one of the players.
pub fn take_back(standing: &Standing, me: Player) -> String {
    let (player, count) = (name(standing, me.other()), standing.moves_undone_for(me));
    match (standing.side(me).take_back, standing.side(me.other()).take_back) {
        _ if standing.winner().is_some() => String::new(),
        (Offer::Open, _) => tn!(
            "You asked to take back {count} move.",
            "You asked to take back {count} moves.",
            count
        ),
        (Offer::Declined, _) => t!("{player} wants to play on.", player),
        (Offer::Withdrawn, _) => t!("You withdrew your request."),
        (Offer::Granted, _) => t!("{player} let you take back.", player),
        (Offer::Lapsed, _) => t!("{player} played on before answering your request.", player),
        (_, Offer::Withdrawn) => t!("{player} withdrew the request to take back.", player),
        (_, Offer::Granted) => t!("You let {player} take back.", player),
        _ => String::new(),
    }
}

/// A match that is going: whether it is the visitor's turn, its code, and that in words.
pub fn going(copy: &Match) -> Option<(bool, Code, String)> {
    let (standing, me) = (copy.standing().filter(|it| it.winner().is_none())?, copy.my_side()?);
    let (player, is_mine) = (name(standing, me.other()), standing.link.game.turn() == Some(me));
    let said = match () {
        () if is_mine => t!("Live game with {player}: your turn", player),
        () if !copy.is_seated(me.other()) => t!("Live game: waiting for a friend"),
        () if copy.is_unsent() => t!("Live game with {player}: your move is not sent yet", player),
        () => t!("Live game with {player}: their turn", player),
    };
    Some((is_mine, copy.room().code(), said))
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
