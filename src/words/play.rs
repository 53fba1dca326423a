//! Turns, moves, rules and results, for any game.

use nim_core::{Game, Level, Opponent, Played, Player, Position, Rule, Seat, Start};

use super::{Mover, Msg, Sides, msg, sentences, t};
use crate::games;

pub fn opponent(opponent: Opponent) -> Msg {
    match opponent {
        Opponent::Computer(Level::Easy) => msg!("Easy"),
        Opponent::Computer(Level::Medium) => msg!("Medium"),
        Opponent::Computer(Level::Hard) => msg!("Hard"),
        Opponent::Friend => msg!("Friend"),
    }
}

/// "The computer took 3 from heap C."
pub fn played(game: &Game, sides: &Sides, played: &Played) -> String {
    games::of(game.position()).played(sides.mover(played.player), played, game.position())
}

pub fn last_move(game: &Game, sides: &Sides) -> String {
    game.history().last().map(|last| played(game, sides, last)).unwrap_or_default()
}

/// What the last move did that only the eye would notice.
pub fn unseen_change(game: &Game) -> String {
    let words = games::of(game.position());
    game.history().last().and_then(|last| words.unseen(game.position(), last)).unwrap_or_default()
}

/// Whose turn it is, or who won.
pub fn turn(game: &Game, sides: &Sides) -> String {
    let Some(side) = game.turn() else { return won(sides, game.winner().unwrap_or_default()) };
    match (sides.mover(side), sides.seats.of(side)) {
        (Mover::You, _) => t!("Your turn."),
        (Mover::Named(player), Seat::Here) => t!("{player}, your turn.", player),
        (Mover::Named(player), _) => t!("{player} is thinking…", player),
    }
}

pub fn won(sides: &Sides, winner: Player) -> String {
    match (sides.mover(winner), sides.seats.of(winner)) {
        (Mover::You, _) => t!("You win!"),
        (_, Seat::Computer(_)) => t!("The computer wins."),
        (Mover::Named(player), _) => t!("{player} wins!", player),
    }
}

/// Why a finished game went as it did.
pub fn ending(game: &Game, sides: &Sides) -> String {
    let Some(last) = game.history().last() else { return String::new() };
    let (position, mover) = (game.position(), sides.mover(last.player));
    let is_misere = position.rule() == Rule::Misere;
    let left = position.heaps().map(|heaps| heaps.sizes().iter().sum::<u32>());
    let last_move = match (mover, left == Some(0), is_misere) {
        (Mover::You, true, false) => t!("You took the last match."),
        (Mover::You, true, true) => t!("You took the last match, and in misère that loses."),
        (Mover::You, false, false) => t!("You made the last move."),
        (Mover::You, false, true) => t!("You made the last move, and in misère that loses."),
        (Mover::Named(player), true, false) => t!("{player} took the last match.", player),
        (Mover::Named(player), true, true) => {
            t!("{player} took the last match, and in misère that loses.", player)
        }
        (Mover::Named(player), false, false) => t!("{player} made the last move.", player),
        (Mover::Named(player), false, true) => {
            t!("{player} made the last move, and in misère that loses.", player)
        }
    };
    let stuck = games::of(position).stuck(position).unwrap_or_else(|| match left {
        Some(0) => String::new(),
        Some(count) => super::tn!(
            "No move is left, with {count} match still on the table.",
            "No move is left, with {count} matches still on the table.",
            count
        ),
        None => t!("No move is left."),
    });
    sentences(&[stuck, last_move])
}

/// The rule in force, in one line.
pub fn rule(position: &Position) -> String {
    let words = games::of(position);
    // Nim's move goes without saying: the invitation under the board has it.
    let own = if position.sizes_are_values() {
        String::new()
    } else {
        words.move_rule(position.start().parameter())
    };
    sentences(&[own, words.goal(position)])
}

/// The name of the field that holds a start's pieces.
pub fn pieces_label(start: &Start) -> String {
    if start.heaps.is_some() { t!("Heaps") } else { t!("Board") }
}

/// The settings in one line.
pub fn summary(game: &Game, sides: &Sides) -> String {
    let setup = game.setup();
    let board = games::of(&setup.start).summary(&setup.start);
    let against = match setup.opponent {
        Opponent::Friend => msg!("Two players"),
        computer => opponent(computer),
    };
    match sides.mover(setup.first) {
        Mover::You => t!("{board} · {against} · You start", board, against),
        Mover::Named(player) => t!("{board} · {against} · {player} starts", board, against, player),
    }
}

#[cfg(test)]
mod tests {
    use nim_core::Registry;

    use super::*;

    fn game(fragment: &str) -> Game {
        Registry::ALL.read_link(fragment).unwrap().unwrap().game
    }

    #[test]
    fn the_status_tells_the_last_move_and_the_turn() {
        let cases = [
            ("moves=A2.C3", "The computer took 3 from heap C. Your turn."),
            ("vs=friend&moves=A2", "Player 1 took 2 from heap A. Player 2, your turn."),
            ("heaps=3&rule=misere&moves=A3", "You took 3 from heap A. The computer wins."),
            ("game=grundy&heaps=3&moves=A/1", "You split heap A into 1 and 2. You win!"),
            ("game=wythoff&heaps=2-2&moves=A:B2", "You took 2 from both heaps. You win!"),
            (
                "game=kayles&moves=B2@3",
                "You took matches 3 and 4 of heap B. The computer is thinking…",
            ),
        ];
        for (fragment, status) in cases {
            let game = game(fragment);
            let sides = Sides::of(&game);
            assert_eq!(format!("{} {}", last_move(&game, &sides), turn(&game, &sides)), status);
        }
    }

    #[test]
    fn a_heap_is_named_when_it_is_split_off_and_only_then() {
        let cases = [
            ("game=grundy&moves=A/1.B/3", "The right part is now heap C, 9 matches."),
            ("game=kayles&moves=A2@3", "The right part is now heap C, 1 match."),
            ("game=kayles&moves=A2@3.B1@1", ""),
            ("game=wythoff&moves=A:B2", ""),
            ("moves=A1", ""),
        ];
        for (fragment, named) in cases {
            assert_eq!(unseen_change(&game(fragment)), named, "{fragment}");
        }
    }

    #[test]
    fn a_game_that_can_strand_matches_speaks_of_the_last_move() {
        let stranded = game("game=take:3&heaps=4&moves=A3");
        assert_eq!(rule(stranded.position()), "Take 3 matches. Make the last move to win.");
        assert_eq!(
            ending(&stranded, &Sides::of(&stranded)),
            "No move is left, with 1 match still on the table. You made the last move."
        );
    }
}
